// The private parts of Pyodide and Emscripten that this folder relies on.

export interface FileNode {
  mode: number;
  mtime: number;
  usedBytes: number;
  contents: Uint8Array | Record<string, FileNode>;
  node_ops: {
    lookup(parent: FileNode, name: string): FileNode;
    readdir(node: FileNode): string[];
  };
}

export interface OpenFile {
  fd: number;
  path: string;
  flags: number;
  position: number;
}

export interface LibraryFlags {
  global: boolean;
  nodelete: boolean;
}

export type WasmFunction = ((...values: unknown[]) => unknown) & { sig?: string };

export interface Internals {
  /** Ours: whether a file is known not to exist. */
  isAbsent?(path: string): boolean;
  HEAPU8: Uint8Array<ArrayBuffer>;
  FS: {
    ErrnoError: new (errno: number) => Error;
    streams: (OpenFile | null)[];
    lookupPath(path: string): { node: FileNode };
    readFile(path: string): Uint8Array<ArrayBuffer>;
    readdir(path: string): string[];
    open(path: string, flags: number): OpenFile;
    dupStream(stream: OpenFile, fd: number): OpenFile;
    closeStream(fd: number): void;
  };
  MEMFS: { createNode(parent: FileNode, name: string, mode: number, device: number): FileNode };
  LDSO: {
    loadedLibsByName: Record<string, unknown>;
    loadedLibsByHandle: Record<number, { exports: Record<string, WasmFunction> }>;
  };
  API: {
    serializeHiwireState(): unknown;
    restoreSnapshot(snapshot: Uint8Array): unknown;
  };
  wasmTable: WebAssembly.Table;
  freeTableIndexes: number[];
  loadDynamicLibrary(path: string, flags: LibraryFlags, scope: object | null, handle: number): true;
  addFunction(target: WasmFunction, signature?: string): number;
  convertJsFunctionToWasm(target: (value: number) => number, signature: string): WasmFunction;
  growMemory(bytes: number): 1 | undefined;
  _calloc(count: number, size: number): number;
  _sbrk(increase: number): number;
}
