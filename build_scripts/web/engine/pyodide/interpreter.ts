// Starts Pyodide, afresh or from a memory image, and takes such images.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { release } from "../../protocol";
import type { Library } from "../library";
import type { Internals, OpenFile } from "./internals";
import { Linker, type LinkLog } from "./linker";
import { mount } from "./mount";
import { Parts } from "./parts";

/** All that an interpreter holds outside its heap. */
export interface Surroundings {
  heapSize: number;
  links: LinkLog;
  openFiles: OpenFile[];
  references: unknown;
}

export interface Image {
  surroundings: Surroundings;
  /** Called last, so that the heap can be read from storage while the libraries are linked. */
  fill(heap: Uint8Array): Promise<void>;
}

export interface Interpreter {
  pyodide: PyodideAPI;
  called: Parts["called"];
  heapSize(): number;
  /** The heap is a view: copy it before Python runs again. */
  capture(): { surroundings: Surroundings; heap: Uint8Array<ArrayBuffer> } | undefined;
}

export async function startInterpreter(
  library: Library,
  env: Record<string, string>,
  image?: Image,
): Promise<Interpreter> {
  let module!: Internals;
  let linker!: Linker;
  let parts!: Parts;
  const options = {
    wasm: library.core(),
    indexURL: "https://unused.invalid/",
    lockFileContents: { info: library.lockInfo, packages: {} },
    env: { LD_LIBRARY_PATH: "/usr/lib", ...env },
    _loadSnapshot: image && new Uint8Array(),
    fsInit: async () => mount(module, library),
    async createPyodideModule(settings: object) {
      // Emscripten turns the settings into the module.
      module = settings as Internals;
      linker = new Linker(module);
      parts = new Parts(module);
      await createModule(Object.assign(settings, { linker, parts }));
      release(options.wasm.buffer as ArrayBuffer);
      if (image) await restore(module, linker, image);
      return module;
    },
  };
  const pyodide = await loadPyodide(options as unknown as Parameters<typeof loadPyodide>[0]);
  return {
    pyodide,
    called: parts.called,
    heapSize: () => module.HEAPU8.length,
    capture: () => (linker.callbacks ? undefined : capture(module, linker)),
  };
}

function capture(module: Internals, linker: Linker) {
  const openFiles = module.FS.streams
    .slice(3)
    .filter((stream) => stream !== null)
    .map(({ fd, path, flags, position }) => ({ fd, path, flags, position }));
  const references = module.API.serializeHiwireState();
  const heapSize = module._sbrk(0);
  return {
    surroundings: { heapSize, links: linker.log(), openFiles, references },
    heap: module.HEAPU8.subarray(0, heapSize),
  };
}

async function restore(module: Internals, linker: Linker, image: Image): Promise<void> {
  const { heapSize, links, openFiles, references } = image.surroundings;
  if (heapSize > module.HEAPU8.length && !module.growMemory(heapSize)) {
    throw new Error("no memory for the snapshot");
  }
  await linker.replay(links);
  for (const { fd, path, flags, position } of openFiles) {
    const stream = module.FS.open(path, flags);
    stream.position = position;
    if (stream.fd === fd) continue;
    module.FS.dupStream(stream, fd);
    module.FS.closeStream(stream.fd);
  }
  await image.fill(module.HEAPU8.subarray(0, heapSize));
  module.API.restoreSnapshot = () => references;
}
