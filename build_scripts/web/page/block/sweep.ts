// Plays a slider or a stepper through its values.

import { find } from "../../dom";

export interface Sweepable {
  /** How long each value stays. */
  milliseconds: number;
  isAtEnd(): boolean;
  /** Each resolves, once the result is on show, with whether there is one. */
  restart(): Promise<boolean>;
  advance(): Promise<boolean>;
}

export function mountSweep(row: HTMLElement, control: Sweepable): void {
  const toggle = find(row, "[data-action=sweep]");
  const block = row.closest("[data-block]") as HTMLElement;
  let playing: AbortController | undefined;

  function stop(): void {
    playing?.abort();
    playing = undefined;
    toggle.setAttribute("aria-pressed", "false");
  }

  /** Whatever else the reader does in the block, or scrolling away from it, ends the sweep. */
  function watchReader(signal: AbortSignal): void {
    const interrupt = ({ target }: Event) => target !== toggle && stop();
    for (const sign of ["pointerdown", "keydown", "input", "click"]) {
      block.addEventListener(sign, interrupt, { signal, capture: true });
    }
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || stop());
    observer.observe(block);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  async function play(): Promise<void> {
    playing = new AbortController();
    const { signal } = playing;
    toggle.setAttribute("aria-pressed", "true");
    watchReader(signal);
    let moved = control.isAtEnd() ? control.restart() : control.advance();
    while (true) {
      const rested = new Promise((done) => setTimeout(done, control.milliseconds));
      if (!(await moved) || control.isAtEnd()) break;
      await rested;
      if (signal.aborted || !row.isConnected) break;
      moved = control.advance();
    }
    if (!signal.aborted) stop();
  }

  toggle.onclick = () => (playing ? stop() : play());
  stop();
}
