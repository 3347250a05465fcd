// The course's lessons and tasks, and how far the reader has come with each.

import { type LessonOutline, OUTLINE, type Outline, type Task } from "../../wire";
import { noting } from "../mishaps";
import { chosenIn, Saved } from "../saved";
import { SITE } from "../spec";
import { followRenamings } from "../work/records";

export const PROGRESS_KINDS = ["solved", "answer", "answers"] as const;

export type Standing = "taskDone" | "taskLeft" | "taskWrong";

let loading: Promise<Outline | undefined> | undefined;

async function fetchOutline(): Promise<Outline> {
  const response = await fetch(SITE + OUTLINE);
  if (!response.ok) throw new Error(`${OUTLINE}: HTTP ${response.status}`);
  const outline: Outline = await response.json();
  await followRenamings(outline.renamed);
  return outline;
}

/** Undefined if it cannot be had just now. */
export function loadOutline(): Promise<Outline | undefined> {
  loading ??= fetchOutline().catch((error) => {
    loading = undefined;
    return noting("fetching the outline")(error);
  });
  return loading;
}

export const isRight = ({ right = [] }: Task, chosen: number[]) =>
  chosen.length === right.length && right.every((place) => chosen.includes(place));

export function standingOf(task: Task): Standing {
  if (!task.right) return new Saved("solved", task.name).read() ? "taskDone" : "taskLeft";
  const chosen = chosenIn(task.name, task.right.length > 1);
  if (!chosen.length) return "taskLeft";
  return isRight(task, chosen) ? "taskDone" : "taskWrong";
}

export const doneIn = ({ tasks }: Pick<LessonOutline, "tasks">) =>
  tasks.filter((task) => standingOf(task) === "taskDone").length;
