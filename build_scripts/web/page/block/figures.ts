// Figures are images, so nothing in one can run or reach the page. A tap enlarges one.

import { make } from "../../dom";
import { button, saveFile } from "../actions";
import { showDialog } from "../dialog";
import { say } from "../words";

const SAVED_SCALE = 3;
const MAX_SAVED_SIDE = 4096;

/** Not a blob: opened in a tab of its own, that would have the site's origin. */
export const addressOfSvg = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function enlargeable(image: HTMLImageElement): HTMLButtonElement {
  const opener = make("button", { type: "button", className: "ps-enlarge", title: say("enlarge") });
  opener.onclick = () => enlarge(image);
  image.replaceWith(opener);
  opener.append(image);
  return opener;
}

function enlarge({ src, alt, classList }: HTMLImageElement): void {
  const image = make("img", { src, alt });
  image.classList.toggle("ps-adaptive", classList.contains("ps-adaptive"));
  const dialog = showDialog(
    alt,
    make(
      "div",
      { className: "ps-bar" },
      button("close", () => dialog.close()),
      button("saveFigure", () => save(image)),
    ),
    make("div", { tabIndex: 0 }, image),
  );
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  for (const moved of ["popstate", "hashchange"]) {
    addEventListener(moved, () => dialog.close(), { once: true });
  }
}

/** As PNG, which a phone's gallery and chat apps open. */
async function save(image: HTMLImageElement): Promise<void> {
  await image.decode();
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(SAVED_SCALE, MAX_SAVED_SIDE / Math.max(naturalWidth, naturalHeight));
  const canvas = make("canvas", { width: naturalWidth * scale, height: naturalHeight * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && saveFile("figure.png", png));
}
