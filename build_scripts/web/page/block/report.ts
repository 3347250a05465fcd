// Offers the cause of a failure that is not the reader's, to read and to copy.

import { make } from "../../dom";
import { button } from "../actions";
import { report } from "../mishaps";
import { say } from "../words";

export function reportBox(doing: string, error: unknown): HTMLElement {
  const text = report(doing, error);
  const result = make("span", { role: "status" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      result.textContent = say("copied");
    } catch (refusal) {
      console.warn(refusal);
      result.textContent = say("reportNotCopied");
      details.open = true;
    }
  }
  const details = make(
    "details",
    { className: "ps-file" },
    make("summary", {}, say("details")),
    make("pre", { lang: "en", tabIndex: 0 }, text),
  );
  const bar = make("div", { className: "ps-bar" }, button("copyReport", copy), result);
  return make("div", { className: "ps-report" }, bar, details);
}
