// Messages under a block's buttons, one for each topic.

import { make } from "../../dom";

export const notice = (text: string, ...extras: Node[]) =>
  make("div", { className: "ps-note" }, make("span", {}, text), ...extras);

export class Notes {
  private readonly shown = new Map<string, HTMLElement>();

  constructor(private readonly root: HTMLElement) {
    root.setAttribute("aria-live", "polite");
  }

  show(topic: string, text: string, ...extras: Node[]): void {
    if (this.shown.get(topic)?.firstChild?.textContent === text) return;
    this.hide(topic);
    const note = notice(text, ...extras);
    note.dataset.note = topic;
    this.shown.set(topic, note);
    this.root.append(note);
  }

  hide(topic: string): void {
    this.shown.get(topic)?.remove();
    this.shown.delete(topic);
  }
}
