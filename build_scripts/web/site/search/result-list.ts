// The list of hits in the dialog. It is loaded, with the engine, when the dialog first opens.
//
// It does without dom.ts: the bundler would put shared code in one more file for every page to load.

import type { Excerpt } from "./excerpt";
import { LatestIndex, type Trouble } from "./latest-index";
import type { Hit, Search } from "./search";

type Say = (state: string, message?: string) => void;

const HITS_AT_ONCE = 12;
/** How long a query waits for news of a deploy before it goes on with the index at hand. */
const PATIENCE_MS = 700;

export class ResultList {
  readonly #root: URL;
  readonly #say: Say;
  readonly #index: LatestIndex;
  readonly #input: HTMLInputElement;
  readonly #list: HTMLElement;
  readonly #more: HTMLElement;
  #search: Search | Trouble | undefined;
  #ready: Promise<unknown> | undefined;
  #updates = 0;
  #hits: Hit[] = [];

  constructor(dialog: HTMLDialogElement, root: URL, say: Say) {
    this.#root = root;
    this.#say = say;
    this.#index = new LatestIndex(new URL(dialog.dataset.index ?? "", root));
    this.#input = dialog.querySelector("input") as HTMLInputElement;
    this.#list = dialog.querySelector("ol") as HTMLElement;
    this.#more = dialog.querySelector(".bn-search-more") as HTMLElement;
    this.#more.addEventListener("click", () => this.#showMore()?.focus());
    dialog.addEventListener("keydown", (event) => {
      // An input method uses these keys to choose among its suggestions.
      if (event.isComposing) return;
      if (event.key === "Escape") dialog.close();
      else if (event.key === "ArrowDown") this.#moveFocus(1);
      else if (event.key === "ArrowUp") this.#moveFocus(-1);
      else return;
      event.preventDefault();
    });
    this.refresh();
  }

  /** Asks the host whether the site has been deployed again. */
  refresh(): void {
    if (typeof this.#search === "string") this.#search = undefined;
    const loaded = this.#index.search().then((latest) => {
      if (latest === this.#search) return;
      this.#search = latest;
      this.#show();
    });
    const late = new Promise((resolve) => this.#search && setTimeout(resolve, PATIENCE_MS));
    this.#ready = Promise.race([loaded, late]);
  }

  async update(): Promise<void> {
    if (typeof this.#search === "string") this.refresh();
    const update = ++this.#updates;
    await this.#ready;
    // Keys that were typed while the index loaded need only one search between them.
    if (update === this.#updates) this.#show();
  }

  #show(): void {
    const search = this.#search;
    const query = this.#input.value.trim();
    const results = typeof search === "function" && query ? search(query) : undefined;
    this.#hits = results?.hits ?? [];
    this.#list.replaceChildren();
    this.#showMore();
    if (results) this.#say(results.status, results.message);
    else this.#say(typeof search === "string" ? search : "hint");
  }

  /** Returns the first link that it adds. */
  #showMore(): HTMLElement | undefined {
    const shown = this.#list.childElementCount;
    const links = this.#hits.slice(shown, shown + HITS_AT_ONCE).map((hit) => this.#link(hit));
    this.#list.append(...links.map((link) => element("li", link)));
    this.#more.hidden = this.#list.childElementCount === this.#hits.length;
    return links[0];
  }

  #link(hit: Hit): HTMLElement {
    const { title, text } = hit.describe();
    const link = element(
      "a",
      element("small", hit.page),
      element("strong", ...withMarks(title)),
      element("span", ...withMarks(text)),
    );
    link.setAttribute("href", new URL(hit.url, this.#root).href);
    return link;
  }

  #moveFocus(step: number): void {
    const stops = [this.#input, ...this.#list.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop.matches(":focus"));
    stops.at((at + step) % stops.length)?.focus();
  }
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const withMarks = (pieces: Excerpt) =>
  pieces.map(({ text, marked }) => (marked ? element("mark", text) : text));
