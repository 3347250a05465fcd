// Finds room for the course before any of it is downloaded.

import { SLICE_BYTES } from "../../protocol";
import { openCache } from "../caches";
import { noting } from "../mishaps";
import { dropSnapshot, savedSnapshot } from "../python/snapshots";
import { SITE } from "../spec";
import { Trouble } from "../trouble";

/** The snapshot only saves time, so it gives way if that can help. */
export async function makeRoom(bytes: number): Promise<void> {
  if (await hasRoom(bytes)) return;
  const snapshot = await savedSnapshot();
  if (snapshot && (await hasRoom(bytes - snapshot.size))) {
    await dropSnapshot();
    // A disk that has filled up can leave a site over its quota even now.
    if (await hasRoom(bytes)) return;
  }
  throw new Trouble("noRoom", `there is no room for ${bytes} bytes`);
}

async function hasRoom(bytes: number): Promise<boolean> {
  const { quota = Number.POSITIVE_INFINITY, usage = 0 } =
    (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= bytes && canWrite(bytes);
}

/** Browsers overstate the quota, so that it tells sites nothing of the disk. Only writing shows. */
async function canWrite(bytes: number): Promise<boolean> {
  const cache = (await openCache("packs")) as Cache;
  const written = [];
  try {
    for (let at = 0; at < bytes; at += SLICE_BYTES) {
      const address = `${SITE}room/${at}`;
      written.push(address);
      await cache.put(address, new Response(new Uint8Array(Math.min(SLICE_BYTES, bytes - at))));
    }
    return true;
  } catch (error) {
    return Boolean(noting("looking for room")(error));
  } finally {
    for (const address of written) await cache.delete(address);
  }
}
