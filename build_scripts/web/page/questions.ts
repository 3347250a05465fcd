// Remembers answers and ticks. Each answer's explanation shows by CSS alone.

import { find, findAll } from "../dom";
import { chosenIn, Saved } from "./saved";
import { say } from "./words";

export function mountQuestions(left: AbortSignal): void {
  for (const quiz of findAll(document, "[data-quiz]")) {
    const mount = quiz.querySelector("[type=checkbox]") ? mountSeveral : mountSingle;
    mount(quiz, findAll<HTMLInputElement>(quiz, "input"), left);
  }
  for (const box of findAll<HTMLInputElement>(document, "[data-tick]")) {
    const saved = new Saved("tick", box.dataset.tick as string);
    saved.follow(() => Object.assign(box, { checked: saved.read() ?? false }), left);
    box.onchange = () => saved.write(box.checked || undefined);
  }
}

function mountSingle(quiz: HTMLElement, choices: HTMLInputElement[], left: AbortSignal): void {
  const saved = new Saved("answer", quiz.dataset.quiz as string);
  for (const [at, choice] of choices.entries()) {
    saved.follow(() => Object.assign(choice, { checked: saved.read() === at }), left);
    choice.onchange = () => saved.write(at);
  }
}

function mountSeveral(quiz: HTMLElement, choices: HTMLInputElement[], left: AbortSignal): void {
  const id = quiz.dataset.quiz as string;
  const saved = new Saved("answers", id);
  const isRight = (choice: HTMLElement) => choice.parentElement?.dataset.correct === "true";
  function show(): void {
    const chosen = chosenIn(id, true);
    for (const [at, choice] of choices.entries()) choice.checked = chosen.includes(at);
    const ticked = choices.filter(({ checked }) => checked);
    const isWhole = ticked.length === choices.filter(isRight).length;
    const verdict = !ticked.every(isRight) ? "someWrong" : isWhole ? "allRight" : "moreRight";
    quiz.dataset.verdict = ticked.length ? verdict : "";
    find(quiz, "[role=status]").textContent = ticked.length ? say(verdict) : "";
  }
  saved.follow(show, left);
  new Saved("answer", id).follow(show, left);
  quiz.onchange = () => saved.write(choices.flatMap(({ checked }, at) => (checked ? [at] : [])));
}
