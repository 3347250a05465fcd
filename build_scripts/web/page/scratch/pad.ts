// The scratch page: one block, which shows whichever of the reader's programs is chosen.

import { find, make } from "../../dom";
import type { BlockSpec } from "../../wire";
import { button } from "../actions";
import { Block, type Lesson } from "../block/block";
import { notice } from "../block/notes";
import { noting } from "../mishaps";
import { onSaving, type Program, Saved } from "../saved";
import { blockSpecOf } from "../spec";
import { openStore } from "../store";
import { say } from "../words";
import { deleteFiles, OwnFiles } from "./files";
import { isShared, sharedIn } from "./links";
import { deleteProgram, fragmentOf, idIn, newId, programIds, storedAs, VERSION } from "./programs";

export class Pad {
  private readonly blank: HTMLElement;
  private readonly spec: BlockSpec;
  private readonly chooser = make("select", {
    onchange: () => this.openStored(this.chooser.value),
  });
  private readonly nameField = make("input", { maxLength: 80, oninput: () => this.rename() });
  private readonly message = make("div", { role: "status" });
  private readonly below = make("div", { className: "ps-pad" });
  private closed = new AbortController();
  private block?: Block;
  private id = "";
  /** It is stored once the reader has done something with it. */
  private program: Program = { name: "" };

  constructor(
    private root: HTMLElement,
    private readonly lesson: Lesson,
  ) {
    this.blank = root.cloneNode(true) as HTMLElement;
    // The recorded output is of a blank program, and not of any that the reader opens.
    find(this.blank, "[data-step]").replaceChildren();
    this.spec = blockSpecOf(root);
    root.before(this.controls());
    root.after(this.below);
    const { left } = lesson;
    left.addEventListener("abort", () => this.closed.abort());
    addEventListener("hashchange", () => this.openAddressed(), { signal: left });
    openStore().then(() => {
      this.openAddressed();
      onSaving(["program"], () => this.list(), left);
    });
  }

  private controls(): HTMLElement {
    const field = (label: string, control: HTMLElement, action: HTMLElement) =>
      make(
        "div",
        { className: "ps-field" },
        make("label", {}, make("span", {}, label), control),
        action,
      );
    return make(
      "div",
      { className: "ps-pad" },
      field(
        say("programs"),
        this.chooser,
        button("newProgram", () => this.openNew()),
      ),
      field(
        say("programName"),
        this.nameField,
        button("deleteProgram", () => this.askToDelete()),
      ),
      this.message,
    );
  }

  private async openAddressed(): Promise<void> {
    const { hash } = location;
    const asked = idIn(hash);
    // Any other fragment is one of the page's own headings.
    if (asked || !this.block) this.openStored(asked ?? programIds()[0], !isShared(hash));
    if (!isShared(hash)) return;
    try {
      const { code, name, from } = await sharedIn(hash);
      if (location.hash === hash) this.open(newId(), { name, from, isShared: true }, code);
    } catch (error) {
      noting("opening a link")(error);
      this.message.replaceChildren(notice(say("linkDamaged")));
    }
  }

  private openStored(id?: string, showsAddress = true): void {
    const program = id && new Saved("program", id).read();
    if (program) this.open(id, program);
    else this.open(newId(), { name: this.unusedName() });
    if (showsAddress) this.showAddress();
  }

  private openNew(): void {
    this.openStored();
    this.keep();
    this.nameField.select();
  }

  private unusedName(): string {
    const names = programIds().map((id) => new Saved("program", id).read()?.name);
    for (let number = names.length + 1; ; number++) {
      if (!names.includes(say("untitled", { number }))) return say("untitled", { number });
    }
  }

