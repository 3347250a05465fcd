import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Library } from "../engine/library";
import { decoderReady, unpack } from "../engine/unpack";
import type { LibraryOnDisk, Pack } from "../wire";

export async function openLibrary({ index, folder }: LibraryOnDisk): Promise<Library> {
  await decoderReady;
  const open = ({ name, unpackedSize }: Pack) => {
    try {
      const bytes = readFileSync(join(folder, name));
      // Drafts are packs that are not yet sorted or compressed.
      return name.endsWith(".draft") ? new Uint8Array(bytes) : unpack(bytes, unpackedSize);
    } catch (error) {
      // Python would see only an OSError, which a block might catch.
      console.error(`${name} cannot be read from the cache: ${error}`);
      return process.exit(1);
    }
  };
  return new Library(JSON.parse(readFileSync(index, "utf8")), open, Infinity);
}
