// The packs and data files that this device has: whole and verified, or as far as they have come.

import { sha256 } from "hash-wasm";
import { type Download, PACKS } from "../../wire";
import { addressesIn, openCache } from "../caches";
import { noting } from "../mishaps";
import { SITE } from "../spec";
import { Trouble } from "../trouble";

type Bytes = Uint8Array<ArrayBuffer>;

/** What the cache does not hold yet, or has refused, by address. */
const held = new Map<string, ArrayBuffer>();
const heldParts = new Map<string, Bytes>();
const writes = new Map<string, Promise<void>>();
let stored = new Set<string>();

export const addressOf = ({ name }: Download) => SITE + PACKS + name;
const partOf = (download: Download) => `${addressOf(download)}.part`;

export async function refreshStored(): Promise<void> {
  stored = await addressesIn("packs");
}

export const isStored = (download: Download) => stored.has(addressOf(download));
export const isHere = (download: Download) => held.has(addressOf(download)) || isStored(download);

export const bytesToFetch = (downloads: Download[]) =>
  downloads.reduce((sum, download) => sum + (isHere(download) ? 0 : download.size), 0);

// Not crypto.subtle, which a school's plain-HTTP server would lack.
export const hasHash = async (bytes: Bytes, hash: string) => (await sha256(bytes)).startsWith(hash);

export const isIntact = async ({ name, size }: Download, bytes: Bytes) =>
  bytes.length === size && hasHash(bytes, name.split(".")[0]);

async function read(address: string): Promise<ArrayBuffer | undefined> {
  const cache = stored.has(address) ? await openCache("packs") : undefined;
  return cache
    ?.match(address)
    .then((response) => response?.arrayBuffer())
    .catch(noting("reading a stored file"));
}

/** With no bytes, it deletes. The writes to one address keep their order. */
function write(address: string, bytes?: BodyInit): Promise<void> {
  const next = async () => {
    const cache = await openCache("packs");
    if (!cache) throw new Error("there is no storage");
    await (bytes ? cache.put(address, new Response(bytes)) : cache.delete(address));
    if (bytes) stored.add(address);
    else stored.delete(address);
  };
  const written = (writes.get(address) ?? Promise.resolve()).then(next);
  writes.set(address, written.catch(noting("storing a file")));
  return written;
}

export async function take(download: Download): Promise<ArrayBuffer | undefined> {
  const address = addressOf(download);
  if (held.has(address)) return held.get(address);
  const bytes = await read(address);
  if (bytes && (await isIntact(download, new Uint8Array(bytes)))) return bytes;
  stored.delete(address);
}

/** If the cache refuses the bytes, they stay in memory for this visit. */
export function keep(download: Download, bytes: ArrayBuffer): void {
  const address = addressOf(download);
  held.set(address, bytes);
  dropPart(download);
  write(address, bytes).then(() => held.delete(address), noting("storing a file"));
}

/** Moves a file that is here out of memory and into the cache, or throws. */
export async function requireStored(download: Download): Promise<void> {
  const address = addressOf(download);
  await writes.get(address);
  if (isStored(download)) return;
  try {
    await write(address, held.get(address));
  } catch (error) {
    throw new Trouble("noRoom", error);
  }
  held.delete(address);
}

export async function takePart(download: Download): Promise<Bytes> {
  const address = partOf(download);
  const part = heldParts.get(address) ?? new Uint8Array((await read(address)) ?? []);
  return part.length < download.size ? part : new Uint8Array();
}

export function keepPart(download: Download, bytes: Bytes): void {
  heldParts.set(partOf(download), bytes);
  write(partOf(download), bytes).catch(noting("storing part of a file"));
}

export function dropPart(download: Download): void {
  const address = partOf(download);
  if (heldParts.delete(address) || stored.has(address)) {
    write(address).catch(noting("dropping part of a file"));
  }
}
