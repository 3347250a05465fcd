// Two faults of Material's instant navigation: it rebuilds the first page, and it leaks the others.

import { findAll } from "../dom";

interface Stream<Value> {
  subscribe(listener: (value: Value) => void): void;
  next(value: Value): void;
}

/** Material's, where the theme is Material. */
declare const document$: Stream<Document> | undefined;
declare const location$: Stream<URL>;

const CONTAINER = "[data-md-component=container]";

/** Calls the listener after each instant navigation. */
export function followNavigation(listener: () => void): void {
  if (typeof document$ !== "object") return;
  keepFirstPage();
  let container = document.querySelector(CONTAINER);
  document$.subscribe(() => {
    listener();
    if (container && !container.isConnected) takeApart(container);
    container = document.querySelector(CONTAINER);
  });
}

/**
 * Material takes the first address that it hears of for a new page, even if only the hash differs.
 * So until the reader leaves the page, the browser makes the jumps within it.
 */
function keepFirstPage(): void {
  const { pathname } = location;
  const left = new AbortController();
  const { signal } = left;
  const tellMaterial = location$.next.bind(location$);
  // A jump fires `popstate` too, and no listener of ours can come before Material's.
  location$.next = (address) => {
    if (address.pathname !== pathname) left.abort();
    if (signal.aborted) tellMaterial(address);
    // From before a reload, the history can hold places that only Material has noted.
    else if (history.state) scrollTo(0, history.state.y);
  };
  addEventListener("click", hideLink, { capture: true, signal });
  addEventListener("click", jump, { signal });
}

function linkWithinPage(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || link.pathname !== location.pathname) return;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  return opensElsewhere || !["", "_self"].includes(link.target) ? undefined : link;
}

/** Material leaves a link with a target alone. */
function hideLink(event: MouseEvent): void {
  const link = linkWithinPage(event);
  if (!link || link.target) return;
  link.target = "_self";
  setTimeout(() => link.removeAttribute("target"));
}

function jump(event: MouseEvent): void {
  const link = linkWithinPage(event);
  if (!link || event.defaultPrevented) return;
  // The link may lack the page's query, and would then load the page anew.
  event.preventDefault();
  const isSameHash = link.hash === location.hash;
  location.assign(location.pathname + location.search + (link.hash || "#"));
  // It is at this event that Material opens a closed box around the target.
  if (isSameHash) dispatchEvent(new HashChangeEvent("hashchange"));
  document.querySelector<HTMLInputElement>("#__drawer:checked")?.click();
}

/** Material never lets go of an old page's sidebars, which would hold all the rest of it. */
function takeApart(container: Element): void {
  for (const part of findAll(container, "[data-md-component], article > *")) part.remove();
}
