// Keeps the pages that the reader opens, and what they load, for reading with no network.

import { findAll } from "../../dom";
import { pathOfAddress } from "../../protocol";
import { type FileList, PACK_SUFFIX, type PageSpec, SANDBOX_PAGE, type SiteFile } from "../../wire";
import { noting } from "../mishaps";
import { Downloads } from "../network/downloads";
import { isHere, refreshStored } from "../network/shelf";
import { SITE } from "../spec";
import {
  addressOf,
  COURSE_MARK,
  fetchCopy,
  fetchList,
  isCurrent,
  keepFile,
  saveCopy,
  savedCopy,
} from "./copies";

const HOME = "";

let loads: PerformanceObserver | undefined;
let turn: Promise<unknown> = Promise.resolve();

/** After a run, give the page's description: all that it takes to edit and run is then kept too. */
export function keepLesson(ran?: PageSpec): void {
  const here = location.href;
  const keep = async () => {
    const downloads = new Downloads();
    const keeper = new Keeper(await fetchList(downloads.line), downloads);
    loads?.disconnect();
    loads = new PerformanceObserver((entries) => {
      const addresses = entries.getEntries().map(({ name }) => name);
      keeper.keepFilesAt(addresses).catch(noting("keeping a file"));
    });
    loads.observe({ type: "resource", buffered: true });
    const work = [keeper.keepPage(pathOfAddress(SITE, here), Boolean(ran))];
    if (ran) {
      work.push(keeper.keepFilesAt([SITE + ran.editor]), downloads.fetchAll([ran.exportKit]));
      work.push(keeper.keepPage(SANDBOX_PAGE, true), keeper.keepPage(HOME, false));
    }
    await Promise.all(work);
  };
  turn = turn.then(keep).catch(noting("keeping the lesson"));
}

class Keeper {
  private readonly files: Map<string, SiteFile>;
  /** Keeping a file is itself a load, so each is tried once. */
  private readonly tried = new Map<SiteFile, Promise<void>>();

  constructor(
    private readonly list: FileList,
    private readonly downloads: Downloads,
  ) {
    this.files = new Map(list.files.map((file) => [file.path, file]));
  }

  async keepFilesAt(addresses: string[]): Promise<void> {
    const files = addresses
      .filter((address) => address.startsWith(SITE))
      .flatMap((address) => this.files.get(pathOfAddress(SITE, address)) ?? [])
      .filter(({ kind }) => kind !== "page");
    for (const file of files) {
      if (!this.tried.has(file)) this.tried.set(file, keepFile(file, this.downloads.line));
    }
    await Promise.all(files.map((file) => this.tried.get(file)));
  }

  /** The page is written last, so that a whole copy never gives way to one that lacks something. */
  async keepPage(path: string, withFigures: boolean): Promise<void> {
    const file = this.files.get(path) ?? this.files.get(`${path}.html`);
    if (file?.kind !== "page") return;
    const saved = await savedCopy(addressOf(file));
    const current = await isCurrent(file);
    if (current && !withFigures) return;
    const body = current ? await saved?.blob() : (await fetchCopy(file, this.downloads.line)).body;
    const html = (await body?.text()) ?? "";
    if (!current && !(await this.keepsCourseRunning(html))) return;
    await this.keepFilesAt(loadedBy(html, addressOf(file), withFigures || Boolean(saved)));
    if (!current) await saveCopy({ file, body });
  }

  /** In a saved course, a page that needs a new Python waits until the reader saves that too. */
  private async keepsCourseRunning(html: string): Promise<boolean> {
    if (!(await savedCopy(COURSE_MARK))) return true;
    await refreshStored();
    const absent = this.list.downloads.filter((each) => html.includes(each.name) && !isHere(each));
    if (absent.some(({ name }) => name.endsWith(PACK_SUFFIX))) return false;
    await this.downloads.fetchAll(absent);
    return true;
  }
}

function loadedBy(html: string, address: string, withFigures: boolean): string[] {
  const page = new DOMParser().parseFromString(html, "text/html");
  const images = withFigures ? "img[src]" : "img[src]:not([loading=lazy])";
  return findAll(page, `script[src], link[href], ${images}`).map(
    (tag) => new URL(tag.getAttribute("src") ?? tag.getAttribute("href") ?? "", address).href,
  );
}
