// Chooses between the network's answer and the saved copy. Only the page writes copies, since it
// can verify them.

import { addressOfPath, isHtml, pathOfAddress, SAVED, stampOf, storageName } from "../protocol";
import { FILE_LIST } from "../wire";
import { notSaved } from "./not-saved";

/** On a network that neither answers nor fails, a saved copy is better than a blank page. */
const PAGE_PATIENCE_MS = 1000;
const FILE_PATIENCE_MS = 3000;
/** What a page loads does not wait again for a host that has just kept the page waiting. */
const GRUDGE_MS = 15_000;
const ASSET_DESTINATIONS = ["script", "style", "font", "image"];

let lastHangAt = Number.NEGATIVE_INFINITY;

export async function freshOrSaved(site: string, event: FetchEvent): Promise<Response> {
  const { request } = event;
  const cache = await caches.open(storageName(site, "pages")).catch(() => undefined);
  const saved = cache && (await savedFor(site, request.url, cache).catch(console.warn));
  if (saved?.headers.get(SAVED.kind) === "lasting") return saved;

  const mayBeCached = !saved && ASSET_DESTINATIONS.includes(request.destination);
  const fresh = fetch(request, mayBeCached ? {} : { cache: "no-cache" });
  if (!saved) {
    return request.destination === "document" ? fresh.catch(() => notSaved(site, cache)) : fresh;
  }
  const usable = fresh
    .then(async (response) => ((await isUsable(site, response, saved)) ? response : saved))
    .catch(() => saved);
  // An answer that comes too late still fills the browser's cache for next time.
  event.waitUntil(usable);
  const patience = patienceFor(request, saved);
  const inTime = await Promise.race([usable, after(patience)]);
  if (!inTime && patience) lastHangAt = Date.now();
  return inTime ?? saved;
}

const after = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));

function patienceFor({ destination }: Request, saved: Response): number {
  if (destination === "document") return PAGE_PATIENCE_MS;
  const isPage = isHtml(saved);
  // A page that is opened by instant navigation comes with no destination.
  if (isPage && destination === "") return PAGE_PATIENCE_MS;
  if (Date.now() - lastHangAt < GRUDGE_MS) return 0;
  return isPage ? PAGE_PATIENCE_MS : FILE_PATIENCE_MS;
}

/** Finds a page by any of the addresses that hosts give it. */
async function savedFor(site: string, url: string, cache: Cache): Promise<Response | undefined> {
  const address = addressOfPath(site, pathOfAddress(site, url));
  const copyAt = async (ending: string) => {
    const copy = await cache.match(address + ending, { ignoreVary: true });
    return copy?.ok && !copy.redirected ? copy : undefined;
  };
  const copy = (await copyAt("")) ?? (await copyAt(".html"));
  if (copy || !(await copyAt("/"))) return copy;
  // Without the slash, the page's relative links would lead astray.
  return Response.redirect(`${address}/${new URL(url).search}`);
}

async function isUsable(site: string, fresh: Response, saved: Response): Promise<boolean> {
  if (fresh.type === "opaqueredirect") return true;
  if (fresh.status >= 500) return false;
  if (!isHtml(saved)) return fresh.ok && !isHtml(fresh);
  if (!fresh.ok || saved.headers.get(SAVED.kind) !== "page") return true;
  if (stampOf(await fresh.clone().text())) return true;
  // It is a host's notice, unless the course has made way for another site.
  return (await fetch(site + FILE_LIST, { method: "HEAD", cache: "no-store" })).status === 404;
}
