// Code in a link's fragment, which no browser sends to a host. docs/readers.md has the format.

import { base64Of, bytesOf } from "../base64";

export const MAX_LINK_CHARACTERS = 16_000;
const MAX_TEXT_CHARACTERS = 1_000_000;
const MAX_NAME_CHARACTERS = 80;
const START = "#code=";

export interface Shared {
  code: string;
  name: string;
  /** The block whose files it needs. */
  from?: string;
}

export const isShared = (fragment: string) => fragment.startsWith(START);

const through = (contents: BlobPart, stream: GenericTransformStream) =>
  new Response(new Blob([contents]).stream().pipeThrough(stream));

export async function fragmentFor(shared: Shared): Promise<string> {
  const packed = through(JSON.stringify(shared), new CompressionStream("deflate"));
  const base64 = base64Of(await packed.arrayBuffer());
  // Chat apps cut a link short at a closing sign, so it ends in a letter.
  return `${START}${base64.replace(/[+/=]/g, (sign) => ({ "+": "-", "/": "_" })[sign] ?? "")}A`;
}

/** Rejects if it was cut or changed, which the checksum of zlib's format shows. */
export async function sharedIn(fragment: string): Promise<Shared> {
  if (fragment.length > MAX_LINK_CHARACTERS) throw new Error("the link is too long");
  const base64 = fragment.slice(START.length, -1).replaceAll("-", "+").replaceAll("_", "/");
  const text = await through(bytesOf(base64), new DecompressionStream("deflate")).text();
  if (text.length > MAX_TEXT_CHARACTERS) throw new Error("its code is too long");
  const { code, name, from } = JSON.parse(text);
  if (typeof code !== "string" || typeof name !== "string") throw new Error("it holds no code");
  return {
    code,
    name: name.slice(0, MAX_NAME_CHARACTERS),
    from: typeof from === "string" ? from : undefined,
  };
}
