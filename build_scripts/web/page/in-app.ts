// The browsers inside Facebook, Messenger and their like drop a download without a word.

import { make } from "../dom";
import { button } from "./actions";
import { say } from "./words";

const IN_AN_APP = /\b(FBAN|FBAV|FB_IAB|FBIOS|Messenger|Instagram)|; wv\)/;

export function explainDownloadsInApps(): void {
  if (!IN_AN_APP.test(navigator.userAgent)) return;
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("a[download]"))) return;
    const dialog = make(
      "dialog",
      { className: "ps-dialog ps-message md-typeset", onclose: () => dialog.remove() },
      make("p", {}, say("inAppBrowser")),
      button("close", () => dialog.close()),
    );
    dialog.setAttribute("aria-label", say("inAppBrowser"));
    document.body.appendChild(dialog).showModal();
  });
}
