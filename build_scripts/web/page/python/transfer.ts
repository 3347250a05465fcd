// One download: verified against its name, and retried.

import { sha256 } from "hash-wasm";
import { type Download, PACKS } from "../../wire";
import { SITE } from "../spec";
import { Trouble } from "./trouble";

const PAUSES_MS = [0, 300, 1500];
const STALL_MS = 10_000;

/** On a slow line one request can starve behind others, so only silence on all is a stall. */
let lastByteAt = 0;

export const addressOf = ({ name }: Download) => SITE + PACKS + name;

export async function isIntact({ name, size }: Download, bytes: ArrayBuffer): Promise<boolean> {
  if (bytes.byteLength !== size) return false;
  // Not crypto.subtle, which a school's plain-HTTP server would lack.
  return (await sha256(new Uint8Array(bytes))).startsWith(name.split(".")[0]);
}

export async function transfer(
  download: Download,
  signal: AbortSignal,
  onBytes: (received: number) => void,
): Promise<ArrayBuffer> {
  let trouble: Trouble | undefined;
  for (const pause of PAUSES_MS) {
    if (pause) await new Promise((resume) => setTimeout(resume, pause));
    if (signal.aborted) throw new Trouble("stopped");
    try {
      const bytes = await attempt(download, pause ? "reload" : "default", signal, onBytes);
      if (await isIntact(download, bytes)) return bytes;
      throw new Error("it is not the file that its name promises");
    } catch (error) {
      trouble =
        error instanceof Trouble
          ? error
          : new Trouble("network", new Error(download.name, { cause: error }));
    }
    onBytes(0);
  }
  throw trouble;
}

async function attempt(
  download: Download,
  cache: RequestCache,
  signal: AbortSignal,
  onBytes: (received: number) => void,
): Promise<ArrayBuffer> {
  const request = new AbortController();
  const abort = () => request.abort();
  signal.addEventListener("abort", abort);
  lastByteAt = performance.now();
  const watch = setInterval(() => {
    if (performance.now() - lastByteAt > STALL_MS) request.abort(new Error("nothing more came"));
  }, 500);
  try {
    const response = await fetch(addressOf(download), { cache, signal: request.signal });
    if (!response.ok || !response.body) {
      throw new Trouble(
        response.status === 404 ? "missing" : "network",
        `${download.name}: HTTP ${response.status}`,
      );
    }
    const bytes = new Uint8Array(download.size);
    const reader = response.body.getReader();
    for (let received = 0; ; ) {
      const { value } = await reader.read();
      if (!value) return bytes.buffer;
      bytes.set(value, received);
      received += value.length;
      lastByteAt = performance.now();
      onBytes(received);
    }
  } finally {
    clearInterval(watch);
    signal.removeEventListener("abort", abort);
  }
}
