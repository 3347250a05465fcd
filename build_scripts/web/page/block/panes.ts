// Which of a block's two outputs is on show. Each knows its code, and says so if that is not the
// code above it.

import { find, findAll, make } from "../../dom";
import { button } from "../actions";
import { type Phrase, say } from "../words";
import type { Frames } from "./frames";
import { mountRecorded } from "./recorded";
import type { Source, Version } from "./source";

type Shown = "live" | "recorded" | "both" | "neither";

export class Panes {
  readonly live: HTMLElement;
  private readonly recorded: HTMLElement;
  private readonly labels = new Map<HTMLElement, string | undefined>();
  private readonly unfold = make(
    "div",
    { className: "ps-bar" },
    button("showRecorded", () => this.show("recorded")),
  );
  private shown: Shown = "recorded";
  private liveVersion?: Version;
  /** It stands in the recorded pane, in place of the documented output. */
  private frame?: { key: string; element: HTMLElement };
  private drawing?: Promise<void>;
  private recordedHeight = 0;

  constructor(
    root: HTMLElement,
    private readonly source: Source,
    private readonly frames: Frames,
    private readonly onNoFrame: (error: unknown) => void,
  ) {
    this.live = find(root, "[data-output=live]");
    this.recorded = find(root, "[data-output=recorded]");
    for (const pane of [this.live, this.recorded]) this.labels.set(pane, pane.dataset.label);
    mountRecorded(this.recorded);
    if (frames.exist) this.followHeight();
    // Only here: folding it while the reader types or drags would move the page under them.
    if (!source.isRecorded && this.recorded.querySelector("[data-step] > *")) this.show("neither");
    source.onChange(() => this.follow());
  }

  get height(): number {
    return (this.live.hidden ? this.recorded : this.live).offsetHeight;
  }

  showLive(madeBy: Version): void {
    this.liveVersion = madeBy;
    this.show("live");
    this.label();
  }

  /** Until its frame is there, what was on show stays. Resolves with whether there was one. */
  async showRecorded(): Promise<boolean> {
    const { liveVersion } = this;
    await this.drawing;
    // A run that has ended meanwhile has the last word.
    if (this.isRecordedCurrent && liveVersion === this.liveVersion) this.show("recorded");
    return this.isRecordedCurrent;
  }

  show(shown: Shown): void {
    this.shown = shown;
    this.live.hidden = shown !== "live" && shown !== "both";
    this.recorded.hidden = shown !== "recorded" && shown !== "both";
    if (shown === "neither") this.recorded.before(this.unfold);
    else this.unfold.remove();
  }

  /** Asking for it at each frame would lay the page out twice. */
  private followHeight(): void {
    let width = 0;
    new ResizeObserver(([{ borderBoxSize }]) => {
      const [{ inlineSize, blockSize }] = borderBoxSize;
      // At another width, the height that was held means nothing.
      if (inlineSize !== width)
        requestAnimationFrame(() => this.recorded.style.removeProperty("min-height"));
      width = inlineSize;
      this.recordedHeight = blockSize;
    }).observe(this.recorded);
  }

  private get isRecordedCurrent(): boolean {
    return this.frame ? this.frame.key === this.source.frameKey() : this.source.documentedAs() >= 0;
  }

  private follow(): void {
    const { source } = this;
    if (source.isRecorded && this.shown === "neither") this.show("recorded");
    if (source.documentedAs() >= 0) this.put(undefined);
    else if (source.frameFile() && !this.isRecordedCurrent) this.drawing ??= this.drawLatest();
    this.label();
  }

  /** A fast drag skips the frames that there is no time for. */
  private async drawLatest(): Promise<void> {
    const { source, frames } = this;
    try {
      for (let file = source.frameFile(); file && !this.isRecordedCurrent;) {
        const key = source.frameKey() as string;
        const element = await frames.draw(file, key);
        file = source.frameFile();
        if (file) this.put({ key, element });
      }
    } catch (error) {
      this.onNoFrame(error);
    }
    this.drawing = undefined;
    this.label();
  }

  private put(frame: Panes["frame"]): void {
    const { recorded, source } = this;
    if (frame) {
      // A frame with one line fewer must not pull the slider from under the finger.
      recorded.style.minHeight = `${this.recordedHeight}px`;
      recorded.append(frame.element);
    } else recorded.style.minHeight = "";
    this.frame?.element.remove();
    this.frame = frame;
    const step = frame ? undefined : `${source.documentedAs()}`;
    for (const part of findAll(recorded, "[data-step]")) part.hidden = part.dataset.step !== step;
  }

  private label(): void {
    const { source, liveVersion, drawing } = this;
    const whose = source.frameKey() === undefined ? "recordedStale" : "otherValues";
    this.recorded.setAttribute("aria-busy", `${Boolean(drawing)}`);
    this.mark(this.recorded, !drawing && !this.isRecordedCurrent, whose);
    this.mark(this.live, !!liveVersion && !source.isAt(liveVersion), "liveStale");
  }

  private mark(pane: HTMLElement, stale: boolean, phrase: Phrase): void {
    pane.toggleAttribute("data-stale", stale);
    pane.dataset.label = stale ? say(phrase) : this.labels.get(pane);
  }
}
