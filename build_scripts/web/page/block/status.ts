// A block's state, its status line and its progress bar.

import { find, make } from "../../dom";
import type { Progress } from "../network/downloads";
import { megabytes, say } from "../words";
import type { Source, Version } from "./source";

export type State = "idle" | "loading" | "running" | "waiting" | "done" | "error" | "stopped";

/** What a run showed of one version of the code. It is said only while the code is that one. */
export interface Finding {
  about: Version;
  verdict?: "passed" | "failed";
  matches?: boolean;
}

export class Status {
  private readonly line: HTMLElement;
  private readonly bar = make("progress", { hidden: true });
  // Outside the live region: a screen reader hears each package, not each byte.
  private readonly bytes = make("span");
  private text = "";
  private progress?: Progress;
  private detail?: HTMLElement;
  private finding?: Finding;

  constructor(
    private readonly root: HTMLElement,
    private readonly source: Source,
  ) {
    this.line = find(root, ".ps-status [role=status]");
    this.line.after(this.bytes, this.bar);
    source.onChange(() => this.draw());
  }

  get state(): State {
    return this.root.dataset.state as State;
  }

  get busy(): boolean {
    return ["loading", "running", "waiting"].includes(this.state);
  }

  /** `detail` stands under the line until the next change. */
  set(state: State, text = "", detail?: HTMLElement): void {
    this.detail?.remove();
    this.detail = detail;
    if (detail) find(this.root, ".ps-status").after(detail);
    this.root.dataset.state = state;
    this.text = text;
    this.finding = undefined;
    if (!this.busy) this.progress = undefined;
    const [run, stop] = ["run", "stop"].map((name) => find(this.root, `[data-action=${name}]`));
    const stopHadFocus = document.activeElement === stop;
    stop.hidden = !this.busy;
    if (stopHadFocus && stop.hidden) run.focus({ preventScroll: true });
    this.draw();
  }

  conclude(state: State, text: string, finding: Finding): void {
    this.set(state, text);
    this.finding = finding;
    this.draw();
  }

  showProgress(progress?: Progress): void {
    this.progress = progress;
    this.draw();
  }

  private isStale(): boolean {
    if (this.finding) return !this.source.isAt(this.finding.about);
    // A reader's own program has no author's version to differ from.
    if (this.root.matches("[data-pad]")) return false;
    return this.state === "idle" && !this.text && !this.source.isRecorded;
  }

  private draw(): void {
    const { progress, bar, root } = this;
    const stale = this.isStale();
    const finding = stale ? undefined : this.finding;
    root.dataset.verdict = finding?.verdict ?? "";
    root.dataset.matches = `${finding?.matches ?? ""}`;
    this.line.classList.toggle("ps-stale", stale);

    const atRest = stale ? say("changed") : this.text;
    const text = progress ? say("downloading", { label: progress.label }) : atRest;
    if (this.line.textContent !== text) this.line.textContent = text;
    // Once it has had something to say it keeps its room, so that the controls stay still.
    if (text) this.line.parentElement?.classList.add("ps-used");
    this.bytes.textContent = progress
      ? say("progress", { done: megabytes(progress.done), total: megabytes(progress.total) })
      : "";
    bar.hidden = !progress && this.state !== "loading";
    bar.setAttribute("aria-label", text);
    if (progress) Object.assign(bar, { max: progress.total, value: progress.done });
    else bar.removeAttribute("value");
  }
}
