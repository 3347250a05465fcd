import { storageName } from "../protocol";
import { noting } from "./mishaps";
import { SITE } from "./spec";

export const CACHES = ["pages", "packs", "snapshot"] as const;
export type CacheName = (typeof CACHES)[number];

/** Undefined where storage is blocked, or the site is not served securely. */
export async function openCache(name: CacheName): Promise<Cache | undefined> {
  try {
    return await caches.open(storageName(SITE, name));
  } catch (error) {
    return noting("opening storage")(error);
  }
}

export async function addressesIn(name: CacheName): Promise<Set<string>> {
  const cache = await openCache(name);
  const requests = await cache?.keys().catch(noting("listing stored files"));
  return new Set(requests?.map(({ url }) => url));
}

/** Entry by entry, because a deleted cache takes up room for as long as any tab has it open. */
export async function dropAllBut(name: CacheName, wanted: string[] = []): Promise<void> {
  const cache = await openCache(name);
  const addresses = await addressesIn(name);
  for (const address of wanted) addresses.delete(address);
  await Promise.all([...addresses].map((address) => cache?.delete(address)));
}
