// Keeps a lesson, or the whole course, for reading and running with no network.

import { findAll } from "../dom";
import { ASSETS, type Download } from "../protocol";
import { loadEditor } from "./block/listing";
import { addressesIn, type CacheName, openCache } from "./caches";
import { Downloads, isStored, refreshStored } from "./python/downloads";
import { SANDBOX } from "./python/sandbox";
import { addressOf } from "./python/transfer";
import { type PageSpec, SITE } from "./spec";

/** offline.json, from publish.py. */
export interface Course {
  pages: Record<string, number>;
  downloads: Download[];
}

const PAGES_AT_ONCE = 4;

const addressOfPage = (path: string) => new URL(encodeURI(path), SITE).href;

export const courseList = async (): Promise<Course> =>
  (await fetch(`${SITE}${ASSETS}offline.json`)).json();

/** The service worker keeps what passes through it, but a first visit loads before it is there. */
export async function keepLesson(page: PageSpec): Promise<void> {
  const here = location.href;
  const images = findAll<HTMLImageElement>(document, "img").map(({ src }) => src);
  const cache = await openCache("pages");
  if (!cache || page.authoring) return;
  await Promise.allSettled([loadEditor(), new Downloads().get(page.kit)]);
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const kept = await addressesIn("pages");
  const absent = [here, SANDBOX, ...images, ...loaded]
    .map((address) => address.replace(/[?#].*/, ""))
    .filter((address) => address.startsWith(SITE) && !/\.(pack|data)$/.test(address))
    .filter((address) => !kept.has(address));
  await Promise.allSettled([...new Set(absent)].map((address) => cache.add(address)));
}

export async function bytesUnsaved({ pages, downloads }: Course): Promise<number> {
  await refreshStored();
  const kept = await addressesIn("pages");
  return [
    ...Object.entries(pages).map(([path, size]) => (kept.has(addressOfPage(path)) ? 0 : size)),
    ...downloads.map((download) => (isStored(download) ? 0 : download.size)),
  ].reduce((sum, size) => sum + size, 0);
}

export async function keepCourse(course: Course, onBytes: (done: number) => void): Promise<void> {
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
      const address = addressOfPage(next[0]);
      await cache.add(address).catch(() => cache.add(address));
      packBytes += kept.has(address) ? 0 : next[1];
      onBytes(packBytes);
    }
  };
  await Promise.all(Array.from({ length: PAGES_AT_ONCE }, keepPages));
  await dropAllBut("packs", course.downloads.map(addressOf));
  await dropAllBut(
    "pages",
    [...Object.keys(course.pages), `${ASSETS}offline.json`].map(addressOfPage),
  );
}

/** Only with the whole course saved is it certain that no saved page needs the rest. */
async function dropAllBut(name: CacheName, addresses: string[]): Promise<void> {
  const cache = await openCache(name);
  const wanted = new Set(addresses);
  for (const address of await addressesIn(name)) {
    if (!wanted.has(address)) await cache?.delete(address);
  }
}
