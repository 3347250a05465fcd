// Packs and data files: from this device if it has them, else from the site, in the order asked.

import type { Download } from "../../wire";
import { addressesIn, openCache } from "../caches";
import { noting } from "../mishaps";
import { addressOf, isIntact, transfer } from "./transfer";
import { Trouble } from "./trouble";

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
}

/** Bytes that the cache does not hold yet, or has refused. */
const held = new Map<string, ArrayBuffer>();
let stored = new Set<string>();

export async function refreshStored(): Promise<void> {
  stored = await addressesIn("packs");
}

export const isStored = (download: Download) => stored.has(addressOf(download));
const isHere = (download: Download) => held.has(download.name) || isStored(download);

export const bytesToFetch = (downloads: Download[]) =>
  downloads.reduce((sum, download) => sum + (isHere(download) ? 0 : download.size), 0);

/** The downloads of one run, or of one press of a button. */
export class Downloads {
  private readonly requests: Request[] = [];
  private readonly pending = new Map<string, Promise<ArrayBuffer>>();
  private readonly writes: Promise<void>[] = [];

  constructor(
    private readonly signal = new AbortController().signal,
    private readonly onProgress: (progress?: Progress) => void = () => {},
  ) {}

  async fetchAll(downloads: Download[]): Promise<void> {
    const absent = downloads.filter((download) => !isHere(download));
    await Promise.all(absent.map((download) => this.fetch(download).then(() => {})));
  }

  async get(download: Download): Promise<ArrayBuffer> {
    const bytes = held.get(download.name) ?? (isStored(download) && (await fromCache(download)));
    if (bytes) return bytes;
    const fetched = this.fetch(download);
    // Something is waiting for this one, so it goes ahead of its turn.
    this.requests.find((request) => request.download.name === download.name)?.start?.();
    return fetched;
  }

  /** Unlike `get`, this leaves the order of downloads alone. */
  async whenHere(download: Download, use: () => Promise<void>): Promise<void> {
    await this.pending.get(download.name)?.catch(() => {}); // Whoever asked for it is told.
    if (isHere(download)) await use();
  }

  async written(): Promise<void> {
    await Promise.all(this.writes);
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
    this.requests.push(request);
    await new Promise<void>((proceed) => {
      request.start = () => {
        request.start = undefined;
        proceed();
      };
      this.advance();
    });
    try {
      if (this.signal.aborted) throw new Trouble("stopped");
      const bytes = await transfer(download, this.signal, (received) => {
        request.received = received;
        this.advance();
      });
      this.writes.push(keep(download, bytes));
      return bytes;
    } catch (error) {
      this.requests.splice(this.requests.indexOf(request), 1);
      this.advance();
      throw error;
    }
  }

  private advance(): void {
    const unfinished = this.requests.filter(({ download, received }) => received < download.size);
    let inFlight = 0;
    for (const request of unfinished.slice(0, MAX_REQUESTS)) {
      if (inFlight < BYTES_IN_FLIGHT) request.start?.();
      inFlight += request.download.size - request.received;
    }
    if (this.signal.aborted) return;
    this.onProgress(
      unfinished[0] && {
        label: unfinished[0].download.label,
        done: this.requests.reduce((sum, { received }) => sum + received, 0),
        total: this.requests.reduce((sum, { download }) => sum + download.size, 0),
      },
    );
  }
}

async function fromCache(download: Download): Promise<ArrayBuffer | undefined> {
  const cache = await openCache("packs");
  const bytes = await cache
    ?.match(addressOf(download))
    .then((response) => response?.arrayBuffer())
    .catch(noting("reading a stored file"));
  if (bytes && (await isIntact(download, bytes))) return bytes;
  stored.delete(addressOf(download));
}

async function keep(download: Download, bytes: ArrayBuffer): Promise<void> {
  held.set(download.name, bytes);
  const cache = await openCache("packs");
  if (!cache) return;
  try {
    await cache.put(addressOf(download), new Response(bytes));
    stored.add(addressOf(download));
    held.delete(download.name);
  } catch (error) {
    // The bytes stay in memory for this visit.
    noting("storing a file")(error);
  }
}
