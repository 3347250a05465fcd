// What the page, the worker and the service worker tell each other.

import {
  DATA_SUFFIX,
  type Download,
  type Outcome,
  PACK_SUFFIX,
  type Pack,
  type Program,
  type RunEvent,
  STAMP,
} from "./wire";

export interface SnapshotHeader {
  /** JSON that only the worker reads. */
  surroundings: string;
  /** The packs that restoring reads. */
  needs: Download[];
}

/** What a worker needs before it can go on. */
export type Question = { kind: "pack"; pack: Pack } | { kind: "line" };

export type ToWorker =
  | { kind: "start"; site: string; index: Pack; needs: string[]; snapshot?: SnapshotHeader }
  | { kind: "bytes"; name: string; bytes: ArrayBuffer }
  | { kind: "slice"; bytes: ArrayBuffer }
  | { kind: "release" }
  | { kind: "preload"; modules: string[]; rehearse: boolean; capture?: boolean }
  | { kind: "run"; program: Program; lines: string[] };

export type FromWorker =
  | { kind: "done"; outcome?: Outcome; resetError?: string; canAsk: boolean }
  | { kind: "question"; id: string; question: Question }
  | { kind: "snapshot"; header: SnapshotHeader; heap: ArrayBuffer[] }
  | { kind: "event"; event: RunEvent }
  | { kind: "unreachable"; cause: string }
  | { kind: "dead"; cause: string };

/** Whether an interpreter that has kept the work of these blocks can go on to the rest of `chain`. */
export const continues = (kept: string[], chain: (string | undefined)[]) =>
  kept.length > 0 && kept.every((key, at) => key === chain[at]);

/** A heap travels and is stored in slices, so that no whole second copy need exist for long. */
export const SLICE_BYTES = 8 * 2 ** 20;
export const MAILBOX_HEADER = "x-pathshala-mailbox";
export const ASK_AGAIN = 204;

/** The page verifies and keeps these files itself, so the service worker leaves them alone. */
export const isDownload = (address: string) =>
  address.endsWith(PACK_SUFFIX) || address.endsWith(DATA_SUFFIX);

/** The headers of a request that no saved copy may answer. */
export const FROM_NETWORK = { "x-pathshala-network": "1" };

/** The headers that the page gives to each copy that it has verified. */
export const SAVED = {
  hash: "x-pathshala-hash",
  kind: "x-pathshala-kind",
  title: "x-pathshala-title",
};

/** The one spelling under which a file of the site is saved. */
export const addressOfPath = (site: string, path: string) =>
  site + path.split("/").map(encodeURIComponent).join("/");

/** The path as the list of files has it, for an address within the site. */
export const pathOfAddress = (site: string, address: string) =>
  decodeURIComponent(address.slice(site.length).replace(/[?#].*/, "")).replace(
    /(^|\/)index\.html$/,
    "$1",
  );

export const isHtml = ({ headers }: Response) => /html/.test(headers.get("content-type") ?? "");

/** What the build stamped a page with. A host's own page, or half of one, has none. */
export const stampOf = (html: string) =>
  /<\/html>/i.test(html) ? html.match(new RegExp(`${STAMP}([0-9a-f]+)`))?.[1] : undefined;

/** Caches and storage keys are per origin, and one origin can hold many sites. */
export const storageName = (site: string, part: string) =>
  `pathshala:${new URL(site).pathname}:${part}`;

/** Frees a buffer now, where the browser can, instead of at some later garbage collection. */
export const release = (buffer: ArrayBuffer) => void buffer.transfer?.(0);
