// The files of Python and its packages, read out of the packs that hold them.

import { release } from "../protocol";
import { CORE_FILE, type Index, type Pack } from "../wire";

export interface Entry {
  path: string;
  pack: Pack;
  offset: number;
  size: number;
}

export type Folder = Map<string, Folder | Entry>;

/** Imports read a pack's files close together, so a few unpacked packs are enough. */
const UNPACKED_BYTES = 6e6;

export class Library {
  readonly root: Folder = new Map();
  readonly lockInfo: object;
  onRead: (entry: Entry) => void = () => {};
  private readonly recent = new Map<Pack, Uint8Array>();

  constructor(
    index: Index,
    private readonly unpack: (pack: Pack) => Uint8Array,
    private readonly keptBytes = UNPACKED_BYTES,
  ) {
    this.lockInfo = index.lockInfo;
    for (const { files, ...pack } of index.packs) {
      let offset = 0;
      for (const [path, size] of files) {
        this.add({ path, pack, offset, size });
        offset += size;
      }
    }
  }

  entry(path: string): Entry {
    let found: Folder | Entry | undefined = this.root;
    for (const name of path.split("/").filter(Boolean)) {
      found = found instanceof Map ? found.get(name) : undefined;
    }
    return found as Entry;
  }

  corePack(): Pack {
    return this.entry(CORE_FILE).pack;
  }

  /** The caller may release it. */
  core(): Uint8Array {
    const entry = this.entry(CORE_FILE);
    this.onRead(entry);
    return this.unpack(entry.pack).subarray(entry.offset, entry.offset + entry.size);
  }

  /** The bytes are valid until the next read. */
  read(entry: Entry): Uint8Array {
    this.onRead(entry);
    const bytes = this.recent.get(entry.pack) ?? this.unpack(entry.pack);
    this.recent.delete(entry.pack);
    let kept = [...this.recent.values()].reduce((sum, { length }) => sum + length, 0);
    for (const [oldest, { length, buffer }] of this.recent) {
      if (kept <= this.keptBytes) break;
      this.recent.delete(oldest);
      kept -= length;
      release(buffer as ArrayBuffer);
    }
    this.recent.set(entry.pack, bytes);
    return bytes.subarray(entry.offset, entry.offset + entry.size);
  }

  private add(entry: Entry): void {
    const names = entry.path.split("/");
    const fileName = names.pop() as string;
    let folder = this.root;
    for (const name of names) {
      if (!folder.has(name)) folder.set(name, new Map());
      folder = folder.get(name) as Folder;
    }
    folder.set(fileName, entry);
  }
}
