import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { afterEach, beforeEach, mock, test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import {
  BYTES_IN_FLIGHT,
  Downloads,
  MAX_REQUESTS,
} from "../../build_scripts/web/page/network/downloads";
import { bytesToFetch } from "../../build_scripts/web/page/network/shelf";

/** Each request that has been made, with the means to answer it. */
let requests = [];
let ended = new AbortController();

beforeEach(() => {
  requests = [];
  ended = new AbortController();
  mock.method(
    globalThis,
    "fetch",
    (address, { signal }) =>
      new Promise((answer, refuse) => {
        requests.push({ name: address.split("/").at(-1), answer });
        signal.addEventListener("abort", () => refuse(signal.reason));
      }),
  );
});
afterEach(() => ended.abort());

function files(count, size) {
  return Array.from({ length: count }, () => {
    const bytes = randomBytes(size);
    const name = `${createHash("sha256").update(bytes).digest("hex").slice(0, 20)}.pack`;
    return { name, size, label: "numpy", bytes };
  });
}

const namesOf = (list) => list.map(({ name }) => name);
const untilStopped = (work) => work.catch((error) => assert.equal(error.reason, "stopped"));

async function requested(count) {
  while (requests.length < count) await turn();
  await turn();
  return namesOf(requests);
}

test("small files are asked for in order, a few at a time", async () => {
  const wanted = files(MAX_REQUESTS + 2, 10);
  untilStopped(new Downloads(ended.signal).fetchAll(wanted));
  assert.deepEqual(await requested(MAX_REQUESTS), namesOf(wanted.slice(0, -2)));
  requests[0].answer(new Response(wanted[0].bytes));
  assert.deepEqual(await requested(MAX_REQUESTS + 1), namesOf(wanted.slice(0, -1)));
});

test("a large file has the line to itself, unless Python waits for another", async () => {
  const wanted = files(3, BYTES_IN_FLIGHT);
  const downloads = new Downloads(ended.signal);
  untilStopped(downloads.fetchAll(wanted));
  assert.deepEqual(await requested(1), [wanted[0].name]);
  untilStopped(downloads.get(wanted[2]));
  assert.deepEqual(await requested(2), [wanted[0].name, wanted[2].name]);
});

test("a file is fetched once, counted as it comes, and then costs nothing", async () => {
  const [file] = files(1, 100);
  const reports = [];
  const downloads = new Downloads(ended.signal, (progress) => reports.push(progress));
  const both = Promise.all([downloads.get(file), downloads.get(file)]);
  assert.equal(bytesToFetch([file]), 100);
  await requested(1);
  requests[0].answer(new Response(file.bytes));
  assert.deepEqual(
    (await both).map((bytes) => Buffer.from(bytes)),
    [file.bytes, file.bytes],
  );
  await new Downloads().fetchAll([file]);
  assert.deepEqual([requests.length, bytesToFetch([file])], [1, 0]);
  assert.deepEqual(reports, [{ label: "numpy", done: 0, total: 100 }, undefined]);
});

test("after a stop, what was waiting is never asked for", async () => {
  const wanted = files(2, BYTES_IN_FLIGHT);
  const all = new Downloads(ended.signal).fetchAll(wanted);
  await requested(1);
  ended.abort();
  await assert.rejects(all, { reason: "stopped" });
  assert.deepEqual(await requested(1), [wanted[0].name]);
});

test("the wrong bytes are tried three times, and the failure names the file", async () => {
  const [file] = files(1, 10);
  const fetched = mock.method(globalThis, "fetch", async () => new Response(new Uint8Array(10)));
  const trouble = await new Downloads().get(file).catch((error) => error);
  assert.equal(trouble.reason, "hostFault");
  assert.match(trouble.cause, new RegExp(file.name));
  assert.equal(fetched.mock.callCount(), 3);
});

/** A host whose every answer breaks off after the next of these numbers of bytes. */
function breakingHost(file, lengths, resumes) {
  const starts = [];
  mock.method(globalThis, "fetch", async (_, { headers }) => {
    const start = resumes ? Number(headers?.range.match(/\d+/)[0] ?? 0) : 0;
    const chunks = [file.bytes.subarray(start, start + lengths[starts.length])];
    const isWhole = start + chunks[0].length === file.size;
    starts.push(start);
    const body = new ReadableStream({
      pull(stream) {
        if (chunks.length) stream.enqueue(chunks.pop());
        else if (isWhole) stream.close();
        else stream.error(new TypeError("network error"));
      },
    });
    return new Response(body, { status: start ? 206 : 200 });
  });
  return starts;
}

test("a download goes on from where it broke off, for as long as it gets further", async () => {
  const [file] = files(1, 50);
  const starts = breakingHost(file, [10, 10, 0, 10, 10, 10], true);
  assert.deepEqual(Buffer.from(await new Downloads().get(file)), file.bytes);
  assert.deepEqual(starts, [0, 10, 20, 20, 30, 40]);
});

test("from a host that cannot resume, the count never falls and the file is whole", async () => {
  const [file] = files(1, 50);
  const counts = [];
  breakingHost(file, [20, 10, 30, 50], false);
  const downloads = new Downloads(ended.signal, (progress) => counts.push(progress?.done));
  assert.deepEqual(Buffer.from(await downloads.get(file)), file.bytes);
  assert.deepEqual(counts, [0, 20, 30, undefined]);
});
