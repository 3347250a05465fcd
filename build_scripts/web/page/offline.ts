// Keeps a lesson, or the whole course, for reading and running with no network.

import { findAll } from "../dom";
import { isDownload } from "../protocol";
import { OFFLINE_LIST, type OfflineList, type PageSpec } from "../wire";
import { loadEditor } from "./block/listing";
import { addressesIn, type CacheName, openCache } from "./caches";
import { Downloads, isStored, refreshStored } from "./python/downloads";
import { SANDBOX } from "./python/sandbox";
import { addressOf } from "./python/transfer";
import { SITE } from "./spec";

const PAGES_AT_ONCE = 4;

const addressOfPage = (path: string) => new URL(encodeURI(path), SITE).href;

export const courseList = async (): Promise<OfflineList> =>
  (await fetch(SITE + OFFLINE_LIST)).json();

/** The service worker keeps what passes through it, but a first visit loads before it is there. */
export async function keepLesson(page: PageSpec): Promise<void> {
  const here = location.href;
  const images = findAll<HTMLImageElement>(document, "img").map(({ src }) => src);
  const cache = await openCache("pages");
  if (!cache || page.authoring) return;
  await Promise.allSettled([loadEditor(), new Downloads().get(page.exportKit)]);
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const kept = await addressesIn("pages");
  const absent = [here, SANDBOX, ...images, ...loaded]
    .map((address) => address.replace(/[?#].*/, ""))
    .filter((address) => address.startsWith(SITE) && !isDownload(address))
    .filter((address) => !kept.has(address));
  await Promise.allSettled([...new Set(absent)].map((address) => cache.add(address)));
}

export async function bytesUnsaved({ pages, downloads }: OfflineList): Promise<number> {
  await refreshStored();
  const kept = await addressesIn("pages");
  return [
    ...Object.entries(pages).map(([path, size]) => (kept.has(addressOfPage(path)) ? 0 : size)),
    ...downloads.map((download) => (isStored(download) ? 0 : download.size)),
  ].reduce((sum, size) => sum + size, 0);
}

export async function keepCourse(
  course: OfflineList,
  onBytes: (done: number) => void,
): Promise<void> {
  let packBytes = 0;
  const abandoned = new AbortController();
  const downloads = new Downloads(abandoned.signal, (progress) => {
    packBytes = progress?.done ?? packBytes;
    onBytes(packBytes);
  });
  await downloads.fetchAll(course.downloads).finally(() => abandoned.abort());
  await downloads.written();

  // Every page is fetched again, so that none is older than the packs just saved.
  const cache = (await openCache("pages")) as Cache;
  const kept = await addressesIn("pages");
  const queue = Object.entries(course.pages);
  const keepPages = async () => {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [path, size] = next;
      const address = addressOfPage(path);
      await cache.add(address).catch(() => cache.add(address));
      packBytes += kept.has(address) ? 0 : size;
      onBytes(packBytes);
    }
  };
  await Promise.all(Array.from({ length: PAGES_AT_ONCE }, keepPages));
  await dropAllBut("packs", course.downloads.map(addressOf));
  await dropAllBut("pages", [...Object.keys(course.pages), OFFLINE_LIST].map(addressOfPage));
}

/** Only with the whole course saved is it certain that no saved page needs the rest. */
async function dropAllBut(name: CacheName, addresses: string[]): Promise<void> {
  const cache = await openCache(name);
  const wanted = new Set(addresses);
  for (const address of await addressesIn(name)) {
    if (!wanted.has(address)) await cache?.delete(address);
  }
}
