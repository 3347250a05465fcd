import { type Phrase, say } from "./words";

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** For what the build always writes. */
export const find = <Found = HTMLElement>(root: ParentNode, selector: string) =>
  root.querySelector(selector) as Found;

export const findAll = <Found = HTMLElement>(root: ParentNode, selector: string) =>
  [...root.querySelectorAll(selector)] as Found[];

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
