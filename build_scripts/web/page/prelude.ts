// Python that writes a block's helpers and data, so that its code runs anywhere.

import type { PageSpec } from "../wire";
import { base64Of } from "./base64";
import type { Member } from "./block/chain";
import { Downloads } from "./network/downloads";
import { filesFor } from "./spec";

/** JSON's strings are Python's too. */
export const literal = (text: string) => JSON.stringify(text);

const start = (comment: string) => `# ${comment}
import base64, pathlib, sys, tempfile

_folder = pathlib.Path(tempfile.mkdtemp())
sys.path.insert(0, str(_folder))
`;

const helper = ([name, source]: [string, string]) => `\
(_file := _folder / ${literal(name)}).parent.mkdir(parents=True, exist_ok=True)
_file.write_text('''\\
${source.replace(/[\\']/g, "\\$&")}''', encoding="utf-8")
sys.modules.pop(${literal(name.replace(/(\/__init__)?\.py$/, "").replaceAll("/", "."))}, None)
`;

const dataFile = (name: string, bytes: ArrayBuffer) => `\
if not (_file := pathlib.Path(${literal(name)})).exists():
    _file.parent.mkdir(parents=True, exist_ok=True)
    _file.write_bytes(base64.b64decode("${base64Of(bytes)}"))
`;

export async function preludeOf(page: PageSpec, { spec, source }: Member, comment: string) {
  const { helpers, data } = filesFor(page, spec, source.code);
  const downloads = new Downloads();
  const written = data.map(async (file) => dataFile(file.label, await downloads.get(file)));
  const parts = [...Object.entries(helpers).map(helper), ...(await Promise.all(written))];
  return parts.length ? `${start(comment)}${parts.join("")}\n` : "";
}
