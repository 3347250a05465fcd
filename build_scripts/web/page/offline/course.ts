// Saves the whole course, for reading and running with no network.

import type { FileList, SiteFile } from "../../wire";
import { dropAllBut } from "../caches";
import { Downloads } from "../network/downloads";
import * as shelf from "../network/shelf";
import { addressOf, COURSE_MARK, isCurrent, keepFile, LIST, store } from "./copies";
import { makeRoom } from "./room";

const FILES_AT_ONCE = 4;
/** A cache takes this much for each file, beside its contents. */
const BYTES_AN_ENTRY = 2000;

export const sizeOf = ({ files, downloads }: FileList) =>
  [...files, ...downloads].reduce((sum, { size }) => sum + size, 0);

export async function unsavedOf({ files, downloads }: FileList): Promise<FileList> {
  await shelf.refreshStored();
  const current = await Promise.all(files.map(isCurrent));
  return {
    files: files.filter((_, at) => !current[at]),
    downloads: downloads.filter((download) => !shelf.isStored(download)),
  };
}

/** Pages come last, so that wherever this stops, no saved page lacks what it needs. */
export async function keepCourse(
  course: FileList,
  cancelled: AbortSignal,
  onBytes: (done: number, total: number) => void,
): Promise<void> {
  const unsaved = await unsavedOf(course);
  const total = sizeOf(unsaved);
  await makeRoom(total + (unsaved.files.length + unsaved.downloads.length) * BYTES_AN_ENTRY);

  const ended = new AbortController();
  cancelled.addEventListener("abort", () => ended.abort());
  if (cancelled.aborted) ended.abort();
  const downloads = new Downloads(ended.signal, (progress) => {
    if (progress) onBytes(progress.done, total);
  });
  let done = sizeOf({ ...unsaved, files: [] });
  async function keepAll(queue: SiteFile[]): Promise<void> {
    const keepNext = async () => {
      for (let file = queue.pop(); file; file = queue.pop()) {
        await keepFile(file, downloads.line);
        done += file.size;
        onBytes(done, total);
      }
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, keepNext));
  }
  try {
    await Promise.all([
      downloads.fetchAll(unsaved.downloads),
      ...unsaved.downloads.map((each) => downloads.whenHere(each, () => shelf.requireStored(each))),
    ]);
    await keepAll(unsaved.files.filter(({ kind }) => kind !== "page"));
    await keepAll(unsaved.files.filter(({ kind }) => kind === "page"));
  } finally {
    ended.abort();
  }
  await store(COURSE_MARK, new Response());
  // Only with the whole course saved is it certain that no saved page needs the rest.
  await dropAllBut("packs", course.downloads.map(shelf.addressOf));
  await dropAllBut("pages", [...course.files.map(addressOf), LIST, COURSE_MARK]);
}
