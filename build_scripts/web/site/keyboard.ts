// Keyboard faults of Material's pages.

/** Material leaves the page on a stray letter, which WCAG 2.1.4 forbids. It listens on `window`. */
export function dropLetterShortcuts(): void {
  document.addEventListener("keydown", (event) => {
    const plain = !event.ctrlKey && !event.metaKey;
    if (plain && ["n", "p", ",", "."].includes(event.key)) event.stopPropagation();
  });
}

function focusIfScrolling(box: Node): void {
  if (box instanceof HTMLElement && !box.hasAttribute("tabindex")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

const onChange = (changes: { target: Node }[]) => {
  for (const { target } of changes) focusIfScrolling(target);
};
const sizes = new ResizeObserver(onChange);
// On a touch screen Material takes the attribute off code again.
const attributes = new MutationObserver(onChange);

/** A table or listing that scrolls sideways must take the focus, or arrow keys cannot move it. */
export function makeScrollersFocusable(): void {
  sizes.disconnect();
  attributes.disconnect();
  for (const box of document.querySelectorAll(".md-typeset :is(table:not([class]), pre > code)")) {
    sizes.observe(box);
    attributes.observe(box, { attributeFilter: ["tabindex"] });
  }
}
