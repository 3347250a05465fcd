import { make } from "../dom";

/** It leaves the page when it is closed. */
export function showDialog(label: string, ...children: Node[]): HTMLDialogElement {
  const properties = { className: "ps-dialog md-typeset", onclose: () => dialog.remove() };
  const dialog: HTMLDialogElement = make("dialog", properties, ...children);
  dialog.setAttribute("aria-label", label);
  document.body.appendChild(dialog).showModal();
  return dialog;
}
