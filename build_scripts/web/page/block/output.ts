// A block's live output. Everything that a program says is written as text.

import { find, findAll, make } from "../../dom";
import type { RunEvent, Stream } from "../../wire";
import { button } from "../actions";
import { say } from "../words";
import { alignColumns } from "./columns";
import { addressOfSvg, enlargeable } from "./figures";
import { fileOffer, richBox, standingFor, tableBox, textBox } from "./items";
import { notice } from "./notes";
import type { Panes } from "./panes";
import { Player } from "./player";
import { showRich } from "./rich";
import type { Version } from "./source";

/** Sentences wrap. A table keeps its columns, and scrolls. */
const COLUMNS = /\S( {2,}|\t)\S|^ *\[| \| /m;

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
  /** Rich values whose libraries are on their way. */
  private arriving: Promise<void>[] = [];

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
    this.target = offstage ? make("div") : this.live;
    this.clear();
    if (!offstage) this.panes.showLive(version);
  }

  private clear(): void {
    this.boxes = 0;
    this.texts.clear();
    this.lastWritten = undefined;
    this.arriving = [];
    // Holding the height keeps the rest of the page still while the output comes back.
    if (this.target === this.live) this.live.style.minHeight = `${this.panes.height}px`;
    this.target.replaceChildren();
  }

  add(event: RunEvent): void {
    if (!this.unwritten.length) requestAnimationFrame(() => this.flush());
    this.unwritten.push(event);
  }

  append(element: HTMLElement): void {
    this.flush();
    this.target.append(element);
  }

  finish(): Promise<void> {
    this.flush();
    for (const box of findAll(this.target, "pre[data-stream]")) alignColumns(box);
    return this.settle();
  }

  private async settle(): Promise<void> {
    const { target } = this;
    for (const box of findAll(target, "[data-stream=stdout]")) {
      box.classList.toggle("ps-wrapped", !COLUMNS.test(box.textContent ?? ""));
    }
    const images = findAll<HTMLImageElement>(target, "img");
    await Promise.allSettled([...images.map((image) => image.decode()), ...this.arriving]);
    if (target !== this.target) return;
    if (target !== this.live) this.live.replaceChildren(...target.children);
    this.target = this.live;
    this.live.style.minHeight = "";
    this.panes.showLive(this.version);
    // A traceback's last line names the error.
    for (const box of findAll(this.live, "[data-stream=traceback]")) scrollToEnd(box);
  }

  /** Null is the end of input. */
  askLine(signal: AbortSignal, suggestion = ""): Promise<string | null> {
    const field = make("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    field.value = suggestion;
    field.setAttribute("aria-label", say("answer"));
    const form = make(
      "form",
      { className: "ps-bar ps-prompt" },
      field,
      make("button", {}, say("send")),
    );
    signal.addEventListener("abort", () => form.remove());
    this.append(form);
    this.settle().then(() => {
      const question = form.previousElementSibling;
      if (question?.matches("pre")) scrollToEnd(question);
      field.focus({ preventScroll: true });
      field.select();
      form.scrollIntoView({ block: "nearest" });
    });
    return new Promise((resolve) => {
      const answer = (line: string | null) => {
        form.remove();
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
    for (const event of this.unwritten) this.show(event);
    this.unwritten = [];
  }

  private show(event: RunEvent): void {
    const { target } = this;
    if (event.kind === "figure") this.addFigure(event);
    else if (event.kind === "animation") this.animate(event);
    else if (event.kind === "table") target.append(tableBox(event));
    else if (event.kind === "rich")
      this.arriving.push(showRich(target.appendChild(richBox(event))));
    else if (event.kind === "warning") {
      target.append(standingFor(event.text, textBox("stderr", event.shown)));
    } else if (event.kind === "file") target.append(fileOffer(event));
    else if (event.kind === "notice") target.append(notice(say(event.notice, event.values)));
    else if (event.kind === "clear") this.clear();
    else if (event.kind === "redraw") this.redrawLastLine(event.text);
    else this.write(event.kind, event.text);
  }

  private animate(animation: RunEvent & { kind: "animation" }): void {
    const image = findAll<HTMLImageElement>(this.target, "img")[animation.place];
    new Player(image, animation, async () => animation, !animation.wasSeen);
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
    const picture = { className: "ps-figure", src: addressOfSvg(svg), alt, width, height };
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
