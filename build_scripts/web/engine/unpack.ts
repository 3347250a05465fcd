import { ZSTDDecoder } from "zstddec";

const decoder = new ZSTDDecoder();

export const decoderReady = decoder.init();

/** Packs carry zstd's checksum; the decoder answers a bad one with the wrong length. */
export function unpack(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const bytes = decoder.decode(packed, size);
  if (bytes.length !== size) throw new Error("a pack is damaged");
  return bytes as Uint8Array<ArrayBuffer>;
}
