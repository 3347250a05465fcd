// Turns an interpreter into a checksummed snapshot, and a snapshot back into an image.

import { createXXHash3, type IHasher } from "hash-wasm";
import type { Library } from "../engine/library";
import type { Image, Interpreter } from "../engine/pyodide/interpreter";
import type { SnapshotHeader } from "../protocol";
import { post } from "./port";

const MAX_SNAPSHOT_BYTES = 256e6;

const hasher = createXXHash3();

const checksum = (hash: IHasher, surroundings: string, heap: Uint8Array) =>
  hash.init().update(surroundings).update(heap).digest();

export async function sendSnapshot(interpreter: Interpreter, library: Library): Promise<void> {
  const hash = await hasher;
  const image = interpreter.capture();
  if (!image || image.heap.length > MAX_SNAPSHOT_BYTES) return;
  const surroundings = JSON.stringify(image.surroundings);
  const packs = image.surroundings.links.libraries.map((path) => library.entry(path).pack);
  const header = {
    surroundings,
    checksum: checksum(hash, surroundings, image.heap),
    needs: [...new Set([library.corePack(), ...packs])],
  };
  post({ kind: "snapshot", header, heap: new Blob([image.heap]) });
}

export function imageOf(header: SnapshotHeader, arriving: () => Promise<Uint8Array>): Image {
  return {
    surroundings: JSON.parse(header.surroundings),
    async heap() {
      const heap = await arriving();
      if (checksum(await hasher, header.surroundings, heap) !== header.checksum) {
        throw new Error("the snapshot is damaged");
      }
      return heap;
    },
  };
}
