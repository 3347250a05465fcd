// Fetches and draws what the build recorded for other values of a block's controls.

import { make } from "../../dom";
import type { Download, Frame, FrameFile, Reel } from "../../wire";
import { noting } from "../mishaps";
import { Downloads } from "../network/downloads";
import { gunzippedJson } from "../network/gzip";
import { loadPhrases, tell } from "../python/phrases";
import { failureBox } from "./items";
import { notice } from "./notes";
import { frameAt } from "./reels";
import { Sheet } from "./sheet";

/** A reader who only scrolls past a slider pays nothing for it. */
const LINGER_MS = 600;
const MAX_UNASKED_BYTES = 100_000;
const AFTER_PAINT_MS = 20;

interface Place {
  file: FrameFile;
  place: number;
}

export class Frames {
  private readonly reels = new Map<FrameFile, Promise<Reel>>();
  private last?: Place;
  private ahead?: Place & { element: Promise<HTMLElement> };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly files: FrameFile[],
    private readonly phrases: Download,
  ) {}

  get exist(): boolean {
    return this.files.length > 0;
  }

  /** A drag is likely to go on as it has gone, so the next frame is drawn while there is time. */
  async draw(file: FrameFile, key: string): Promise<HTMLElement> {
    const { ahead, last } = this;
    const place = file.keys.indexOf(key);
    const next = place + (last?.file === file ? place - last.place : 1);
    this.ahead = undefined;
    this.last = { file, place };
    clearTimeout(this.timer);
    const isReady = ahead?.file === file && ahead.place === place;
    const element = await (isReady ? ahead.element : this.drawAt(file, place));
    requestAnimationFrame(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.drawAhead(file, next), AFTER_PAINT_MS);
    });
    return element;
  }

  private drawAhead(file: FrameFile, place: number): void {
    if (!(place in file.keys)) return;
    this.ahead = { file, place, element: this.drawAt(file, place) };
    this.ahead.element.catch(noting("drawing a frame ahead"));
  }

  private async drawAt(file: FrameFile, place: number): Promise<HTMLElement> {
    const text = frameAt(await this.reelOf(file), place);
    const { events, failure }: Frame = JSON.parse(text);
    const sheet = new Sheet(make("div"));
    for (const event of events) sheet.show(event);
    if (failure) {
      await loadPhrases(this.phrases, new Downloads());
      sheet.element.append(failureBox(failure, notice(tell(...failure.explanation))));
    }
    sheet.alignText();
    await sheet.ready();
    return sheet.element;
  }

  /** The first touch of a control then has no request to wait for. */
  fetchAheadOf(row: HTMLElement, left: AbortSignal): void {
    const slider = row.dataset.kind === "slider" ? row.dataset.control : undefined;
    const files = this.files.filter(({ sweeps }) => sweeps === slider).slice(0, 1);
    const fetch = () => {
      for (const file of files) this.reelOf(file).catch(noting("fetching frames ahead"));
    };
    for (const sign of ["pointerdown", "focusin"]) row.addEventListener(sign, fetch);
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    if (connection?.saveData || files[0]?.reel.size > MAX_UNASKED_BYTES) return;
    let timer: ReturnType<typeof setTimeout>;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(fetch, LINGER_MS);
    });
    observer.observe(row);
    left.addEventListener("abort", () => observer.disconnect());
  }

  private reelOf(file: FrameFile): Promise<Reel> {
    const reel = this.reels.get(file) ?? gunzippedJson<Reel>(file.reel);
    this.reels.set(file, reel);
    return reel.catch((error) => {
      this.reels.delete(file);
      throw error;
    });
  }
}
