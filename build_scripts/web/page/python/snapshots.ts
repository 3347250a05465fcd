// A site keeps one snapshot on the device. A larger one replaces it as the reader goes on.

import { xxhash64 } from "hash-wasm";
import { release, type SnapshotHeader } from "../../protocol";
import { dropAllBut, openCache } from "../caches";
import { noting } from "../mishaps";
import { SITE } from "../spec";
import { Trouble } from "../trouble";
import type { Coverage } from "./choice";

export interface Snapshot {
  /** The worker, library and browser that made it. */
  runtime: string;
  coverage: Coverage;
  header: SnapshotHeader;
  size: number;
  /** The checksum of each slice of the heap. */
  slices: string[];
}

const RECORD = `${SITE}snapshot`;
const CHECKSUM_DIGITS = 16;

let writing: Promise<unknown> = Promise.resolve();

export async function savedSnapshot(): Promise<Snapshot | undefined> {
  await writing;
  try {
    const cache = await openCache("snapshot");
    const response = await cache?.match(RECORD);
    const text = (await response?.text()) ?? "";
    const record = text.slice(CHECKSUM_DIGITS);
    return text.startsWith(await xxhash64(record)) ? JSON.parse(record) : undefined;
  } catch (error) {
    return noting("reading the snapshot")(error);
  }
}

/** Throws at a slice that is missing or damaged. */
export async function* slicesOf({ slices }: Snapshot): AsyncGenerator<ArrayBuffer> {
  const cache = await openCache("snapshot");
  const read = async (checksum: string) =>
    (await cache?.match(`${RECORD}/${checksum}`))?.arrayBuffer();
  const reads = slices.map((checksum) => read(checksum).catch(noting("reading the snapshot")));
  for (const [at, checksum] of slices.entries()) {
    const bytes = await reads[at];
    if (!bytes || (await xxhash64(new Uint8Array(bytes))) !== checksum) {
      throw new Trouble("crashed", `slice ${at} of the snapshot is missing or damaged`);
    }
    yield bytes;
  }
}

/** Waits for `idle`, so as not to slow the run that the reader is waiting for. */
export function saveSnapshot(
  about: Omit<Snapshot, "size" | "slices">,
  heap: ArrayBuffer[],
  idle: Promise<unknown>,
): void {
  const write = async () => {
    await dropSnapshot();
    const cache = (await openCache("snapshot")) as Cache;
    const snapshot: Snapshot = { ...about, size: 0, slices: [] };
    for (const bytes of heap) {
      const checksum = await xxhash64(new Uint8Array(bytes));
      snapshot.slices.push(checksum);
      snapshot.size += bytes.byteLength;
      await cache.put(`${RECORD}/${checksum}`, new Response(bytes));
      // Not sooner: WebKit reads the buffer while it stores it.
      release(bytes);
    }
    const record = JSON.stringify(snapshot);
    await cache.put(RECORD, new Response((await xxhash64(record)) + record));
  };
  writing = Promise.all([writing, idle])
    .then(write)
    .catch((error) => {
      noting("storing the snapshot")(error);
      return dropSnapshot();
    });
}

export async function dropSnapshot(): Promise<void> {
  await dropAllBut("snapshot").catch(noting("dropping the snapshot"));
}
