// Files that are stored as gzip, so that their size is the same on any host.

import type { Download } from "../../wire";
import { Downloads } from "./downloads";

export const gunzipped = (bytes: ArrayBuffer) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));

export const gunzippedJson = async <Contents>(file: Download): Promise<Contents> =>
  gunzipped(await new Downloads().get(file)).json();
