import { make } from "../dom";
import { type Phrase, say } from "./words";

export function button(phrase: Phrase, onclick: () => void): HTMLButtonElement {
  const element = make("button", { type: "button", onclick }, say(phrase));
  element.dataset.action = phrase;
  return element;
}

export function onAction(root: ParentNode, action: string, listener: () => void): void {
  root.querySelector(`[data-action="${action}"]`)?.addEventListener("click", listener);
}

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
