// Shows a block's code: the highlighted listing from the build, until the editor is wanted.

import { find, findAll, make } from "../../dom";
import type { Editor, Listener } from "../editor/editor";
import { say } from "../words";

/** The build lists each helper under the first block that imports it. */
export function mountHelpers(root: HTMLElement): void {
  for (const box of findAll(root, "[data-helper]")) {
    const first = find(document, `[data-helper="${box.dataset.helper}"] .ps-listing`);
    box.addEventListener("toggle", () => box.contains(first) || box.append(first.cloneNode(true)), {
      once: true,
    });
  }
}

export class Listing {
  private editor?: Editor;
  private code: string;
  private marked?: number;
  private pre: HTMLElement;
  /** The listing as the build wrote it. */
  private original?: HTMLElement;

  constructor(
    private readonly root: HTMLElement,
    code: string,
  ) {
    this.code = code;
    this.pre = find(root, "pre");
  }

  show(code: string): void {
    if (code === this.code) return;
    this.code = code;
    this.marked = undefined;
    if (this.editor) this.editor.show(code);
    else this.draw();
  }

  mark(line?: number): void {
    if (line === this.marked) return;
    this.marked = line;
    if (this.editor) this.editor.mark(line);
    else this.draw();
  }

  async edit(listener: Listener, left: AbortSignal): Promise<Editor> {
    const { Editor } = await import("../editor/editor");
    if (!this.editor) {
      this.root.replaceChildren();
      this.root.after(make("p", { className: "ps-keys" }, say("editorKeys")));
      this.editor = new Editor(this.root, this.code, listener, left);
      this.editor.mark(this.marked);
      this.listForPrint(left);
    }
    return this.editor;
  }

  /** The editor draws only the lines that are in view, so paper gets the listing. */
  private listForPrint(signal: AbortSignal): void {
    const listing = this.pre.parentElement as HTMLElement;
    const list = (printing: boolean) => {
      if (!printing) return listing.remove();
      this.draw();
      this.root.append(listing);
    };
    addEventListener("beforeprint", () => list(true), { signal });
    addEventListener("afterprint", () => list(false), { signal });
    matchMedia("print").addEventListener("change", ({ matches }) => list(matches), { signal });
  }

  /** Lines that the lesson has keep their colours, and the others stand out as changed. */
  private draw(): void {
    const texts = this.code.replace(/\n?$/, "\n").split(/(?<=\n)/);
    this.original ??= this.pre;
    const copy = this.original.cloneNode(true) as HTMLElement;
    const authors = findAll(copy, ".ps-line");
    const known = new Map(authors.map((line) => [line.textContent, line]));
    const directives = findAll(copy, ".ps-directive");
    const lines = texts.map((text, at) => {
      const line = known.get(text)?.cloneNode(true) as HTMLElement | undefined;
      const shown = line ?? changedLine(text, directives);
      shown.classList.toggle("ps-failed", at + 1 === this.marked);
      return shown;
    });
    const wereOpen = findAll<HTMLDetailsElement>(this.pre, "details").map(({ open }) => open);
    // The folds are in the right places only while no line has been added or taken away.
    const keepsFolds = lines.length === authors.length;
    if (!keepsFolds) copy.replaceChildren();
    for (const [at, line] of lines.entries()) {
      if (keepsFolds) authors[at].replaceWith(line);
      else copy.append(line);
    }
    for (const [at, fold] of findAll<HTMLDetailsElement>(copy, "details").entries()) {
      fold.open = wereOpen[at] || fold.querySelector(".ps-changed, .ps-failed") !== null;
    }
    this.pre.replaceWith(copy);
    this.pre = copy;
  }
}

function changedLine(text: string, directives: HTMLElement[]): HTMLElement {
  const directive = directives.find(({ textContent }) => text.endsWith(`${textContent}\n`));
  const end = text.length - 1 - (directive?.textContent.length ?? 0);
  const parts = [text.slice(0, end), directive?.cloneNode(true) ?? "", "\n"];
  const line = make("span", { className: "ps-line ps-changed" }, ...parts);
  line.style.setProperty("--indent", `${text.search(/[^ ]/)}`);
  return line;
}
