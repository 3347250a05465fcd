// A block's state, its status line and its progress bar.

import { find, make } from "../../dom";
import type { Progress } from "../python/downloads";
import { megabytes, say } from "../words";

export type State = "idle" | "loading" | "running" | "waiting" | "done" | "error" | "stopped";

export class Status {
  private readonly line: HTMLElement;
  private readonly bar = make("progress", { hidden: true });
  // Outside the live region: a screen reader hears each package, not each byte.
  private readonly bytes = make("span");
  private text = "";
  private progress?: Progress;
  private report?: HTMLElement;

  constructor(private readonly root: HTMLElement) {
    this.line = find(root, ".ps-status [role=status]");
    this.line.after(this.bytes, this.bar);
  }

  get busy(): boolean {
    return ["loading", "running", "waiting"].includes(this.root.dataset.state as State);
  }

  set(state: State, text = "", report?: HTMLElement): void {
    this.report?.remove();
    this.report = report;
    if (report) find(this.root, ".ps-status").after(report);
    this.root.dataset.state = state;
    this.text = text;
    if (!this.busy) this.progress = undefined;
    const [run, stop] = ["run", "stop"].map((name) => find(this.root, `[data-action=${name}]`));
    const stopHadFocus = document.activeElement === stop;
    stop.hidden = !this.busy;
    if (stopHadFocus && stop.hidden) run.focus({ preventScroll: true });
    this.draw();
  }

  showProgress(progress?: Progress): void {
    this.progress = progress;
    this.draw();
  }

  private draw(): void {
    const { progress, bar } = this;
    const text = progress ? say("downloading", { label: progress.label }) : this.text;
    if (this.line.textContent !== text) this.line.textContent = text;
    this.bytes.textContent = progress
      ? say("progress", { done: megabytes(progress.done), total: megabytes(progress.total) })
      : "";
    bar.hidden = !progress && this.root.dataset.state !== "loading";
    bar.setAttribute("aria-label", text);
    if (progress) Object.assign(bar, { max: progress.total, value: progress.done });
    else bar.removeAttribute("value");
  }
}
