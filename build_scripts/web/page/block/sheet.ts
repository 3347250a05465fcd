// Writes a run's events into one element. Everything that a program says is written as text.

import { find, findAll, make } from "../../dom";
import type { RunEvent, Stream } from "../../wire";
import { say } from "../words";
import { alignColumns } from "./columns";
import { addressOfSvg, enlargeable } from "./figures";
import { fileOffer, richBox, standingFor, tableBox, textBox } from "./items";
import { notice } from "./notes";
import { Player } from "./player";
import { showRich } from "./rich";

/** Sentences wrap. A table keeps its columns, and scrolls. */
const COLUMNS = /\S( {2,}|\t)\S|^ *\[| \| /m;

/** Text that keeps switching between the two streams would take a box for every word. */
const MAX_BOXES = 1000;

export class Sheet {
  private boxes = 0;
  /** The text of each stream's last box. */
  private readonly texts = new Map<Stream, Text>();
  private lastWritten?: Text;
  /** Rich values whose libraries are on their way. */
  private arriving: Promise<void>[] = [];

  constructor(
    public element: HTMLElement,
    private readonly alts: string[] = [],
  ) {}

  clear(): void {
    this.boxes = 0;
    this.texts.clear();
    this.lastWritten = undefined;
    this.arriving = [];
    this.element.replaceChildren();
  }

  /** No more text can be added after this. */
  alignText(): void {
    for (const box of findAll(this.element, "pre[data-stream]")) alignColumns(box);
  }

  /** Resolves once all that it holds can be seen. */
  async ready(): Promise<void> {
    for (const box of findAll(this.element, "[data-stream=stdout]")) {
      box.classList.toggle("ps-wrapped", !COLUMNS.test(box.textContent ?? ""));
    }
    const images = findAll<HTMLImageElement>(this.element, "img");
    await Promise.allSettled([...images.map((image) => image.decode()), ...this.arriving]);
  }

  show(event: RunEvent): void {
    const target = this.element;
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
    const image = findAll<HTMLImageElement>(this.element, "img")[animation.place];
    new Player(image, animation, async () => animation, !animation.wasSeen);
  }

  private write(stream: Stream, addition: string): void {
    let text = this.texts.get(stream);
    const isLast = text && this.element.lastElementChild?.contains(text);
    if (!text || (!isLast && this.boxes < MAX_BOXES)) {
      const box = this.element.appendChild(textBox(stream, ""));
      text = find(box, "samp").firstChild as Text;
      this.texts.set(stream, text);
      if (++this.boxes === MAX_BOXES) this.element.append(notice(say("streamsJoined")));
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
    const className = figure.isAdaptive ? "ps-figure ps-adaptive" : "ps-figure";
    const picture = { className, src: addressOfSvg(svg), alt, width, height };
    const earlier = findAll(this.element, "img")[place];
    if (earlier) Object.assign(earlier, picture);
    else this.element.append(enlargeable(make("img", picture)));
  }
}
