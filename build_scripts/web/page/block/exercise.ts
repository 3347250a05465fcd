// Hints one at a time, and the mark of a solved exercise.

import { find } from "../../dom";
import { onAction } from "../actions";
import { Saved } from "../saved";
import { say } from "../words";
import type { Source } from "./source";

/** Returns what to call with code that has passed the check. */
export function mountExercise(
  root: HTMLElement,
  name: string,
  source: Source,
  left: AbortSignal,
): (code: string) => void {
  onAction(root, "hint", () => {
    const hint = find(root, ".ps-hints [hidden]");
    hint.hidden = false;
    if (hint.nextElementSibling) return;
    find(root, "[data-action=hint]").parentElement?.remove();
    find(root, ".ps-solution summary").focus({ preventScroll: true });
  });
  const solved = new Saved("solved", name);
  const solution = new Saved("solution", name);
  const mark = find(root, ".ps-solved");
  const tick = mark.textContent;
  function showMark(): void {
    const isThisCode = solution.read() === source.code;
    mark.hidden = !solved.read();
    mark.textContent = isThisCode ? tick : say("solvedEarlier");
    mark.classList.toggle("ps-earlier", !isThisCode);
  }
  solved.follow(showMark, left);
  solution.follow(showMark, left);
  source.onChange(showMark);
  return (code) => {
    solution.write(code);
    solved.write(true);
  };
}
