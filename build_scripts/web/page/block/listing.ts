// Shows a block's code: the highlighted listing from the build, until the editor is wanted.

import { centre, find, findAll, make } from "../../dom";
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
  private readonly pre: HTMLElement;
  private readonly highlighted: Map<string, HTMLElement>;

  constructor(
    private readonly root: HTMLElement,
    original: string,
  ) {
    this.code = original;
    this.pre = find(root, "pre");
    const lines = findAll(this.pre, ".ps-line");
    this.highlighted = new Map(lines.map((line) => [line.textContent ?? "", line]));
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
    const failed = this.pre.querySelector(".ps-failed");
    if (failed && !this.editor) {
      const top = failed.getBoundingClientRect().top - this.pre.getBoundingClientRect().top;
      centre(this.pre, top + this.pre.scrollTop);
    }
  }

  async edit(listener: Listener, left: AbortSignal): Promise<void> {
    const { Editor } = await import("../editor/editor");
    if (!this.editor) {
      this.root.replaceChildren();
      this.root.after(make("p", { className: "ps-keys" }, say("editorKeys")));
      this.editor = new Editor(this.root, this.code, listener, left);
      this.editor.mark(this.marked);
      this.listForPrint(left);
    }
    this.editor.focus();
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
    const lines = this.code.replace(/\n$/, "").split("\n");
    const elements = lines.map((text, at) => {
      const known = this.highlighted.get(`${text}\n`)?.cloneNode(true) as HTMLElement | undefined;
      const line = known ?? make("span", { className: "ps-line ps-changed" }, `${text}\n`);
      line.classList.toggle("ps-failed", at + 1 === this.marked);
      return line;
    });
    this.pre.parentElement?.style.setProperty("--lines", `${lines.length}`);
    this.pre.textContent = "";
    for (const line of elements) this.pre.append(line);
  }
}
