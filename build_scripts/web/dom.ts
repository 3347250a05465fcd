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

/** Scrolls a box, and not the page, so that what lies `top` pixels into it is in the middle. */
export function centre(box: Element, top: number): void {
  box.scrollTo(0, top - box.clientHeight / 2);
}
