// Opens and closes the search dialog, whose markup is in bengali/templates/partials/search.html.
// Every page loads this file, so the rest of search waits until the dialog opens.

import { find } from "../../dom";
import type { ResultList } from "./result-list";

/** The markup has the words for these, since they are said when nothing more has arrived. */
export type Notice = "hint" | "loading" | "failed" | "stale" | "unavailable" | "unstarted";

export function mountSearch(): void {
  const dialog = find<HTMLDialogElement>(document, ".bn-search");
  const input = find<HTMLInputElement>(dialog, "input");
  const status = find(dialog, "[role=status]");
  // Resolved now, before instant navigation changes the address.
  const root = new URL(dialog.dataset.root ?? "", location.href);
  let results: ResultList | undefined;

  function say(state: string, message = status.dataset[state] ?? ""): void {
    status.textContent = message;
    dialog.dataset.status = state;
  }

  async function update(): Promise<void> {
    say(input.value.trim() ? "loading" : "hint");
    const loaded = await import("./result-list").catch(console.error);
    if (!loaded) return say(await whyNotLoaded());
    results ??= new loaded.ResultList(dialog, root, say);
    await results.update();
  }

  function open(): void {
    if (!dialog.open) dialog.showModal();
    input.select();
    results?.refresh();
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
  find(dialog, "form").addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    if (dialog.open) dialog.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    const leaves = target instanceof Element && target.closest("a, .bn-search-close");
    if (leaves || target === dialog) dialog.close();
  });
}

/** A failed import has no status, so ask the host for this script, which lies in the same folder. */
async function whyNotLoaded(): Promise<Notice> {
  // The service worker has no saved answer to a HEAD.
  const request = fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  const answer = await request.catch(console.error);
  if (!answer) return "failed";
  // A browser may remember a failed import until the page is loaded again.
  return answer.status === 404 ? "stale" : "unstarted";
}
