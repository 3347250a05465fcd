// Shows in the navigation how many of each lesson's tasks are done.

import { findAll, make } from "../../dom";
import { pathOfAddress } from "../../protocol";
import { namesOf, onSaving } from "../saved";
import { SITE } from "../spec";
import { openStore } from "../store";
import { inScript } from "../words";
import { doneIn, loadOutline, PROGRESS_KINDS, standingOf } from "./outline";

export function mountMarks(left: AbortSignal): void {
  openStore().then(() => {
    onSaving([...PROGRESS_KINDS], draw, left);
    draw();
  });
}

async function draw(): Promise<void> {
  // A reader who has done nothing yet is spared the download.
  if (!PROGRESS_KINDS.some((kind) => namesOf(kind).length)) return;
  const outline = await loadOutline();
  if (!outline) return;
  for (const link of findAll<HTMLAnchorElement>(document, ".md-nav--primary a.md-nav__link")) {
    if (link.hash || !link.href.startsWith(SITE)) continue;
    const path = pathOfAddress(SITE, link.href);
    const lesson = outline.lessons.find((each) => pathOfAddress("", each.path) === path);
    // The page on show has a label in place of its link, if it has headings.
    const label = link.parentElement?.querySelector(":scope > label[for=__toc]");
    for (const entry of label ? [link, label] : [link]) {
      entry.querySelector(".ps-mark")?.remove();
      if (!lesson?.tasks.some((task) => standingOf(task) !== "taskLeft")) continue;
      const [done, all] = [doneIn(lesson), lesson.tasks.length];
      const count = inScript(`${done}/${all}`, outline.digits);
      const mark = make("span", { className: "ps-mark" }, done === all ? `✓ ${count}` : count);
      entry.firstElementChild?.after(mark);
    }
  }
}
