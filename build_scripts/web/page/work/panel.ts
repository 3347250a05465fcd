// The two buttons that save a reader's work to a file, and load one.

import { find } from "../../dom";
import type { Outline } from "../../wire";
import { onAction, saveFile } from "../actions";
import { noting } from "../mishaps";
import { isRight, loadOutline } from "../progress/outline";
import { openStore } from "../store";
import { megabytes, say } from "../words";
import { parsed, Refusal, type WorkFile, written } from "./file";
import { addRecords, allRecords, followRenamings } from "./records";

const MAX_BYTES = 20e6;

export function mountWork(panel: HTMLElement): void {
  const status = find(panel, "[role=status]");
  const field = find<HTMLInputElement>(panel, "input");
  onAction(panel, "save-work", async () => {
    const [outline] = await Promise.all([loadOutline(), openStore()]);
    const records = allRecords();
    status.textContent = records.length ? "" : say("noWork");
    const work = { course: outline?.name ?? "", records };
    const day = new Date().toLocaleDateString("sv");
    if (records.length) saveFile(`pathshala-work-${day}.json`, new Blob([written(work)]));
  });
  field.onchange = async () => {
    const [file] = field.files ?? [];
    status.textContent = "";
    if (file) status.textContent = await load(file);
    field.value = ""; // So that choosing the same file again counts as a change.
  };
}

/** Resolves with what to tell the reader. */
async function load(file: File): Promise<string> {
  if (file.size > MAX_BYTES) {
    return say("tooLarge", { size: megabytes(file.size), limit: MAX_BYTES / 1e6 });
  }
  let work: WorkFile;
  try {
    work = parsed(await file.text());
  } catch (error) {
    noting("reading a work file")(error);
    return say(error instanceof Refusal ? error.message : "unreadable");
  }
  const [outline] = await Promise.all([loadOutline(), openStore()]);
  if (!outline) return say("noOutline");
  if (!belongsTo(outline, work)) return say("workOfOtherCourse", { name: work.course });
  const tasks = outline.lessons.flatMap((lesson) => lesson.tasks);
  const { conflicts, isStored } = await addRecords(work.records, (question, chosen) =>
    tasks.some((task) => task.name === question && isRight(task, chosen)),
  );
  await followRenamings(outline.renamed);
  if (!isStored) return say("workNotKept");
  return `${say("workLoaded")} ${conflicts ? say("workInDrafts", { count: conflicts }) : ""}`;
}

/** A course may have changed its name since. */
function belongsTo({ name, blocks, lessons, renamed }: Outline, work: WorkFile): boolean {
  const tasks = lessons.flatMap((lesson) => lesson.tasks.map((task) => task.name));
  const ours = new Set([...blocks, ...tasks, ...Object.keys(renamed)]);
  return work.course === name || work.records.some((record) => ours.has(record.name));
}
