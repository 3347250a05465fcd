// Turns an interpreter into a snapshot for the page to keep, and a snapshot back into an image.

import type { Library } from "../engine/library";
import type { Image, Interpreter } from "../engine/pyodide/interpreter";
import { release, SLICE_BYTES, type SnapshotHeader } from "../protocol";
import { type Port, post } from "./port";

const MAX_SNAPSHOT_BYTES = 256e6;

export function sendSnapshot(interpreter: Interpreter, library: Library): void {
  const image = interpreter.capture();
  if (!image || image.heap.length > MAX_SNAPSHOT_BYTES) return;
  const packs = image.surroundings.links.libraries.map((path) => library.entry(path).pack);
  const header = {
    surroundings: JSON.stringify(image.surroundings),
    needs: [...new Set([library.corePack(), ...packs])],
  };
  const heap = [];
  for (let at = 0; at < image.heap.length; at += SLICE_BYTES) {
    heap.push(image.heap.slice(at, at + SLICE_BYTES).buffer);
  }
  post({ kind: "snapshot", header, heap }, heap);
}

export function imageOf(header: SnapshotHeader, port: Port): Image {
  return {
    surroundings: JSON.parse(header.surroundings),
    async fill(heap) {
      for (let at = 0; at < heap.length; at += SLICE_BYTES) {
        const slice = await port.nextSlice();
        heap.set(new Uint8Array(slice), at);
        release(slice);
      }
    },
  };
}
