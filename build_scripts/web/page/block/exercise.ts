// Hints one at a time, and the mark of a solved exercise.

import { find } from "../../dom";
import { onAction } from "../actions";
import { Saved } from "../saved";

/** Returns what to call when the check passes. */
export function mountExercise(root: HTMLElement, name: string): () => void {
  onAction(root, "hint", () => {
    const hint = find(root, ".ps-hints [hidden]");
    hint.hidden = false;
    if (hint.nextElementSibling) return;
    find(root, "[data-action=hint]").parentElement?.remove();
    find(root, ".ps-solution summary").focus({ preventScroll: true });
  });
  const solved = new Saved("solved", name);
  const mark = find(root, ".ps-solved");
  mark.hidden = !solved.read();
  return () => {
    solved.write(true);
    mark.hidden = false;
  };
}
