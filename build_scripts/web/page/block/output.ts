// A block's live output. Everything that a program says is written as text.

import { find, findAll, make } from "../../dom";
import type { RunEvent } from "../../wire";
import { button } from "../actions";
import { say } from "../words";
import { enlargeable } from "./figures";
import { notice } from "./notes";

/** Sentences wrap. A table keeps its columns, and scrolls. */
const COLUMNS = /\S( {2,}|\t)\S|^ *\[/m;

export class Output {
  private readonly live: HTMLElement;
  private readonly recorded: HTMLElement;
  /** The live element, or a detached one while the last result stays on show. */
  private target: HTMLElement;
  private unwritten: RunEvent[] = [];
  private alts: string[] = [];

  constructor(root: HTMLElement) {
    this.live = this.target = find(root, "[data-output=live]");
    this.recorded = find(root, "[data-output=recorded]");
    for (const image of findAll<HTMLImageElement>(this.recorded, "img")) enlargeable(image);
  }

  get isEmpty(): boolean {
    return !this.live.hasChildNodes();
  }

  /** With `offstage`, nothing changes on the page until `finish`. */
  begin(alts: string[], offstage: boolean): void {
    this.alts = alts;
    this.unwritten = [];
    this.target = offstage ? make("div") : this.live;
    if (offstage) return;
    // Holding the height keeps the rest of the page still while the output comes back.
    const shown = this.live.hidden ? this.recorded : this.live;
    this.live.style.minHeight = `${shown.offsetHeight}px`;
    this.live.replaceChildren();
    this.show("live");
  }

  add(event: RunEvent): void {
    if (!this.unwritten.length) requestAnimationFrame(() => this.flush());
    this.unwritten.push(event);
  }

  append(element: HTMLElement): void {
    this.flush();
    this.target.append(element);
  }

  async finish(): Promise<void> {
    this.flush();
    const { target } = this;
    for (const box of findAll(target, "[data-stream=stdout]")) {
      box.classList.toggle("ps-wrapped", !COLUMNS.test(box.textContent ?? ""));
    }
    const images = findAll<HTMLImageElement>(target, "img");
    await Promise.allSettled(images.map((image) => image.decode()));
    if (target !== this.target) return;
    if (target !== this.live) this.live.replaceChildren(...target.children);
    this.target = this.live;
    this.live.style.minHeight = "";
    this.show("live");
  }

  show(which: "live" | "recorded" | "both"): void {
    this.live.hidden = which === "recorded";
    this.recorded.hidden = which === "live";
  }

  /** Null is the end of input. */
  askLine(signal: AbortSignal): Promise<string | null> {
    const field = make("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    field.setAttribute("aria-label", say("answer"));
    const form = make(
      "form",
      { className: "ps-bar ps-prompt" },
      field,
      make("button", {}, say("send")),
    );
    signal.addEventListener("abort", () => form.remove());
    this.append(form);
    this.finish().then(() => field.focus());
    return new Promise((resolve) => {
      const answer = (line: string | null) => {
        form.remove();
        this.add({ kind: "stdout", text: `${line ?? ""}\n` });
        resolve(line);
      };
      form.append(button("endInput", () => answer(null)));
      form.onsubmit = (event) => {
        event.preventDefault();
        answer(field.value);
      };
    });
  }

  private flush(): void {
    // If writing throws, the events stay, so that `finish` throws too and the run shows as failed.
    for (const event of this.unwritten) {
      if (event.kind === "figure") this.addFigure(event);
      else if (event.kind === "notice") this.target.append(notice(say(event.notice)));
      else if (event.kind === "redraw") this.redrawLastLine(event.text);
      else this.textFor(event.kind).append(event.text);
    }
    this.unwritten = [];
    this.target.normalize();
  }

  private textFor(stream: string): HTMLElement {
    const last = this.target.lastElementChild as HTMLElement | null;
    if (last?.dataset.stream === stream) return find(last, "samp");
    return find(this.target.appendChild(textBox(stream, "")), "samp");
  }

  private redrawLastLine(line: string): void {
    const box = findAll(this.target, "samp").at(-1);
    box?.normalize();
    const text = box?.lastChild;
    if (!(text instanceof Text)) return;
    text.replaceData(text.data.lastIndexOf("\n") + 1, text.length, line);
  }

  private addFigure(figure: RunEvent & { kind: "figure" }): void {
    const { place, svg, width, height, description } = figure;
    const numbered = say("figure", { number: place + 1 });
    const alt = this.alts[place] ?? (description ? `${numbered}: ${description}` : numbered);
    // Not a blob: opened in a tab of its own, that would have the site's origin.
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const picture = { className: "ps-figure", src, alt, width, height };
    const earlier = findAll(this.target, "img")[place];
    if (earlier) Object.assign(earlier, picture);
    else this.target.append(enlargeable(make("img", picture)));
  }
}

export function textBox(stream: string, text: string): HTMLElement {
  const box = make("pre", { tabIndex: 0 }, make("samp", {}, text));
  box.dataset.stream = stream;
  return box;
}
