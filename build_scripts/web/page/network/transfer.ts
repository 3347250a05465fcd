// One download: it goes on from where it broke off, and is verified against its name.

import { isHtml } from "../../protocol";
import type { Download } from "../../wire";
import { Trouble } from "../trouble";
import type { Attempt, Line } from "./line";
import { addressOf, dropPart, isIntact, keepPart, takePart } from "./shelf";

/** A tab that is killed loses no more than this much of a download. */
const CHECKPOINT_MS = 3000;
/** From a host that cannot resume, a new request costs all that has come. */
const COSTLY_SILENCE_MS = 25_000;

export class Transfer {
  private bytes!: Uint8Array<ArrayBuffer>;
  private length = 0;
  /** The most that it has held. Only going past this is progress. */
  private furthest = 0;
  private checkpointAt = performance.now();

  constructor(
    private readonly download: Download,
    private readonly onBytes: (received: number) => void,
  ) {}

  async over(line: Line): Promise<ArrayBuffer> {
    const { download } = this;
    const part = await takePart(download);
    this.bytes = new Uint8Array(download.size);
    this.bytes.set(part);
    this.length = this.furthest = part.length;
    if (part.length) this.onBytes(part.length);
    return line.keepTrying(download.name, async (attempt) => {
      await this.receive(attempt).catch((error) => {
        this.checkpoint();
        throw error;
      });
      if (await isIntact(download, this.bytes)) return this.bytes.buffer;
      this.length = 0;
      dropPart(download);
      throw new Trouble("hostFault", `${download.name} is not the file that its name promises`);
    });
  }

  private async receive(attempt: Attempt): Promise<void> {
    const { download, length: had } = this;
    if (had === download.size) return;
    const options: RequestInit = had
      ? { cache: "no-store", headers: { range: `bytes=${had}-` } }
      : { cache: attempt.isFirst ? "default" : "reload" };
    const response = await attempt.fetch(addressOf(download), options);
    const resumed = response.status === 206;
    const canResume = resumed || response.headers.get("accept-ranges") === "bytes";
    if (!canResume && attempt.isFirst) attempt.silenceMs = COSTLY_SILENCE_MS;

    let at = resumed ? had : 0;
    for await (const chunk of attempt.chunksOf(response)) {
      const end = at + chunk.length;
      if (end > this.length && end <= download.size) this.add(chunk, at, attempt);
      at = end;
      if (at > download.size) break;
    }
    if (at === download.size) return;
    if (at < download.size && !isHtml(response)) throw new Error("it ended early");
    this.length = had;
    throw new Trouble("hostFault", `something else came in place of ${download.name}`);
  }

  /** A host that cannot resume sends again what is here already. */
  private add(chunk: Uint8Array, at: number, attempt: Attempt): void {
    this.bytes.set(chunk.subarray(this.length - at), this.length);
    this.length = at + chunk.length;
    if (this.length <= this.furthest) return;
    this.furthest = this.length;
    attempt.progress();
    this.onBytes(this.length);
    if (performance.now() - this.checkpointAt > CHECKPOINT_MS) this.checkpoint();
  }

  private checkpoint(): void {
    this.checkpointAt = performance.now();
    if (this.length) keepPart(this.download, this.bytes.subarray(0, this.length));
    else dropPart(this.download);
  }
}
