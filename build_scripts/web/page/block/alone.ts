// One block by itself: on a projector, or at its own address, which another site can frame.

import { find, findAll, make } from "../../dom";
import { button, copyText, onAction } from "../actions";
import { noting } from "../mishaps";
import { say } from "../words";
import type { Notes } from "./notes";

const PARAMETER = "block";

export function mountAlone(root: HTMLElement, notes: Notes, left: AbortSignal): void {
  const lesson = location.origin + location.pathname;
  const name = root.dataset.block as string;
  const address = `${lesson}?${PARAMETER}=${encodeURIComponent(name).replaceAll("%2F", "/")}`;
  // Material's instant navigation leaves a link with a target alone.
  const link = (href: string, text: string) => make("a", { href, target: "_blank" }, text);

  async function copyEmbed(): Promise<void> {
    const frame = make("iframe", { src: address, title: name, width: "100%", height: "640" });
    try {
      await copyText(Promise.resolve(frame.outerHTML));
      notes.show("export", say("embedCopied"));
    } catch (error) {
      noting("copying the frame's HTML")(error);
      notes.show("export", say("embedByHand", { html: frame.outerHTML }));
    }
  }

  function fillScreen(): void {
    const closed = new AbortController();
    const close = () => closed.abort();
    const closer = button("close", close);
    const bar = [link(address, say("ownAddress")), button("copyEmbed", copyEmbed), closer];
    const putBack = setApart(root, bar);
    const options = { signal: closed.signal };
    closed.signal.addEventListener("abort", () => {
      putBack();
      if (document.fullscreenElement)
        document.exitFullscreen().catch(noting("leaving full screen"));
      root.scrollIntoView({ block: "center" });
      find(root, "[data-action=fillScreen]").focus({ preventScroll: true });
    });
    left.addEventListener("abort", close, options);
    addEventListener("popstate", close, options);
    addEventListener("fullscreenchange", () => document.fullscreenElement || close(), options);
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape" && !event.defaultPrevented) close();
    };
    root.addEventListener("keydown", onKey, options);
    // An iPhone has no full screen, and the block then fills the window.
    document.documentElement.requestFullscreen?.().catch(noting("entering full screen"));
    closer.focus();
  }

  onAction(root, "fillScreen", fillScreen);
  const isAsked = new URLSearchParams(location.search).get(PARAMETER) === name;
  if (isAsked && !document.querySelector(".ps-alone")) {
    left.addEventListener("abort", setApart(root, [link(lesson, say("wholeLesson"))]));
  }
}

/** It may be in a closed box, or in a tab that is not on show. */
export function openBoxesAround(element: HTMLElement): void {
  for (let box: HTMLElement | null = element; box; box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    if (!box.matches(".tabbed-block")) continue;
    const tabs = findAll<HTMLInputElement>(box.closest(".tabbed-set") as Element, ":scope > input");
    tabs[[...(box.parentElement as Element).children].indexOf(box)].checked = true;
  }
}

/** Returns what undoes it. */
function setApart(root: HTMLElement, actions: HTMLElement[]): () => void {
  const bar = make("div", { className: "ps-bar ps-alone-bar" }, ...actions);
  openBoxesAround(root);
  root.prepend(bar);
  root.classList.add("ps-alone");
  document.documentElement.classList.add("ps-has-alone");
  return () => {
    bar.remove();
    root.classList.remove("ps-alone");
    document.documentElement.classList.remove("ps-has-alone");
  };
}
