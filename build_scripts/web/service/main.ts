// The service worker: a mailbox between a blocked worker and its page, and the offline copy.

import { FROM_NETWORK, isDownload } from "../protocol";
import { MAILBOX, PACK_SUFFIX, PACKS } from "../wire";
import { answerFromPage } from "./mailbox";
import { freshOrSaved } from "./offline";

declare const self: ServiceWorkerGlobalScope;

const site = self.registration.scope;
/** Under `mkdocs serve`, no saved copy may stand in for the author's latest edit. */
const authoring = self.location.search === "?authoring";

/** Where the browser has it, a route spares each pack the trip through this script. */
type Routing = { addRoutes?(route: object): Promise<void> };

self.addEventListener("install", (event) => {
  const condition = { urlPattern: `${site}${PACKS}*${PACK_SUFFIX}` };
  (event as Routing).addRoutes?.({ condition, source: "network" }).catch(console.warn);
  self.skipWaiting();
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// A page opened by a hard reload has no service worker until it asks for one.
self.addEventListener("message", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { url, method, headers } = event.request;
  if (method !== "GET" || !url.startsWith(site) || isDownload(url)) return;
  if (Object.keys(FROM_NETWORK).some((name) => headers.has(name))) return;
  if (url.startsWith(site + MAILBOX)) {
    event.respondWith(answerFromPage(self.clients, new URL(url).search.slice(1)));
  } else if (!authoring) {
    event.respondWith(freshOrSaved(site, event));
  }
});
