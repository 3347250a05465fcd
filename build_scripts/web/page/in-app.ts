// The browsers inside Facebook, Messenger and their like drop a download without a word.

import { make } from "../dom";
import { button } from "./actions";
import { showDialog } from "./dialog";
import { say } from "./words";

const IN_AN_APP = /\b(FBAN|FBAV|FB_IAB|FBIOS|Messenger|Instagram)|; wv\)/;

export function explainDownloadsInApps(): void {
  if (!IN_AN_APP.test(navigator.userAgent)) return;
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("a[download]"))) return;
    const advice = say("inAppBrowser");
    const close = button("close", () => dialog.close());
    const dialog = showDialog(advice, make("p", {}, advice), close);
    dialog.classList.add("ps-message");
  });
}
