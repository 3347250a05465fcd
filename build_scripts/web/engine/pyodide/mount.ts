// Every file of the library exists from the start; its bytes arrive when something reads them.

import type { Folder, Library } from "../library";
import type { FileNode, Internals } from "./internals";

const FOLDER_MODE = 0o40777;
const FILE_MODE = 0o100666;
const EIO = 29;
/** Fixed, so that the directory listings that importlib cached stay valid in a snapshot. */
const MODIFIED = Date.UTC(2020, 0);

export function mount(module: Internals, library: Library): void {
  const { FS, MEMFS } = module;
  // Importing a package first looks for three kinds of compiled `__init__`.
  module.isAbsent = (path) => /^\/lib\/.*\/__init__\..*so$/.test(path) && !library.entry(path);

  function fill(parent: FileNode, folder: Folder): void {
    for (const [name, entry] of folder) {
      const existing = (parent.contents as Record<string, FileNode>)[name];
      if (entry instanceof Map) {
        if (existing?.mode) fill(existing, entry);
        else fillWhenOpened(create(parent, name, FOLDER_MODE), entry);
        continue;
      }
      const node = create(parent, name, FILE_MODE);
      node.usedBytes = entry.size;
      let written: Uint8Array | undefined = entry.size ? undefined : new Uint8Array();
      Object.defineProperty(node, "contents", {
        get() {
          try {
            return written ?? library.read(entry);
          } catch {
            // Python can be given only a number. Whoever unpacks has reported the cause.
            throw new FS.ErrnoError(EIO);
          }
        },
        set(bytes: Uint8Array) {
          written = bytes;
        },
      });
    }
    parent.mtime = MODIFIED;
  }

  function create(parent: FileNode, name: string, mode: number): FileNode {
    return Object.assign(MEMFS.createNode(parent, name, mode, 0), { mtime: MODIFIED });
  }

  function fillWhenOpened(node: FileNode, folder: Folder): void {
    const plain = node.node_ops;
    const open = () => {
      node.node_ops = plain;
      fill(node, folder);
      return node.contents as Record<string, FileNode>;
    };
    node.node_ops = {
      ...plain,
      lookup: (_, name) => (Object.hasOwn(open(), name) ? child(name) : plain.lookup(node, name)),
      readdir: () => [".", "..", ...Object.keys(open())],
    };
    const child = (name: string) => (node.contents as Record<string, FileNode>)[name];
  }

  fill(FS.lookupPath("/").node, library.root);
}
