// Makes a script or a notebook of the reader's code, with the pieces that site/export.py prepared.

import { find } from "../dom";
import {
  type Download,
  type ExportKit,
  NOTEBOOK_SETUP,
  NOTEBOOK_TIMER,
  type PageSpec,
} from "../wire";
import { onAction, saveFile } from "./actions";
import type { Member } from "./block/chain";
import { plain } from "./block/values";
import { report } from "./mishaps";
import { Downloads } from "./network/downloads";
import { literal, preludeOf } from "./prelude";
import { phraseFor } from "./trouble";
import { say } from "./words";

const FUTURE_IMPORTS = /^from __future__ import .*\n/gm;
const DISPLAY = `import builtins

display = getattr(builtins, "display", print)

`;
/** On the page a block's figures end with it, whether or not it shows them. */
const END_FIGURES = `
import matplotlib.pyplot

matplotlib.pyplot.show()
matplotlib.pyplot.close("all")
`;

const text = async (file: Download) => new TextDecoder().decode(await new Downloads().get(file));

/** With each of these blocks' prelude, by its name. */
type Kit = ExportKit & { preludes: Record<string, string> };

async function kitOf(page: PageSpec, blocks: Member[]): Promise<Kit> {
  const kit: ExportKit = JSON.parse(await text(page.exportKit));
  const preludes = blocks.map(async (each) => [
    each.name,
    await preludeOf(page, each, kit.filesComment),
  ]);
  return { ...kit, preludes: Object.fromEntries(await Promise.all(preludes)) };
}

const plots = (code: string) => /matplotlib|seaborn|\.plot\b/.test(code);

/** What to say of code that leaves without the reader's uploads, or nothing if it has none. */
export function uploadWarning({ spec, source }: Member): string {
  const names = [...source.version.uploads.keys()].join(", ");
  const sample = spec.controls
    .filter(({ kind }) => kind === "file")
    .map(({ value }) => plain(value));
  const readsSample = sample.length ? ` ${say("readsSample", { sample: sample.join(", ") })}` : "";
  return names && say("uploadLeftOut", { names }) + readsSample;
}

/** If it reads another file than it did on the page, it says so as it runs. */
function portable(block: Member): string {
  const code = block.source.portable();
  return code === block.source.code ? code : `print(${literal(uploadWarning(block))})\n\n${code}`;
}

/** Without the commands that only a notebook understands. */
function plainPython(block: Member): string {
  const withoutTimer = (_: string, indent: string, signs: string) =>
    signs === "%" ? indent : `${indent}# `;
  return portable(block)
    .replace(FUTURE_IMPORTS, "")
    .replace(new RegExp(NOTEBOOK_SETUP, "gm"), (line, indent) => `${indent}pass  # ${line.trim()}`)
    .replace(new RegExp(NOTEBOOK_TIMER, "gm"), withoutTimer);
}

/** A block that others come after. The exception that it declares must not end the script. */
function earlierPart(block: Member, drawsFigures: boolean): string {
  const code = `${plainPython(block).trimEnd()}\n`;
  const guarded = `try:\n    exec(${literal(code)})\nexcept Exception as _error:\n    print(repr(_error))\n`;
  const mayDraw = drawsFigures && /\b(plt|sns|plot|ax|fig|pyplot)\b|Display|plot_/.test(code);
  const ending = mayDraw ? END_FIGURES : "";
  return `# ${block.spec.file}\n${block.spec.raises ? guarded : code}${ending}\n`;
}

function earlierParts(block: Member, kit: Kit): string {
  const chain = [...block.before, block];
  const drawsFigures = chain.some(({ name, source }) => plots(kit.preludes[name] + source.code));
  return block.before
    .map((each) => kit.preludes[each.name] + earlierPart(each, drawsFigures))
    .join("");
}

/** A block and those before it as one program, for a place that has their files. */
export function wholeCode(block: Member): string {
  const earlier = block.before.map((each) => earlierPart(each, false));
  return earlier.join("") + (earlier.length ? `# ${block.spec.file}\n` : "") + portable(block);
}

/** The font is too long for a clipboard, and code runs without it. */
export async function script(page: PageSpec, block: Member, withFont: boolean): Promise<string> {
  const kit = await kitOf(page, [...block.before, block]);
  const heading = block.before.length ? `# ${block.spec.file}\n` : "";
  const code = earlierParts(block, kit) + kit.preludes[block.name] + heading + plainPython(block);
  const font = withFont && page.font && plots(code) ? await text(page.font) : "";
  // These are allowed only at the top.
  const own = [...block.before, block].flatMap(
    (each) => each.source.code.match(FUTURE_IMPORTS) ?? [],
  );
  const display = /(?<![\w.])display\(/.test(code) ? DISPLAY : "";
  return own.join("") + font + display + code;
}

async function notebook(page: PageSpec, blocks: Member[]): Promise<object> {
  const kit = await kitOf(page, blocks);
  const codeCell = (source: string, metadata = {}) => ({
    cell_type: "code",
    source: source.trimEnd(),
    metadata,
    execution_count: null,
    outputs: [],
  });
  const setUp = (source: string) => codeCell(source, { jupyter: { source_hidden: true } });
  let lastPrelude = "";
  let lastBlock = "";
  const cells: object[] = kit.cells.flatMap((cell): object[] => {
    if ("markdown" in cell) return [{ cell_type: "markdown", source: cell.markdown, metadata: {} }];
    const block = blocks.find(({ name }) => name === cell.block) as Member;
    const prelude = kit.preludes[cell.block];
    const isNew = prelude && prelude !== lastPrelude;
    lastPrelude = prelude || lastPrelude;
    // A notebook has one namespace, in which some other block has worked since.
    const isInterrupted = block.spec.after && block.spec.after !== lastBlock;
    lastBlock = block.name;
    return [
      ...(isInterrupted ? [setUp(`%%capture\n${earlierParts(block, kit)}`)] : []),
      ...(isNew ? [setUp(prelude)] : []),
      codeCell(portable(block), block.spec.raises ? { tags: ["raises-exception"] } : {}),
    ];
  });
  if (page.font && plots(JSON.stringify(cells))) cells.splice(1, 0, setUp(await text(page.font)));
  const kernelspec = { name: "python3", display_name: "Python 3", language: "python" };
  return { nbformat: 4, nbformat_minor: 4, metadata: { kernelspec }, cells };
}

export function mountNotebook(footer: HTMLElement, page: PageSpec, blocks: Member[]): void {
  onAction(footer, "notebook", async () => {
    const status = find(footer, "[role=status]");
    const lesson = location.pathname
      .replace(/(\/index)?(\.html|\/)$/, "")
      .split("/")
      .at(-1);
    try {
      const contents = JSON.stringify(await notebook(page, blocks), null, 1);
      saveFile(`${decodeURIComponent(lesson || "lesson")}.ipynb`, new Blob([contents]));
      status.textContent = blocks.map(uploadWarning).join(" ").trim();
    } catch (error) {
      report("making the notebook", error);
      status.textContent = say(phraseFor(error, "notExported"));
    }
  });
}