  /** `sharedCode` is shown, and not stored. */
  private open(id: string, program: Program, sharedCode?: string): void {
    this.closed.abort();
    this.closed = new AbortController();
    Object.assign(this, { id, program });
    const root = this.blank.cloneNode(true) as HTMLElement;
    this.root.replaceWith(root);
    this.root = root;
    const spec = this.specFor(program);
    const block = new Block(
      root,
      { ...this.lesson, left: this.closed.signal },
      {
        spec,
        storedAs: storedAs(id),
        describe: () => ({ name: this.program.name, from: program.from }),
      },
    );
    const { blocks } = this.lesson;
    blocks.splice(this.block ? blocks.indexOf(this.block) : blocks.length, 1, block);
    this.block = block;
    if (sharedCode !== undefined) block.source.show({ code: sharedCode });
    // Focus would bring up a phone's keyboard over the page.
    block.edit(false);
    const files = new OwnFiles(id, spec.file, block.source, block.notes);
    // A run that began before its files had come would miss them.
    root.inert = true;
    files.loaded.then(() => Object.assign(root, { inert: false }));
    const opened = block.source.version;
    block.source.onChange(() => block.source.isAt(opened) || this.isKept || this.keep());
    this.below.replaceChildren(files.element, ...offered(spec));
    this.list();
    this.warn();
  }

  private specFor({ from = "" }: Program): BlockSpec {
    const { helpers, data, filesOfBlocks = {} } = this.spec;
    const own = Object.hasOwn(filesOfBlocks, from)
      ? filesOfBlocks[from]
      : { helpers: {}, data: [] };
    const others = data.filter(({ label }) => own.data.every((file) => file.label !== label));
    const files = { helpers: { ...helpers, ...own.helpers }, data: [...others, ...own.data] };
    return { ...this.spec, ...files, version: VERSION, controls: [], frames: undefined };
  }

  private get isKept(): boolean {
    return new Saved("program", this.id).read() !== undefined;
  }

  private keep(): void {
    const wasKept = this.isKept;
    new Saved("program", this.id).write(this.program);
    if (wasKept) return;
    this.block?.source.set(this.block.source.code);
    this.showAddress();
    this.warn();
  }

  private rename(): void {
    this.program = { ...this.program, name: this.nameField.value };
    this.keep();
  }

  private showAddress(): void {
    const fragment = this.isKept ? fragmentOf(this.id) : "";
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
  }

  private list(): void {
    this.program = new Saved("program", this.id).read() ?? this.program;
    const options = [...new Set([this.id, ...programIds()])].map((id) => {
      const { name } = new Saved("program", id).read() ?? this.program;
      return make("option", { value: id }, name.trim() || "…");
    });
    this.chooser.replaceChildren(...options);
    if (this.nameField.value !== this.program.name) this.nameField.value = this.program.name;
  }

  private warn(): void {
    const actions = this.isKept ? [] : [button("keepProgram", () => this.keep())];
    const warnings = this.program.isShared ? [notice(say("someoneElses"), ...actions)] : [];
    this.message.replaceChildren(...warnings);
  }

  private askToDelete(): void {
    const { id } = this;
    const remove = () => {
      // Closed first, the block does not take its code's going for a change to be kept.
      this.closed.abort();
      deleteProgram(id);
      deleteFiles(id).catch(noting("deleting a program's files"));
      this.openStored(programIds()[0]);
    };
    const choices = [button("deleteForGood", remove), button("cancel", () => this.warn())];
    this.message.replaceChildren(
      notice(say("reallyDelete", { name: this.program.name }), ...choices),
    );
  }
}

function offered({ helpers, data }: BlockSpec): HTMLElement[] {
  const modules = new Set(Object.keys(helpers).map((name) => name.split(/[./]/)[0]));
  const lists = { courseData: data.map(({ label }) => label), courseHelpers: [...modules] };
  return Object.entries(lists)
    .filter(([, names]) => names.length)
    .map(([phrase, names]) => {
      const listed = names.flatMap((name) => [" ", make("code", {}, name)]);
      return make("p", {}, say(phrase as keyof typeof lists), ...listed);
    });
}
