// The search dialog. Its markup and strings are in bengali/templates/partials/search.html.

import { find, make } from "../../dom";
import type { Hit, Search } from "./engine";
import type { Excerpt } from "./excerpt";

type Status = "hint" | "loading" | "failed" | "none" | "found" | "partial";

const HITS_AT_ONCE = 12;

export function mountSearch(): void {
  const dialog = find<HTMLDialogElement>(document, ".bn-search");
  const input = find<HTMLInputElement>(dialog, "input");
  const status = find(dialog, "[role=status]");
  const list = find(dialog, "ol");
  const more = find(dialog, ".bn-search-more");
  // Resolved now, before instant navigation changes the address.
  const root = new URL(dialog.dataset.root ?? "", location.href);
  let engine: Promise<Search> | undefined;
  let hits: Hit[] = [];

  function say(state: Status): void {
    const count = hits.length.toLocaleString("bn-u-nu-beng");
    status.textContent = status.dataset[state]?.replace("#", count) ?? "";
    dialog.dataset.status = state;
  }

  function showMore(): HTMLElement | undefined {
    const shown = list.childElementCount;
    const links = hits.slice(shown, shown + HITS_AT_ONCE).map((hit) => renderHit(hit, root));
    list.append(...links.map((link) => make("li", {}, link)));
    more.hidden = list.childElementCount === hits.length;
    return links[0];
  }

  async function update(): Promise<void> {
    say(input.value.trim() ? "loading" : "hint");
    engine ??= loadEngine(new URL(dialog.dataset.index ?? "", root));
    const search = await engine.catch(console.error);
    if (!search) {
      engine = undefined;
      return say("failed");
    }
    const results = search(input.value);
    hits = results.hits;
    list.replaceChildren();
    showMore();
    if (hits.length > 0) say(results.partial ? "partial" : "found");
    else say(input.value.trim() ? "none" : "hint");
  }

  function open(): void {
    if (!dialog.open) dialog.showModal();
    input.select();
    void update();
  }

  find(document, ".bn-search-open").addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    // By position, because a Bengali layout has no K.
    if (event.code !== "KeyK" || !(event.ctrlKey || event.metaKey)) return;
    if (event.defaultPrevented || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open();
  });

  // Unlike key events, `input` also fires for pasted, dictated and composed text.
  input.addEventListener("input", update);
  more.addEventListener("click", () => showMore()?.focus());
  find(dialog, "form").addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    if (dialog.open) list.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    const leaves = target instanceof Element && target.closest("a, .bn-search-close");
    if (leaves || target === dialog) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    // An input method uses these keys to choose among its suggestions.
    if (event.isComposing) return;
    if (event.key === "Escape") dialog.close();
    else if (event.key === "ArrowDown") moveFocus([input, ...list.querySelectorAll("a")], 1);
    else if (event.key === "ArrowUp") moveFocus([input, ...list.querySelectorAll("a")], -1);
    else return;
    event.preventDefault();
  });
}

async function loadEngine(url: URL): Promise<Search> {
  const [{ createSearch }, response] = await Promise.all([import("./engine"), fetch(url)]);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return createSearch(await response.json());
}

function moveFocus(stops: HTMLElement[], step: number): void {
  const at = stops.findIndex((stop) => stop.matches(":focus"));
  stops.at((at + step) % stops.length)?.focus();
}

function renderHit(hit: Hit, root: URL): HTMLElement {
  const { title, text } = hit.describe();
  const link = make(
    "a",
    {},
    make("small", {}, hit.page),
    make("strong", {}, ...renderExcerpt(title)),
    make("span", {}, ...renderExcerpt(text)),
  );
  link.href = new URL(hit.url, root).href;
  return link;
}

function renderExcerpt(pieces: Excerpt): (Node | string)[] {
  return pieces.map(({ text, marked }) => (marked ? make("mark", {}, text) : text));
}
