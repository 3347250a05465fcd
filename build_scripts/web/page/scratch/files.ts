// The files that the reader gives to one program. They stay on the device, and in no other program.

import { createStore, del, getMany, keys, set, type UseStore } from "idb-keyval";
import { make } from "../../dom";
import { storageName } from "../../protocol";
import { button } from "../actions";
import type { Notes } from "../block/notes";
import type { Source } from "../block/source";
import { readUpload } from "../block/uploads";
import { noting } from "../mishaps";
import { SITE } from "../spec";
import { kilobytes, say } from "../words";

const MAX_FILES = 20;

let opened: UseStore | undefined;
const database: UseStore = (mode, use) => {
  opened ??= createStore(storageName(SITE, "files"), "files");
  return opened(mode, use);
};

const keysOf = async (id: string) =>
  (await keys<string[]>(database)).filter(([program]) => program === id);

export async function deleteFiles(id: string): Promise<void> {
  await Promise.all((await keysOf(id)).map((key) => del(key, database)));
}

export class OwnFiles {
  readonly element = make("div", { className: "ps-own-files" });
  /** A run must not begin without them. */
  readonly loaded: Promise<void>;
  private readonly list = make("ul", { className: "ps-tasks" });

  constructor(
    private readonly id: string,
    private readonly padFile: string,
    private readonly source: Source,
    private readonly notes: Notes,
  ) {
    const field = make("input", { type: "file", multiple: true });
    field.onchange = async () => {
      await this.loaded;
      for (const file of [...(field.files ?? [])]) await this.add(file);
      field.value = ""; // So that choosing the same file, once corrected, counts as a change.
    };
    const chooser = make("label", { className: "ps-choose" }, say("addFile"), field);
    this.element.append(make("strong", {}, say("ownFiles")), this.list, chooser);
    this.loaded = this.load().catch(noting("reading a program's files"));
  }

  private async load(): Promise<void> {
    const stored = await keysOf(this.id);
    const contents = (await getMany(stored, database)) as Uint8Array[];
    if (stored.length) this.show(new Map(stored.map(([, name], at) => [name, contents[at]])));
  }

  private async add(file: File): Promise<void> {
    const { name } = file;
    const { uploads } = this.source.version;
    if (uploads.size >= MAX_FILES && !uploads.has(name)) {
      return this.notes.show("upload", say("tooManyFiles", { limit: MAX_FILES }));
    }
    const bytes = await readUpload(file, [this.padFile], this.notes);
    if (!bytes) return;
    this.show(new Map(this.source.version.uploads).set(name, bytes));
    try {
      await set([this.id, name], bytes, database);
    } catch (error) {
      noting("storing a program's file")(error);
      this.notes.show("upload", say("fileNotKept", { name }));
    }
  }

  private async remove(name: string): Promise<void> {
    await del([this.id, name], database).catch(noting("removing a program's file"));
    this.show(new Map([...this.source.version.uploads].filter(([other]) => other !== name)));
  }

  private show(uploads: Map<string, Uint8Array>): void {
    this.source.show({ uploads });
    const rows = [...uploads].map(([name, { length }]) =>
      make(
        "li",
        {},
        make("code", {}, name),
        make("span", {}, `${kilobytes(length)} kB`),
        button("removeFile", () => this.remove(name)),
      ),
    );
    this.list.replaceChildren(...rows);
  }
}
