// reels.py packs these.

import type { Reel } from "../../wire";

export const frameAt = ({ pieces, frames }: Reel, place: number) =>
  frames[place].map((piece) => pieces[piece]).join("");
