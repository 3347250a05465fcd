// A site keeps one snapshot on the device. A larger one replaces it as the reader goes on.

import type { SnapshotHeader } from "../../protocol";
import { openCache } from "../caches";
import { SITE } from "../spec";

export interface Snapshot {
  /** The worker, library and browser that made it. */
  runtime: string;
  /** The modules that it has imported, and the packs of their plans. */
  covers: string[];
  header: SnapshotHeader;
  size: number;
}

const RECORD = `${SITE}snapshot.json`;
const HEAP = `${SITE}snapshot.heap`;

let writing: Promise<unknown> = Promise.resolve();

async function read(address: string): Promise<Response | undefined> {
  await writing;
  return (await openCache("snapshot"))?.match(address);
}

export const savedSnapshot = (): Promise<Snapshot | undefined> =>
  read(RECORD)
    .then(async (response) => {
      const snapshot = await response?.json();
      return Array.isArray(snapshot?.covers) && Array.isArray(snapshot.header.needs)
        ? snapshot
        : undefined;
    })
    .catch(() => undefined);

/** Empty if it cannot be read, which the worker's checksum then refuses. */
export const savedHeap = (): Promise<ArrayBuffer> =>
  read(HEAP)
    .then((response) => (response as Response).arrayBuffer())
    .catch(() => new ArrayBuffer(0));

export function saveSnapshot(snapshot: Snapshot, heap: Blob): void {
  writing = dropSnapshot()
    .then(async () => {
      const cache = await openCache("snapshot");
      await cache?.put(HEAP, new Response(heap));
      await cache?.put(RECORD, new Response(JSON.stringify(snapshot)));
    })
    .catch(dropSnapshot);
}

export const snapshotWritten = () => writing;

export async function dropSnapshot(): Promise<void> {
  const cache = await openCache("snapshot");
  for (const address of [RECORD, HEAP]) await cache?.delete(address).catch(() => {});
}
