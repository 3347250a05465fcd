// Keeps a search over the newest index that the host will give.

import type { Notice } from "./dialog";
import { createSearch, type Search } from "./search";
import type { Index } from "./sections";

/** The host is out of reach; it has moved on from this page; it answers, but not with an index. */
export type Trouble = Extract<Notice, "failed" | "stale" | "unavailable">;

/** As in bengali/search.py. */
const INDEX_FORMAT = 1;

export class LatestIndex {
  readonly #url: URL;
  #built: { source: string; search: Promise<Search> } | undefined;
  #working: Search | undefined;

  constructor(url: URL) {
    this.#url = url;
  }

  /** An unchanged index gives the same search, and so does a host that is down. */
  async search(): Promise<Search | Trouble> {
    let outcome = await this.#download("no-cache");
    // A cached maintenance page can be newer than the index, and would pass every revalidation.
    if (outcome === "unavailable") outcome = await this.#download("reload");
    if (typeof outcome === "function") this.#working = outcome;
    if (outcome === "stale") this.#working = undefined;
    return this.#working ?? outcome;
  }

  async #download(cache: RequestCache): Promise<Search | Trouble> {
    let source: string;
    try {
      const answer = await fetch(this.#url, { cache });
      if (!answer.ok) {
        console.error(`${this.#url}: ${answer.status}`);
        return answer.status === 404 || answer.status === 410 ? "stale" : "unavailable";
      }
      source = await answer.text();
    } catch (cause) {
      console.error(new Error(`${this.#url} could not be downloaded`, { cause }));
      return "failed";
    }
    return this.#read(source);
  }

  async #read(source: string): Promise<Search | Trouble> {
    try {
      if (source !== this.#built?.source) {
        const index: Index = JSON.parse(source);
        if (index.pages && index.format !== INDEX_FORMAT) return "stale";
        this.#built = { source, search: createSearch(index) };
      }
      return await this.#built.search;
    } catch (cause) {
      console.error(new Error(`${this.#url} is not a search index`, { cause }));
      return "unavailable";
    }
  }
}
