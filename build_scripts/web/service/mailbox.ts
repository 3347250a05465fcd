import { ASK_AGAIN, MAILBOX_HEADER } from "../protocol";

/** Browsers stop a service worker that holds a request for long, so the worker asks again. */
const HOLD_MS = 10_000;

const reply = (status: number, body: BodyInit | null = null) =>
  new Response(body, { status, headers: { [MAILBOX_HEADER]: "1" } });

/** Keeps no state: every request is put to the pages anew, and the one that knows `id` answers. */
export async function answerFromPage(clients: Clients, id: string): Promise<Response> {
  if (!id) return reply(200);
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return new Promise((resolve) => {
    setTimeout(() => resolve(reply(ASK_AGAIN)), HOLD_MS);
    for (const page of pages) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data === null ? reply(202) : reply(200, data));
      page.postMessage(id, [port2]);
    }
  });
}
