// Small records that must outlive a killed browser. docs/readers.md describes the format.
//
// localStorage is there at once, but Chromium can take a minute to put it on disk. IndexedDB is on
// disk within moments, but is slower to open. So each record goes to both, and the newer one counts.

import { createStore, entries, set, type UseStore } from "idb-keyval";
import { storageName } from "../protocol";
import { noting } from "./mishaps";
import { SITE } from "./spec";

const FORMAT = 1;
const NAME = storageName(SITE, "work");
const ANY = "any";

interface Entry {
  format: number;
  /** Absent once it has been deleted, so that an older copy cannot come back. */
  value?: unknown;
  /** When it was written. The first release did not say. */
  at?: number;
  /** The undated record that it is known to be newer than. */
  replaces?: string;
}

/** What this tab has written or heard of, which lasts even where nothing can be stored. */
const known = new Map<string, Entry>();
const changes = new EventTarget();
const database: UseStore = (mode, use) => {
  opened ??= createStore(NAME, "records");
  return opened(mode, use);
};
let opened: UseStore | undefined;
let otherTabs: BroadcastChannel | undefined;
let askedToPersist = false;

let opening: Promise<void> | undefined;

/** Resolves once all that was stored can be read. */
export function openStore(): Promise<void> {
  opening ??= open();
  return opening;
}

async function open(): Promise<void> {
  addEventListener("storage", ({ key }) => key && announce(key));
  try {
    otherTabs = new BroadcastChannel(NAME);
    otherTabs.onmessage = ({ data: [key, entry] }) => learn(key, entry);
    for (const [key, entry] of await entries<string, Entry>(database)) learn(key, entry);
  } catch (error) {
    noting("opening saved work")(error);
  }
}

function learn(key: string, entry: Entry): void {
  if ((known.get(key)?.at ?? 0) > (entry.at ?? 0)) return;
  known.set(key, entry);
  announce(key);
}

function announce(key: string): void {
  changes.dispatchEvent(new Event(key));
  changes.dispatchEvent(new CustomEvent(ANY, { detail: key }));
}

function fromLocalStorage(key: string): Entry | undefined {
  try {
    const text = localStorage.getItem(key);
    if (!text) return;
    const entry: Entry = JSON.parse(text);
    return entry.at ? entry : { ...entry, replaces: text };
  } catch (error) {
    return noting("reading saved work")(error);
  }
}

function newest(key: string): Entry | undefined {
  const [local, other] = [fromLocalStorage(key), known.get(key)];
  if (!local || !other) return local ?? other;
  const otherIsNewer = local.at ? (other.at ?? 0) >= local.at : other.replaces === local.replaces;
  return otherIsNewer ? other : local;
}

export function read(key: string): unknown {
  const entry = newest(key);
  return entry?.format === FORMAT ? entry.value : undefined;
}

export const timeOf = (key: string) => newest(key)?.at ?? 0;

/** Those of deleted records too. */
export function keysUnder(prefix: string): string[] {
  const keys = new Set(known.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch (error) {
    noting("listing saved work")(error);
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Resolves with whether the value will be there at the next visit. */
export async function write(key: string, value: unknown): Promise<boolean> {
  const last = newest(key);
  const entry = { format: FORMAT, value, at: Math.max(Date.now(), (last?.at ?? 0) + 1) };
  const copy = { ...entry, replaces: last?.replaces };
  const attempts = [
    async () => localStorage.setItem(key, JSON.stringify(entry)),
    async () => set(key, copy, database),
  ].map((attempt) => attempt());
  otherTabs?.postMessage([key, copy]);
  learn(key, copy);
  try {
    await Promise.any(attempts);
    return true;
  } catch (error) {
    noting("saving work")((error as AggregateError).errors);
    return false;
  }
}

export function onChange(key: string, listener: () => void, signal: AbortSignal): void {
  changes.addEventListener(key, listener, { signal });
}

export function onChangeUnder(prefix: string, listener: () => void, signal: AbortSignal): void {
  const tell = (event: Event) => (event as CustomEvent).detail.startsWith(prefix) && listener();
  changes.addEventListener(ANY, tell, { signal });
}

/** Otherwise a browser that is short of space may clear the site. Firefox asks the reader. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(noting("asking to keep storage"));
  askedToPersist = true;
}
