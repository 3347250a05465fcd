import { storageName } from "../protocol";
import type { ServiceWords } from "../wire";

/** The build writes this above the script. */
declare const SERVICE_WORDS: ServiceWords;

/** On a network that neither answers nor fails, a saved copy is better than a blank page. */
const PATIENCE_MS = 5_000;
const NAMED_BY_CONTENT = /[.-]([0-9a-f]{8,}|[0-9A-Z]{8})(\.min)?\.\w+$/;

export async function freshOrSaved(site: string, event: FetchEvent): Promise<Response> {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const cache = await caches.open(storageName(site, "pages")).catch(() => undefined);
  const saved = await cache?.match(address, { ignoreVary: true });
  const unchanging = NAMED_BY_CONTENT.test(address);
  if (saved && unchanging) return saved;

  const fresh = fetch(request, unchanging ? {} : { cache: "no-cache" }).then((response) => {
    if (response.status === 200) event.waitUntil(keep(cache, address, response.clone()));
    return response;
  });
  if (!saved) return request.destination === "document" ? fresh.catch(notSaved) : fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, saved));
  const usable = fresh.then((response) => (response.status < 500 ? response : saved));
  return Promise.race([usable.catch(() => saved), late]);
}

const escaped = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function notSaved(): Response {
  const title = escaped(SERVICE_WORDS.offlineTitle);
  const page = `<!doctype html><html lang="${escaped(SERVICE_WORDS.language)}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>${title}</title><body style="margin: 2em; font: 1.1em/1.7 sans-serif">
<h1>${title}</h1><p>${escaped(SERVICE_WORDS.notSaved)}`;
  return new Response(page, { status: 503, headers: { "content-type": "text/html" } });
}

async function keep(cache: Cache | undefined, address: string, response: Response) {
  await cache?.put(address, response).catch(console.warn); // Storage may be full.
}
