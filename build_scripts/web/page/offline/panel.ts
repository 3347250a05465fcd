// Shows what the site keeps on this device, saves the whole course, and clears it.

import { make } from "../../dom";
import type { FileList } from "../../wire";
import { button } from "../actions";
import { CACHES, type CacheName, dropAllBut, openCache } from "../caches";
import { noting, report } from "../mishaps";
import { Line } from "../network/line";
import { savedSnapshot } from "../python/snapshots";
import { askToPersist } from "../store";
import { Trouble } from "../trouble";
import { megabytes, type Phrase, say } from "../words";
import { COURSE_MARK, fetchList, LIST, savedCopy } from "./copies";
import { keepCourse, sizeOf, unsavedOf } from "./course";

const LIST_PATIENCE_MS = 5000;

/** A save goes on while the reader moves between lessons, so it belongs to no one panel. */
let saving: { cancel: AbortController; done: number; total: number } | undefined;
const news = new EventTarget();

async function saveCourse(): Promise<void> {
  if (saving) return;
  const save = { cancel: new AbortController(), done: 0, total: 0 };
  const tell = () => news.dispatchEvent(new Event("progress"));
  let failure: Phrase | undefined;
  saving = save;
  tell();
  askToPersist();
  try {
    const { signal } = save.cancel;
    await keepCourse(await fetchList(new Line(signal)), signal, (done, total) => {
      Object.assign(save, { done, total });
      tell();
    });
  } catch (error) {
    const { reason } = Trouble.of(error);
    if (reason !== "stopped") report("saving the course", error);
    failure = reason === "network" ? "courseNotSaved" : reason;
  }
  saving = undefined;
  news.dispatchEvent(new CustomEvent("end", { detail: failure }));
}

async function bytesIn(name: CacheName): Promise<number> {
  const responses = (await (await openCache(name))?.matchAll()) ?? [];
  const blobs = await Promise.all(responses.map((response) => response.blob()));
  return blobs.reduce((sum, { size }) => sum + size, 0);
}

async function latestList(): Promise<FileList | undefined> {
  const line = new Line(AbortSignal.timeout(LIST_PATIENCE_MS));
  const fetched = await fetchList(line).catch(noting("listing the course"));
  return fetched ?? (await savedCopy(LIST))?.json();
}

export function mountStoragePanel(
  panel: HTMLDetailsElement,
  onChange: () => void,
  signal: AbortSignal,
): void {
  const usage = make("p");
  const status = make("p", { role: "status" });
  const count = make("p");
  const bar = make("progress", { hidden: true });
  const hidden = (element: HTMLElement) => Object.assign(element, { hidden: true });
  const save = hidden(button("saveCourse", saveCourse));
  const cancel = hidden(button("cancel", () => saving?.cancel.abort()));
  const clear = button("clear", async () => {
    for (const name of CACHES) await dropAllBut(name);
    await refresh();
  });
  const buttons = make("div", { className: "ps-bar" }, save, cancel, clear);
  panel.append(usage, buttons, bar, count, status, make("p", {}, say("sevenDays")));
  panel.addEventListener("toggle", () => panel.open && (saving ? showProgress() : refresh()));
  news.addEventListener("progress", showProgress, { signal });
  news.addEventListener("end", (event) => refresh((event as CustomEvent).detail), { signal });

  function showProgress(): void {
    const hadFocus = document.activeElement === save;
    bar.hidden = cancel.hidden = !saving;
    save.hidden = true;
    clear.hidden = Boolean(saving);
    if (hadFocus) cancel.focus();
    status.textContent = "";
    const { done = 0, total = 0 } = saving ?? {};
    Object.assign(bar, { value: done, max: total || 1 });
    count.textContent = total
      ? say("progress", { done: megabytes(done), total: megabytes(total) })
      : "";
  }

  async function refresh(failure?: Phrase): Promise<void> {
    if (!navigator.serviceWorker || !(await openCache("packs"))) {
      clear.hidden = true;
      status.textContent = say("noStorage");
      return;
    }
    showProgress();
    if (failure) status.textContent = say(failure);
    const files = megabytes((await bytesIn("packs")) + (await bytesIn("pages")));
    const snapshot = megabytes((await savedSnapshot())?.size ?? 0);
    usage.textContent = say("stored", { files, snapshot });
    const course = await latestList();
    const unsaved = course && sizeOf(await unsavedOf(course));
    const wasSaved = await savedCopy(COURSE_MARK);
    if (saving) return;
    save.hidden = !unsaved;
    save.textContent = say("saveCourse", { size: megabytes(unsaved ?? 0) });
    bar.setAttribute("aria-label", save.textContent);
    if (unsaved === 0) status.textContent = say("courseSaved");
    else if (wasSaved && !failure) status.textContent = say("courseOutdated");
    onChange();
  }
}
