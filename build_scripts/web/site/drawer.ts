// Material's drawer is a hidden checkbox and its labels, none of which a keyboard can reach.

import { find } from "../dom";

const DRAWER = ".md-sidebar--primary";

export function mountDrawer(): void {
  const toggle = find<HTMLInputElement>(document, "#__drawer");
  const button = find(document, ".bn-menu");

  button.addEventListener("click", () => toggle.click());
  toggle.addEventListener("change", () => {
    button.setAttribute("aria-expanded", String(toggle.checked));
    if (!toggle.checked) return;
    // Material presses a focused label on Enter.
    const labels = document.querySelectorAll<HTMLElement>(`${DRAWER} label:not([for=__drawer])`);
    for (const label of labels) label.tabIndex = 0;
    document.querySelector<HTMLElement>(`${DRAWER} a`)?.focus();
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !toggle.checked) return;
    toggle.click();
    button.focus();
  });
  // An open drawer would hide whatever gets the focus next.
  document.addEventListener("focusin", ({ target }) => {
    const outside = target instanceof Element && !target.closest(`${DRAWER}, .bn-menu`);
    if (toggle.checked && outside) toggle.click();
  });
}
