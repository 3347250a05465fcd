// Brings a recorded output to life. What takes a download waits until it is nearly in view.

import { findAll } from "../../dom";
import type { Reel, StoredAnimation } from "../../wire";
import { gunzippedJson } from "../network/gzip";
import { alignColumns } from "./columns";
import { enlargeable } from "./figures";
import { Player } from "./player";
import { showRich } from "./rich";

export function mountRecorded(pane: HTMLElement): void {
  for (const image of findAll<HTMLImageElement>(pane, "img")) {
    enlargeable(image);
    if (!image.dataset.animation) continue;
    const animation: StoredAnimation = JSON.parse(image.dataset.animation);
    new Player(image, animation, () => gunzippedJson<Reel>(animation.reel), true);
  }
  for (const box of findAll(pane, "pre[data-stream]")) alignColumns(box);
  for (const box of findAll(pane, "[data-format]")) {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        showRich(box);
      },
      { rootMargin: "100%" },
    );
    observer.observe(box);
  }
}
