// A block's live output.

import { findAll, make } from "../../dom";
import type { RunEvent } from "../../wire";
import { button } from "../actions";
import { say } from "../words";
import type { Panes } from "./panes";
import { Sheet } from "./sheet";
import type { Version } from "./source";

export class Output {
  private readonly live: HTMLElement;
  /** On the live element, or on a detached one while the last result stays on show. */
  private sheet: Sheet;
  private version!: Version;
  private unwritten: RunEvent[] = [];

  constructor(private readonly panes: Panes) {
    this.live = panes.live;
    this.sheet = new Sheet(this.live);
  }

  get isEmpty(): boolean {
    return !this.live.hasChildNodes();
  }

  /** With `offstage`, nothing changes on the page until `finish`. */
  begin(version: Version, alts: string[], offstage: boolean): void {
    this.version = version;
    this.unwritten = [];
    this.sheet = new Sheet(offstage ? make("div") : this.live, alts);
    this.holdHeight();
    this.sheet.clear();
    if (!offstage) this.panes.showLive(version);
  }

  /** That keeps the rest of the page still while the output comes back. */
  private holdHeight(): void {
    if (this.sheet.element === this.live) this.live.style.minHeight = `${this.panes.height}px`;
  }

  add(event: RunEvent): void {
    if (!this.unwritten.length) requestAnimationFrame(() => this.flush());
    this.unwritten.push(event);
  }

  append(element: HTMLElement): void {
    this.flush();
    this.sheet.element.append(element);
  }

  finish(): Promise<void> {
    this.flush();
    this.sheet.alignText();
    return this.settle();
  }

  private async settle(): Promise<void> {
    const { sheet, live } = this;
    await sheet.ready();
    if (sheet !== this.sheet) return;
    if (sheet.element !== live) live.replaceChildren(...sheet.element.children);
    sheet.element = live;
    live.style.minHeight = "";
    this.panes.showLive(this.version);
    // A traceback's last line names the error.
    for (const box of findAll(live, "[data-stream=traceback]")) scrollToEnd(box);
  }

  /** Null is the end of input. */
  askLine(signal: AbortSignal, suggestion = ""): Promise<string | null> {
    const field = make("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    field.value = suggestion;
    field.setAttribute("aria-label", say("answer"));
    const form = make(
      "form",
      { className: "ps-bar ps-prompt" },
      field,
      make("button", {}, say("send")),
    );
    signal.addEventListener("abort", () => form.remove());
    this.append(form);
    this.settle().then(() => {
      const question = form.previousElementSibling;
      if (question?.matches("pre")) scrollToEnd(question);
      field.focus({ preventScroll: true });
      field.select();
      form.scrollIntoView({ block: "nearest" });
    });
    return new Promise((resolve) => {
      const answer = (line: string | null) => {
        form.remove();
        resolve(line);
      };
      form.append(button("endInput", () => answer(null)));
      form.onsubmit = (event) => {
        event.preventDefault();
        answer(field.value);
      };
    });
  }

  private flush(): void {
    // If writing throws, the events stay, so that `finish` throws too and the run shows as failed.
    for (const event of this.unwritten) {
      if (event.kind === "clear") this.holdHeight();
      this.sheet.show(event);
    }
    this.unwritten = [];
  }
}

function scrollToEnd(box: Element): void {
  // Wrapped, the end of a long last line cannot lie off to the side.
  box.classList.add("ps-wrapped");
  box.scrollTop = box.scrollHeight;
}
