import { storageName } from "../protocol";
import { SITE } from "./spec";

export const CACHES = ["pages", "packs", "snapshot"] as const;
export type CacheName = (typeof CACHES)[number];

/** Undefined where storage is blocked, or the site is not served securely. */
export async function openCache(name: CacheName): Promise<Cache | undefined> {
  try {
    return await caches.open(storageName(SITE, name));
  } catch {
    return undefined;
  }
}

export async function addressesIn(name: CacheName): Promise<Set<string>> {
  const requests = await (await openCache(name))?.keys().catch(() => []);
  return new Set(requests?.map(({ url }) => url));
}

export async function clearCaches(): Promise<void> {
  for (const name of CACHES) await caches.delete(storageName(SITE, name));
}
