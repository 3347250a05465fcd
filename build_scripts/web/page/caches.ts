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

export async function clearCaches(): Promise<void> {
  for (const name of CACHES) await caches.delete(storageName(SITE, name));
}
