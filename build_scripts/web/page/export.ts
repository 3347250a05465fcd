// Puts the reader's code into the pieces that site/export.py prepared.

import { find } from "../dom";
import type { Download, ExportKit, PageSpec } from "../wire";
import { onAction, saveFile } from "./actions";
import { report } from "./mishaps";
import { Downloads } from "./network/downloads";
import { phraseFor } from "./trouble";
import { say } from "./words";

interface Exportable {
  name: string;
  source: { portable(): string };
}

const FUTURE_IMPORTS = /^from __future__ import .*\n/gm;

const text = async (file: Download) => new TextDecoder().decode(await new Downloads().get(file));
const kitOf = async (page: PageSpec): Promise<ExportKit> => JSON.parse(await text(page.exportKit));
const plots = (code: string) => /matplotlib|seaborn|\.plot\b/.test(code);

/** The font is too long for a clipboard, and code runs without it. */
export async function script(
  page: PageSpec,
  block: Exportable,
  withFont: boolean,
): Promise<string> {
  const code = block.source.portable();
  const prelude = (await kitOf(page)).preludes[block.name];
  const font = withFont && page.font && plots(prelude + code) ? await text(page.font) : "";
  const first = code.match(FUTURE_IMPORTS)?.join("") ?? "";
  return first + font + prelude + code.replace(FUTURE_IMPORTS, "");
}

async function notebook(page: PageSpec, blocks: Exportable[]): Promise<object> {
  const kit = await kitOf(page);
  const codeCell = (source: string, metadata = {}) => ({
    cell_type: "code",
    source: source.trimEnd(),
    metadata,
    execution_count: null,
    outputs: [],
  });
  const setUp = (source: string) => codeCell(source, { jupyter: { source_hidden: true } });
  let lastPrelude = "";
  const cells: object[] = kit.cells.flatMap((cell): object[] => {
    if ("markdown" in cell) return [{ cell_type: "markdown", source: cell.markdown, metadata: {} }];
    const block = blocks.find(({ name }) => name === cell.block) as Exportable;
    const prelude = kit.preludes[cell.block];
    const isNew = prelude && prelude !== lastPrelude;
    lastPrelude = prelude || lastPrelude;
    return [...(isNew ? [setUp(prelude)] : []), codeCell(block.source.portable())];
  });
  if (page.font && plots(JSON.stringify(cells))) cells.splice(1, 0, setUp(await text(page.font)));
  const kernelspec = { name: "python3", display_name: "Python 3", language: "python" };
  return { nbformat: 4, nbformat_minor: 4, metadata: { kernelspec }, cells };
}

export function mountNotebook(footer: HTMLElement, page: PageSpec, blocks: Exportable[]): void {
  onAction(footer, "notebook", async () => {
    const status = find(footer, "[role=status]");
    const lesson = location.pathname
      .replace(/(\/index)?(\.html|\/)$/, "")
      .split("/")
      .at(-1);
    try {
      const contents = JSON.stringify(await notebook(page, blocks), null, 1);
      saveFile(`${decodeURIComponent(lesson || "lesson")}.ipynb`, new Blob([contents]));
      status.textContent = "";
    } catch (error) {
      report("making the notebook", error);
      status.textContent = say(phraseFor(error, "notExported"));
    }
  });
}
