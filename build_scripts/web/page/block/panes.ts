// Which of a block's two outputs is on show. Each knows its code, and says so if that is not the
// code above it.

import { find, make } from "../../dom";
import { button } from "../actions";
import { type Phrase, say } from "../words";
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

  constructor(
    root: HTMLElement,
    private readonly source: Source,
  ) {
    this.live = find(root, "[data-output=live]");
    this.recorded = find(root, "[data-output=recorded]");
    for (const pane of [this.live, this.recorded]) this.labels.set(pane, pane.dataset.label);
    mountRecorded(this.recorded);
    // Only here: folding it while the reader types or drags would move the page under them.
    if (source.documentedAs() < 0 && this.recorded.querySelector("[data-step] > *"))
      this.show("neither");
    source.onChange(() => this.follow());
  }

  get height(): number {
    return (this.live.hidden ? this.recorded : this.live).offsetHeight;
  }

  showLive(madeBy: Version): void {
    this.liveVersion = madeBy;
    this.show("live");
    this.follow();
  }

  show(shown: Shown): void {
    this.shown = shown;
    this.live.hidden = shown !== "live" && shown !== "both";
    this.recorded.hidden = shown !== "recorded" && shown !== "both";
    if (shown === "neither") this.recorded.before(this.unfold);
    else this.unfold.remove();
  }

  private follow(): void {
    const { source, liveVersion } = this;
    const isAuthors = source.documentedAs() >= 0;
    if (isAuthors && this.shown === "neither") this.show("recorded");
    this.label(this.recorded, !isAuthors, "recordedStale");
    this.label(this.live, !!liveVersion && !source.isAt(liveVersion), "liveStale");
  }

  private label(pane: HTMLElement, stale: boolean, phrase: Phrase): void {
    pane.toggleAttribute("data-stale", stale);
    pane.dataset.label = stale ? say(phrase) : this.labels.get(pane);
  }
}
