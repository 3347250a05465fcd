// Shows what the site keeps on this device, saves the whole course, and clears it.

import { make } from "../dom";
import type { OfflineList } from "../wire";
import { button } from "./actions";
import { type CacheName, clearCaches, openCache } from "./caches";
import { noting, report } from "./mishaps";
import { bytesUnsaved, courseList, keepCourse } from "./offline";
import { savedSnapshot } from "./python/snapshots";
import { megabytes, say } from "./words";

async function bytesIn(name: CacheName): Promise<number> {
  const responses = (await (await openCache(name))?.matchAll()) ?? [];
  const blobs = await Promise.all(responses.map((response) => response.blob()));
  return blobs.reduce((sum, { size }) => sum + size, 0);
}

export function mountStoragePanel(panel: HTMLDetailsElement, onChange: () => void): void {
  const usage = make("p");
  const status = make("p");
  const bar = make("progress", { hidden: true });
  const save = Object.assign(button("saveCourse", saveCourse), { hidden: true });
  const clear = button("clear", () => clearCaches().then(refresh));
  let course: OfflineList | undefined;
  status.setAttribute("role", "status");
  panel.append(usage, make("div", { className: "ps-bar" }, save, clear), bar, status);
  panel.addEventListener("toggle", () => panel.open && bar.hidden && refresh());

  async function refresh(): Promise<number | undefined> {
    if (!navigator.serviceWorker || !(await openCache("packs"))) {
      clear.hidden = true;
      status.textContent = say("noStorage");
      return;
    }
    const files = megabytes((await bytesIn("packs")) + (await bytesIn("pages")));
    const snapshot = megabytes((await savedSnapshot())?.size ?? 0);
    usage.textContent = say("stored", { files, snapshot });
    course = await courseList().catch(noting("listing the course"));
    const unsaved = course && (await bytesUnsaved(course));
    bar.max = unsaved || 1;
    save.hidden = !unsaved;
    save.textContent = say("saveCourse", { size: megabytes(unsaved ?? 0) });
    bar.setAttribute("aria-label", save.textContent);
    status.textContent = unsaved === 0 ? say("courseSaved") : "";
    onChange();
    return unsaved;
  }

  async function saveCourse(): Promise<void> {
    if (!course || !bar.hidden) return;
    Object.assign(bar, { hidden: false, value: 0 });
    const showBytes = (value: number) => Object.assign(bar, { value });
    // The reader is told by what is still unsaved.
    await keepCourse(course, showBytes).catch((error) => report("saving the course", error));
    bar.hidden = true;
    if ((await refresh()) !== 0) status.textContent = say("courseNotSaved");
  }
}
