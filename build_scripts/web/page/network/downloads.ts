// Packs and data files: from this device if it has them, else from the site, in the order asked.

import type { Download } from "../../wire";
import { Line } from "./line";
import { isHere, keep, take } from "./shelf";
import { Transfer } from "./transfer";

export const MAX_REQUESTS = 6;
/** Enough to keep the line busy, yet the pack that Python needs next gets most of it. */
export const BYTES_IN_FLIGHT = 800_000;

export interface Progress {
  label: string;
  done: number;
  total: number;
}

interface Request {
  download: Download;
  received: number;
  /** Present while it waits for its turn. */
  start?: () => void;
  /** It stays in the total, which would otherwise jump about. */
  failed?: true;
}

/** The downloads of one run, or of one press of a button. */
export class Downloads {
  readonly line: Line;
  private readonly requests = new Map<string, Request>();
  private readonly pending = new Map<string, Promise<ArrayBuffer>>();

  constructor(
    signal?: AbortSignal,
    private readonly onProgress: (progress?: Progress) => void = () => {},
  ) {
    this.line = new Line(signal);
  }

  async fetchAll(downloads: Download[]): Promise<void> {
    const absent = downloads.filter((download) => !isHere(download));
    await Promise.all(absent.map((download) => this.fetch(download).then(() => {})));
  }

  async get(download: Download): Promise<ArrayBuffer> {
    const bytes = isHere(download) && (await take(download));
    if (bytes) return bytes;
    const fetched = this.fetch(download);
    // Something is waiting for this one, so it goes ahead of its turn.
    this.requests.get(download.name)?.start?.();
    return fetched;
  }

  /** Unlike `get`, this leaves the order of downloads alone. */
  async whenHere(download: Download, use: () => Promise<void>): Promise<void> {
    await this.pending.get(download.name)?.catch(() => {}); // Whoever asked for it is told.
    if (isHere(download)) await use();
  }

  private fetch(download: Download): Promise<ArrayBuffer> {
    const fetched =
      this.pending.get(download.name) ??
      this.inTurn({ download, received: 0 }).finally(() => this.pending.delete(download.name));
    this.pending.set(download.name, fetched);
    return fetched;
  }

  private async inTurn(request: Request): Promise<ArrayBuffer> {
    const { download } = request;
    this.requests.set(download.name, request);
    await new Promise<void>((proceed) => {
      request.start = () => {
        request.start = undefined;
        proceed();
      };
      // An empty file is never among the unfinished, which take turns.
      if (!download.size) request.start();
      this.advance();
    });
    try {
      const bytes = await new Transfer(download, (received) => {
        request.received = received;
        this.advance();
      }).over(this.line);
      keep(download, bytes);
      return bytes;
    } catch (error) {
      request.failed = true;
      this.advance();
      throw error;
    }
  }

  private advance(): void {
    const all = [...this.requests.values()];
    const unfinished = all.filter((each) => !each.failed && each.received < each.download.size);
    let inFlight = 0;
    for (const request of unfinished.slice(0, MAX_REQUESTS)) {
      if (inFlight < BYTES_IN_FLIGHT) request.start?.();
      inFlight += request.download.size - request.received;
    }
    if (this.line.signal.aborted) return;
    this.onProgress(
      unfinished[0] && {
        label: unfinished[0].download.label,
        done: all.reduce((sum, { received }) => sum + received, 0),
        total: all.reduce((sum, { download }) => sum + download.size, 0),
      },
    );
  }
}
