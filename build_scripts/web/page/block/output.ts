// A block's live output. Everything that a program says is written as text.

import { find, findAll, make } from "../../dom";
import type { RunEvent, Stream } from "../../wire";
import { button } from "../actions";
import { say } from "../words";
import { enlargeable } from "./figures";
import { notice } from "./notes";
import type { Panes } from "./panes";
import type { Version } from "./source";

/** Sentences wrap. A table keeps its columns, and scrolls. */
const COLUMNS = /\S( {2,}|\t)\S|^ *\[/m;

/** Text that keeps switching between the two streams would take a box for every word. */
const MAX_BOXES = 1000;

export class Output {
  private readonly live: HTMLElement;
  /** The live element, or a detached one while the last result stays on show. */
  private target: HTMLElement;
  private version!: Version;
  private unwritten: RunEvent[] = [];
  private alts: string[] = [];
  private boxes = 0;
  /** The text of each stream's last box. */
  private readonly texts = new Map<Stream, Text>();
  private lastWritten?: Text;

  constructor(private readonly panes: Panes) {
    this.live = this.target = panes.live;
  }

  get isEmpty(): boolean {
    return !this.live.hasChildNodes();
  }

  /** With `offstage`, nothing changes on the page until `finish`. */
  begin(version: Version, alts: string[], offstage: boolean): void {
    this.version = version;
    this.alts = alts;
    this.unwritten = [];
    this.boxes = 0;
    this.texts.clear();
    this.lastWritten = undefined;
    this.target = offstage ? make("div") : this.live;
    if (offstage) return;
    // Holding the height keeps the rest of the page still while the output comes back.
    this.live.style.minHeight = `${this.panes.height}px`;
    this.live.replaceChildren();
    this.panes.showLive(version);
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
    this.panes.showLive(this.version);
    // A traceback's last line names the error.
    for (const box of findAll(this.live, "[data-stream=traceback]")) scrollToEnd(box);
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
    this.finish().then(() => {
      const question = form.previousElementSibling;
      if (question?.matches("pre")) scrollToEnd(question);
      field.focus({ preventScroll: true });
      form.scrollIntoView({ block: "nearest" });
    });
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
      else this.write(event.kind, event.text);
    }
    this.unwritten = [];
  }

  private write(stream: Stream, addition: string): void {
    let text = this.texts.get(stream);
    const isLast = text && this.target.lastElementChild?.contains(text);
    if (!text || (!isLast && this.boxes < MAX_BOXES)) {
      const box = this.target.appendChild(textBox(stream, ""));
      text = find(box, "samp").firstChild as Text;
      this.texts.set(stream, text);
      if (++this.boxes === MAX_BOXES) this.target.append(notice(say("streamsJoined")));
    }
    text.appendData(addition);
    this.lastWritten = text;
  }

  private redrawLastLine(line: string): void {
    const text = this.lastWritten;
    text?.replaceData(text.data.lastIndexOf("\n") + 1, text.length, line);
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

function scrollToEnd(box: Element): void {
  // Wrapped, the end of a long last line cannot lie off to the side.
  box.classList.add("ps-wrapped");
  box.scrollTop = box.scrollHeight;
}

export function textBox(stream: string, text: string): HTMLElement {
  const box = make("pre", { tabIndex: 0 }, make("samp", {}, text));
  box.dataset.stream = stream;
  return box;
}
