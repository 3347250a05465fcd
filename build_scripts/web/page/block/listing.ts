// Shows a block's code: the highlighted listing from the build, until the editor is wanted.

import { find, findAll, make } from "../../dom";
import type { Editor } from "./editor";

export const loadEditor = () => import("./editor");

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
  }

  async edit(onType: (code: string) => void, run: () => void, left: AbortSignal): Promise<void> {
    const { Editor } = await loadEditor();
    if (!this.editor) {
      this.root.replaceChildren();
      this.editor = new Editor(this.root, this.code, onType, run);
      this.editor.mark(this.marked);
      left.addEventListener("abort", () => this.editor?.destroy());
    }
    this.editor.focus();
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
