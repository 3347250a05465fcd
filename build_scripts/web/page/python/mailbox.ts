// The page's side of the service worker's mailbox.

import { SERVICE_WORKER } from "../../wire";
import { noting } from "../mishaps";
import { SITE } from "../spec";

const PATIENCE_MS = 3000;

export type Answer = ArrayBuffer | string | null;

const answers = new Map<string, Promise<Answer>>();
let controlled: Promise<boolean> | undefined;
let waited: Promise<boolean> | undefined;

/** Resolves with whether it has taken control of the page. */
export function registerServiceWorker(authoring: boolean): Promise<boolean> {
  controlled ??= register(authoring).catch(noting("registering the service worker")).then(Boolean);
  return controlled;
}

async function register(authoring: boolean): Promise<boolean> {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data, ports }) =>
    answers.get(data)?.then((answer) => ports[0].postMessage(answer));
  const claimed = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  const script = SITE + SERVICE_WORKER;
  const registered = serviceWorker.register(script + (authoring ? "?authoring" : ""));
  if (serviceWorker.controller?.scriptURL.startsWith(script)) {
    // Offline, the one that is there will do.
    registered.catch(noting("updating the service worker"));
    return true;
  }
  (await registered).active?.postMessage("claim");
  await claimed;
  return true;
}

/** Under `mkdocs serve` the service worker has a query, and is only a mailbox. */
export const servesSavedCopies = () =>
  navigator.serviceWorker?.controller?.scriptURL === SITE + SERVICE_WORKER;

/** Whether there is a service worker, after a short wait for one that is on its way. */
export function mailboxReady(): Promise<boolean> {
  waited ??= new Promise((late) => setTimeout(late, PATIENCE_MS, false));
  return Promise.race([controlled ?? false, waited]);
}

/** A worker asks one question at a time. */
export function offerAnswer(id: string, answer: Promise<Answer>): void {
  answers.clear();
  answers.set(id, answer);
}
