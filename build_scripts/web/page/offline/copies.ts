// The saved copies of the site's files. Nothing is saved unless it is what the build listed.

import { addressOfPath, FROM_NETWORK, SAVED, stampOf } from "../../protocol";
import { ASSETS, FILE_LIST, type FileList, type SiteFile } from "../../wire";
import { openCache } from "../caches";
import { noting } from "../mishaps";
import type { Attempt, Line } from "../network/line";
import { hasHash } from "../network/shelf";
import { SITE } from "../spec";
import { Trouble } from "../trouble";

export const LIST = SITE + FILE_LIST;
/** Present once the whole course has been saved. */
export const COURSE_MARK = `${SITE + ASSETS}course-saved`;

export interface Copy {
  file: SiteFile;
  /** Undefined for a file that the host keeps to itself, as some do with their settings. */
  body?: Blob;
}

export const addressOf = ({ path }: SiteFile) => addressOfPath(SITE, path);

export async function savedCopy(address: string): Promise<Response | undefined> {
  return (await openCache("pages"))?.match(address, { ignoreVary: true });
}

export async function store(address: string, response: Response): Promise<void> {
  try {
    await ((await openCache("pages")) as Cache).put(address, response);
  } catch (error) {
    throw new Trouble("noRoom", error);
  }
}

export async function isCurrent(file: SiteFile): Promise<boolean> {
  return (await savedCopy(addressOf(file)))?.headers.get(SAVED.hash) === file.hash;
}

async function bodyOf(response: Response, attempt: Attempt): Promise<Blob> {
  const chunks = [];
  for await (const chunk of attempt.chunksOf(response)) chunks.push(chunk);
  return new Blob(chunks, { type: response.headers.get("content-type") ?? "" });
}

/** What the site has now. It is kept, so that the panel knows of it offline too. */
export function fetchList(line: Line): Promise<FileList> {
  return line.keepTrying(LIST, async (attempt) => {
    const response = await attempt.fetch(LIST, { cache: "no-cache", headers: FROM_NETWORK });
    const text = await (await bodyOf(response, attempt)).text();
    let list: FileList;
    try {
      list = JSON.parse(text);
    } catch (error) {
      throw new Trouble("hostFault", error);
    }
    await store(LIST, new Response(text)).catch(noting("storing the list of files"));
    return list;
  });
}

export function fetchCopy(file: SiteFile, line: Line): Promise<Copy> {
  return line.keepTrying(file.path, async (attempt) => {
    // The browser has usually just loaded it.
    const cache = attempt.isFirst ? "force-cache" : "reload";
    const response = await attempt.fetch(addressOf(file), { cache, headers: FROM_NETWORK });
    if (file.kind === "other" && [403, 404].includes(response.status) && !attempt.isFirst) {
      return { file };
    }
    const body = await bodyOf(response, attempt);
    // Some hosts rewrite pages, so a page is known by its stamp.
    const isListed =
      file.kind === "page"
        ? stampOf(await body.text()) === file.hash
        : await hasHash(new Uint8Array(await body.arrayBuffer()), file.hash);
    if (!isListed) throw new Trouble("hostFault", `${file.path} is not the file that was listed`);
    attempt.progress();
    return { file, body };
  });
}

/** As a new response, since a browser will not open a page from one that was redirected. */
export async function saveCopy({ file, body }: Copy): Promise<void> {
  const headers = new Headers({ [SAVED.hash]: file.hash, [SAVED.kind]: file.kind });
  if (file.title) headers.set(SAVED.title, encodeURIComponent(file.title));
  await store(addressOf(file), new Response(body, { status: body ? 200 : 404, headers }));
}

export async function keepFile(file: SiteFile, line: Line): Promise<void> {
  if (!(await isCurrent(file))) await saveCopy(await fetchCopy(file, line));
}
