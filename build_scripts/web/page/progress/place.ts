// Remembers the section that the reader was last in, and offers the way back to it.

import { findAll, make } from "../../dom";
import { Saved } from "../saved";
import { SITE } from "../spec";
import { say } from "../words";

const RESTED_MS = 1000;

const lastPlace = () => new Saved("place", "last");

const titleOf = (heading?: HTMLElement) =>
  [...(heading?.childNodes ?? [])]
    .filter((part) => !(part instanceof Element && part.matches(".headerlink")))
    .map((part) => part.textContent)
    .join("");

export function followReading(left: AbortSignal): void {
  if (!document.querySelector(".ps-facts") || document.querySelector(".ps-alone")) return;
  const page = (location.origin + location.pathname).slice(SITE.length);
  const [top, ...sections] = findAll(document, "article :is(h1, h2[id], h3[id])");
  let timer: ReturnType<typeof setTimeout>;

  function remember(): void {
    const section = sections.findLast((heading) => {
      const { top, height } = heading.getBoundingClientRect();
      return height > 0 && top < innerHeight / 2;
    });
    const path = section ? `${page}#${encodeURIComponent(section.id)}` : page;
    const title = [top, section].map(titleOf).filter(Boolean).join(" › ");
    if (lastPlace().read()?.path !== path) lastPlace().write({ path, title });
  }

  function rememberSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(remember, RESTED_MS);
  }

  addEventListener("scroll", rememberSoon, { signal: left, passive: true });
  left.addEventListener("abort", () => clearTimeout(timer));
  remember();
}

export function mountContinue(box: HTMLElement, left: AbortSignal): void {
  const saved = lastPlace();
  saved.follow(() => {
    const place = saved.read();
    box.hidden = !place;
    if (!place) return;
    const text = say("continueAt", { place: place.title });
    box.replaceChildren(make("a", { href: SITE + place.path }, text));
  }, left);
}
