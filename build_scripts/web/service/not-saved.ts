// What a reader sees offline in place of a page that is not saved: a way to those that are.

import { SAVED } from "../protocol";
import type { ServiceWords } from "../wire";

/** The build writes this above the script. */
declare const SERVICE_WORDS: ServiceWords;

const escaped = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const link = (address: string, text: string) =>
  `<li><a href="${escaped(address)}">${escaped(text)}</a>`;

export async function notSaved(site: string, cache?: Cache): Promise<Response> {
  const links = [link(site, SERVICE_WORDS.home)];
  const styles = [];
  for (const { url } of (await cache?.keys()) ?? []) {
    const copy = await cache?.match(url, { ignoreVary: true });
    const title = copy?.headers.get(SAVED.title);
    if (title && url !== site) links.push(link(url, decodeURIComponent(title)));
    // This is how a Material site names its own font.
    if (url.endsWith(".css") && (await copy?.text())?.includes("--md-text-font:")) {
      styles.push(`<link rel="stylesheet" href="${escaped(url)}">`);
    }
  }
  const title = escaped(SERVICE_WORDS.offlineTitle);
  const page = `<!doctype html><html lang="${escaped(SERVICE_WORDS.language)}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>${title}</title>${styles.join("")}
<body style="max-width: 36em; margin: auto; padding: 1em; font: 1.1em/1.9 var(--md-text-font, system-ui), sans-serif">
<h1 style="font-size: 1.5em">${title}</h1><p>${escaped(SERVICE_WORDS.notSaved)}<ul>${links.join("")}</ul>`;
  return new Response(page, { status: 503, headers: { "content-type": "text/html" } });
}
