// A worker made inside a frame gets that frame's content security policy. So readers' code can
// call no other host, while the page itself, which may be anyone's Material site, is left alone.

import { make } from "../../dom";
import { SANDBOX_PAGE } from "../../wire";
import { gunzipped } from "../network/gzip";
import { diagnose } from "../network/line";
import { SITE } from "../spec";
import { mailboxReady } from "./mailbox";

const SANDBOX = SITE + SANDBOX_PAGE;

const LOAD_MS = 30_000;

type Realm = typeof globalThis;

let opened: Promise<Realm> | undefined;

async function open(): Promise<Realm> {
  await mailboxReady();
  const frame = make("iframe", { src: SANDBOX, hidden: true });
  await new Promise((done) => {
    frame.onload = done;
    setTimeout(done, LOAD_MS);
    document.body.append(frame);
  });
  if (frame.contentDocument?.querySelector('meta[name="pathshala-sandbox"]')) {
    return frame.contentWindow as unknown as Realm;
  }
  frame.remove();
  opened = undefined;
  throw await diagnose(SANDBOX, `${SANDBOX} did not load`);
}

export function openSandbox(): Promise<Realm> {
  opened ??= open();
  return opened;
}

export async function workerMaker(gzipped: Promise<ArrayBuffer>): Promise<() => Worker> {
  const unzipped = gzipped.then((bytes) => gunzipped(bytes).arrayBuffer());
  const [realm, script] = await Promise.all([openSandbox(), unzipped]);
  // Pyodide tells an iPad from a Mac by this, to avoid a fault of iOS, but a worker lacks it.
  const touch = `navigator.maxTouchPoints ??= ${navigator.maxTouchPoints};`;
  const blob = new realm.Blob([touch, script], { type: "text/javascript" });
  const address = realm.URL.createObjectURL(blob);
  return () => new realm.Worker(address, { type: "module" });
}
