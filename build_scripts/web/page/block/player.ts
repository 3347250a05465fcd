// Plays a figure's frames in its image, with a button and a bar to drag.

import { make } from "../../dom";
import type { Motion, Reel } from "../../wire";
import { button } from "../actions";
import { report } from "../mishaps";
import { phraseFor } from "../trouble";
import { say } from "../words";
import { addressOfSvg } from "./figures";
import { frameAt } from "./reels";

const SHORTEST_FRAME_MS = 20;

export class Player {
  private readonly toggle = button("play", () => (this.isPlaying ? this.pause() : this.play()));
  private readonly position: HTMLInputElement;
  private readonly trouble = make("span", { role: "status" });
  private reel?: Promise<Reel>;
  private isPlaying = false;
  private timer?: ReturnType<typeof setTimeout>;
  /** Whether it plays whenever it comes into view. */
  private isWanted: boolean;

  /** The image shows the last frame. */
  constructor(
    private readonly image: HTMLImageElement,
    private readonly motion: Motion,
    private readonly load: () => Promise<Reel>,
    startsItself: boolean,
  ) {
    const last = `${motion.seconds.length - 1}`;
    this.position = make("input", { type: "range", min: "0", max: last, value: last });
    this.position.setAttribute("aria-label", say("animation"));
    this.position.oninput = () => {
      this.pause();
      this.show(this.position.valueAsNumber);
    };
    // Labels can make one frame a little larger than the next.
    image.style.aspectRatio = ["width", "height"].map((side) => image.getAttribute(side)).join("/");
    const parts = [this.toggle, this.position, this.trouble];
    image.parentElement?.after(make("div", { className: "ps-bar ps-player" }, ...parts));
    this.isWanted = startsItself && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) this.setPlaying(false);
      else if (this.isWanted) this.play();
    }).observe(image);
  }

  private play(): void {
    if (this.isPlaying) return;
    this.isWanted = true;
    this.setPlaying(true);
    this.advance((this.position.valueAsNumber + 1) % this.motion.seconds.length);
  }

  private pause(): void {
    this.isWanted = false;
    this.setPlaying(false);
  }

  private setPlaying(isPlaying: boolean): void {
    clearTimeout(this.timer);
    this.isPlaying = isPlaying;
    this.toggle.textContent = say(isPlaying ? "pause" : "play");
    this.toggle.dataset.action = isPlaying ? "pause" : "play";
  }

  private async advance(frame: number): Promise<void> {
    const { seconds, loops } = this.motion;
    const began = performance.now();
    await this.show(frame);
    if (!this.isPlaying) return;
    const next = (frame + 1) % seconds.length;
    if (!this.image.isConnected || (next === 0 && !loops)) return this.pause();
    const left = Math.max(seconds[frame] * 1000, SHORTEST_FRAME_MS) - (performance.now() - began);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.advance(next), left);
  }

  private async show(frame: number): Promise<void> {
    this.position.valueAsNumber = frame;
    try {
      this.reel ??= this.load();
      const src = addressOfSvg(frameAt(await this.reel, frame));
      // Decoded first, it takes the last one's place with no blank between.
      await make("img", { src }).decode();
      if (this.position.valueAsNumber === frame) this.image.src = src;
      this.trouble.textContent = "";
    } catch (error) {
      report("playing an animation", error);
      this.reel = undefined;
      this.trouble.textContent = say(phraseFor(error, "notPlayed"));
      this.pause();
    }
  }
}
