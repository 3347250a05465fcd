import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Library } from "../engine/library";
import { decoderReady, unpack } from "../engine/unpack";

export interface LibraryOnDisk {
  index: string;
  folder: string;
}

/** Drafts are packs that are not yet sorted or compressed. */
export async function openLibrary({ index, folder }: LibraryOnDisk): Promise<Library> {
  await decoderReady;
  return new Library(
    JSON.parse(readFileSync(index, "utf8")),
    ({ name, unpackedSize }) => {
      const bytes = readFileSync(join(folder, name));
      return name.endsWith(".draft") ? new Uint8Array(bytes) : unpack(bytes, unpackedSize);
    },
    Infinity,
  );
}
