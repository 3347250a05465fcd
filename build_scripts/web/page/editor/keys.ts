// A row of the keys that Python needs most, which a phone's keyboard hides or lacks.

import { indentLess, indentMore } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { make } from "../../dom";
import { say } from "../words";

const SIGNS = `():"[]='{}_#`;

export function keyRow(view: EditorView, left: AbortSignal): HTMLElement {
  function key(face: string, press: () => void, label?: string): HTMLElement {
    const element = make("button", { type: "button" }, face);
    if (label) element.setAttribute("aria-label", label);
    element.onclick = () => {
      press();
      view.focus();
    };
    return element;
  }
  const type = (sign: string) => () =>
    view.dispatch(view.state.replaceSelection(sign), {
      scrollIntoView: true,
      userEvent: "input.type",
    });
  const row = make(
    "div",
    { className: "ps-key-row", role: "group" },
    key("⇥", () => indentMore(view), say("indent")),
    key("⇤", () => indentLess(view), say("outdent")),
    ...[...SIGNS].map((sign) => key(sign, type(sign))),
  );
  row.setAttribute("aria-label", say("keyRow"));
  // If the editor lost the focus, the phone's keyboard would close.
  row.onmousedown = (event) => event.preventDefault();
  // That keyboard covers the foot of the page without making the page any shorter.
  function stayAboveKeyboard(): void {
    const { height = innerHeight, offsetTop = 0 } = visualViewport ?? {};
    row.style.bottom = `${Math.max(innerHeight - height - offsetTop, 0)}px`;
  }
  for (const change of ["resize", "scroll"]) {
    visualViewport?.addEventListener(change, stayAboveKeyboard, { signal: left });
  }
  return row;
}
