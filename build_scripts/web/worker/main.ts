// The worker: one interpreter, and one request from the page at a time.

import { Engine } from "../engine/engine";
import { Library } from "../engine/library";
import { decoderReady, unpack } from "../engine/unpack";
import { describe } from "../errors";
import type { ToWorker } from "../protocol";
import type { Outcome, Pack } from "../wire";
import { lockDown } from "./lockdown";
import { Port, post } from "./port";
import { imageOf, sendSnapshot } from "./snapshots";

lockDown();

const port = new Port();
const open = (pack: Pack) => port.fetchNow(pack, (bytes) => unpack(bytes, pack.unpackedSize));
let library: Library;
let engine: Engine;

async function start({
  site,
  index,
  needs,
  snapshot,
}: ToWorker & { kind: "start" }): Promise<void> {
  await Promise.all([port.connect(site), port.arrived(index.name), decoderReady]);
  library = new Library(JSON.parse(new TextDecoder().decode(open(index))), open);
  await port.arrived(...needs);
  engine = await Engine.start(library, snapshot && imageOf(snapshot, port));
  // JavaScriptCore can end a worker only in JavaScript, which Python enters to look for signals.
  engine.interpreter.pyodide.setInterruptBuffer(new Int32Array(1));
}

function run({ program, lines }: ToWorker & { kind: "run" }): Outcome {
  return engine.run(program, {
    emit: (event) => post({ kind: "event", event }),
    readLine() {
      if (!port.canAsk) return lines.shift() ?? null;
      const answer = port.ask({ kind: "line" });
      return answer && new TextDecoder().decode(answer);
    },
  });
}

async function handle(message: ToWorker): Promise<void> {
  if (message.kind === "bytes" || message.kind === "slice") return port.receive(message);
  if (message.kind === "start") await start(message);
  if (message.kind === "preload") {
    engine.preload(message.modules, message.rehearse);
    if (message.capture) sendSnapshot(engine.interpreter, library);
  }
  const outcome = message.kind === "run" ? run(message) : undefined;
  const resetError = message.kind === "release" ? engine.release() : undefined;
  post({ kind: "done", outcome, resetError, canAsk: port.canAsk });
}

const die = (error: unknown) => post({ kind: "dead", cause: describe(error) });

self.onmessage = ({ data }: MessageEvent<ToWorker>) => handle(data).catch(die);
self.onunhandledrejection = ({ reason }) => {
  // Once Python has started, a rejected promise may be the reader's own.
  if (!engine) die(reason);
};
