import { make } from "../dom";
import { type Phrase, say, type Values } from "./words";

export function button(phrase: Phrase, onclick: () => void, values?: Values): HTMLButtonElement {
  const element = make("button", { type: "button", onclick }, say(phrase, values));
  element.dataset.action = phrase;
  return element;
}

export function onAction(root: ParentNode, action: string, listener: () => void): void {
  root.querySelector(`[data-action="${action}"]`)?.addEventListener("click", listener);
}

/** Safari copies only in the instant of the tap, so it is handed the promise of the text. */
export async function copyText(text: Promise<string>): Promise<void> {
  // Firefox before 127 has no ClipboardItem, and does not mind the wait.
  if (typeof ClipboardItem !== "function") return navigator.clipboard.writeText(await text);
  const blob = text.then((contents) => new Blob([contents], { type: "text/plain" }));
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  // The text's own failure comes first, and says more than the clipboard's.
  await Promise.all([text, written]);
}

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  // In the page, so that the click can be heard.
  const link = document.body.appendChild(make("a", { href, download: name, target: "_self" }));
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
