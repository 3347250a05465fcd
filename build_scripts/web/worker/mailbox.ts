// A worker can wait only on a synchronous request. The service worker holds such a request
// until the page has the answer.

import { ASK_AGAIN, MAILBOX_HEADER } from "../protocol";
import { MAILBOX } from "../wire";

export function requestNow(url: string): XMLHttpRequest {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  return request;
}

export async function hasMailbox(site: string): Promise<boolean> {
  const response = await fetch(site + MAILBOX).catch(() => undefined);
  return response?.headers.has(MAILBOX_HEADER) ?? false;
}

/** Null if the page had nothing to give. */
export function awaitAnswer(site: string, id: string): Uint8Array | null {
  for (;;) {
    const request = requestNow(`${site}${MAILBOX}?${id}`);
    if (request.status === ASK_AGAIN) continue;
    const answered = request.status === 200 && request.getResponseHeader(MAILBOX_HEADER);
    return answered ? new Uint8Array(request.response) : null;
  }
}
