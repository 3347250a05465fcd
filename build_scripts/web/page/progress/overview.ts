// The progress page: each lesson's tasks, done and left, and the questions to try again.

import { find, make } from "../../dom";
import type { LessonOutline, Task } from "../../wire";
import { onSaving } from "../saved";
import { SITE } from "../spec";
import { openStore } from "../store";
import { say } from "../words";
import { mountWork } from "../work/panel";
import { doneIn, loadOutline, PROGRESS_KINDS, standingOf } from "./outline";

export async function mountOverview(panel: HTMLElement, left: AbortSignal): Promise<void> {
  const list = find(panel, ".ps-lessons");
  mountWork(find(panel, ".ps-work"));
  const [outline] = await Promise.all([loadOutline(), openStore()]);
  if (!outline) return list.replaceChildren(make("p", {}, say("noOutline")));
  const { lessons } = outline;
  const boxes = new Map(
    lessons.map((lesson) => [lesson, make("details", { className: "ps-lesson" })]),
  );

  function draw(): void {
    const tasks = lessons.flatMap((lesson) => lesson.tasks);
    const total = make("p", {}, say("tasksDone", { done: doneIn({ tasks }), all: tasks.length }));
    const wrong = lessons.flatMap((lesson) =>
      lesson.tasks
        .filter((task) => standingOf(task) === "taskWrong")
        .map((task) => row(lesson, task)),
    );
    const again = [
      make("h2", {}, say("tryAgain")),
      make("ul", { className: "ps-tasks" }, ...wrong),
    ];
    for (const [lesson, box] of boxes) box.replaceChildren(...partsOf(lesson));
    list.replaceChildren(total, ...boxes.values(), ...(wrong.length ? again : []));
  }

  const begun = lessons.find((lesson) => doneIn(lesson) < lesson.tasks.length);
  if (begun) Object.assign(boxes.get(begun) as HTMLElement, { open: true });
  onSaving([...PROGRESS_KINDS], draw, left);
  draw();
}

function partsOf(lesson: LessonOutline): HTMLElement[] {
  const { title, path, minutes, tasks } = lesson;
  const [done, all] = [doneIn(lesson), tasks.length];
  const bar = make("progress", { value: done, max: all || 1 });
  bar.setAttribute("aria-label", say("tasksDone", { done, all }));
  const count = make("span", { className: "ps-mark" }, say("doneOfAll", { done, all }));
  const length = minutes ? ` · ${say("lessonMinutes", { count: minutes })}` : "";
  return [
    make("summary", {}, make("span", {}, title), ...(all ? [count, bar] : [])),
    make("p", {}, make("a", { href: SITE + path }, say("openLesson")), length),
    make("ul", { className: "ps-tasks" }, ...tasks.map((task) => row(lesson, task))),
  ];
}

function row({ path }: LessonOutline, task: Task): HTMLElement {
  const standing = standingOf(task);
  const link = make("a", { href: `${SITE}${path}#${encodeURIComponent(task.anchor)}` }, task.title);
  const item = make("li", {}, link, make("span", {}, say(standing)));
  item.dataset.standing = standing;
  return item;
}
