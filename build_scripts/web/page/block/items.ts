// The parts of an output other than running text and figures. templates/output.html makes the same.

import { make } from "../../dom";
import type { Failure, FileEvent, RichEvent, TableCell, TableEvent } from "../../wire";
import { button, saveFile } from "../actions";
import { bytesOf } from "../base64";
import { kilobytes } from "../words";

export function textBox(stream: string, text: string): HTMLElement {
  const box = make("pre", { tabIndex: 0 }, make("samp", {}, text));
  box.dataset.stream = stream;
  return box;
}

/** `data-text` is what stands for the element in the documented output. */
export function standingFor(text: string | undefined, element: HTMLElement): HTMLElement {
  if (text !== undefined) element.dataset.text = text;
  return element;
}

export function tableBox({ head, body, note, text }: TableEvent): HTMLElement {
  const cell = ({ text, isHeader, columns, rows }: TableCell) =>
    make(isHeader ? "th" : "td", { colSpan: columns, rowSpan: rows }, text);
  const row = (cells: TableCell[]) => make("tr", {}, ...cells.map(cell));
  const sections = [make("thead", {}, ...head.map(row)), make("tbody", {}, ...body.map(row))];
  // Material restyles and rewraps any table that has no class.
  const table = make("table", { className: "ps-cells" }, ...sections);
  const box = make("div", { className: "ps-table", tabIndex: 0 }, table, make("samp", {}, note));
  return standingFor(text, box);
}

export function richBox({ format, source, text }: RichEvent): HTMLElement {
  const box = make("div", { className: "ps-rich" }, textBox("stdout", text.trim()));
  Object.assign(box.dataset, { format, source });
  return standingFor(text, box);
}

export function fileOffer({ name, base64 }: FileEvent): HTMLElement {
  function save(): void {
    // With any other type, a browser might open it, with the site's origin, instead of saving it.
    const blob = new Blob([bytesOf(base64)], { type: "application/octet-stream" });
    saveFile(name.split("/").at(-1) as string, blob);
  }
  const offer = button("writtenFile", save, { name, size: kilobytes(atob(base64).length) });
  return make("div", { className: "ps-bar ps-written" }, offer);
}

export function failureBox({ traceback, declared }: Failure, explanation: Element): HTMLElement {
  const box = make("div", { className: "ps-failure" }, explanation);
  // Its buttons are no part of what is announced.
  explanation.firstElementChild?.setAttribute("role", "alert");
  if (traceback) box.append(Object.assign(textBox("traceback", traceback), { lang: "en" }));
  return standingFor(declared, box);
}
