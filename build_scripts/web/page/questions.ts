// Remembers answers and ticks. The questions themselves work by CSS alone.

import { findAll } from "../dom";
import { Saved } from "./saved";

export function mountQuestions(left: AbortSignal): void {
  for (const quiz of findAll(document, "[data-quiz]")) {
    const saved = new Saved("answer", quiz.dataset.quiz as string);
    for (const [at, choice] of findAll<HTMLInputElement>(quiz, "input").entries()) {
      saved.follow(() => Object.assign(choice, { checked: saved.read() === at }), left);
      choice.onchange = () => saved.write(at);
    }
  }
  for (const box of findAll<HTMLInputElement>(document, "[data-tick]")) {
    const saved = new Saved("tick", box.dataset.tick as string);
    saved.follow(() => Object.assign(box, { checked: saved.read() ?? false }), left);
    box.onchange = () => saved.write(box.checked || undefined);
  }
}
