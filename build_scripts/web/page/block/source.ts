// A block's current code, and the keeping of the reader's edit.

import type { BlockSpec, FrameFile } from "../../wire";
import { button } from "../actions";
import { type Edit, Saved } from "../saved";
import { say } from "../words";
import { Drafts } from "./drafts";
import type { Notes } from "./notes";
import { assigned, isAboutUpload, valueIn, withDefaults } from "./values";

/** All that a result depends on. It never changes, so a result can keep it. */
export interface Version {
  readonly code: string;
  /** Files that the reader gave, by name. They last until the page is left. */
  readonly uploads: ReadonlyMap<string, Uint8Array>;
  /** What the block that it comes after left for it. */
  readonly before?: Legacy;
}

/** All that decides the namespace which a block leaves. */
export interface Legacy {
  readonly version: Version;
  /** What input() is given when the block runs for a later one. */
  readonly answers: string[];
  /** Whether it is what the documented outputs of later blocks began from. */
  readonly isAuthors: boolean;
}

const areSame = (one: string[], other: string[]) =>
  one.length === other.length && one.every((each, at) => each === other[at]);

function isSame(one: Version, other: Version): boolean {
  if (one.code !== other.code || one.uploads !== other.uploads) return false;
  const [a, b] = [one.before, other.before];
  return a === b || (!!a && !!b && areSame(a.answers, b.answers) && isSame(a.version, b.version));
}

const NO_UPLOADS: Version["uploads"] = new Map();

export class Source {
  version: Version;
  private answers: string[];
  private base: string;
  private readonly listeners: (() => void)[] = [];
  private readonly saved: Saved<"edit">;
  private readonly drafts: Drafts;

  constructor(
    name: string,
    private readonly spec: BlockSpec,
    private readonly notes: Notes,
    left: AbortSignal,
    previous?: Source,
  ) {
    this.version = { code: spec.code, uploads: NO_UPLOADS };
    this.answers = spec.inputs ?? [];
    this.base = spec.version;
    this.saved = new Saved("edit", name);
    this.drafts = new Drafts(name, spec, notes, (draft) => this.restore(draft), left);
    // Following the other tab means that neither types over an out-of-date copy.
    this.saved.follow(() => this.load(), left);
    previous?.onChange(() => {
      this.version = { ...this.version, before: previous.legacy };
      this.changed();
    });
  }

  get code(): string {
    return this.version.code;
  }

  /** Whether the reader's work on this block itself changes what it leaves. */
  get leavesOwnWork(): boolean {
    const { code, uploads } = this.version;
    return code !== this.spec.code || uploads.size > 0 || !this.areDeclared(this.answers);
  }

  get legacy(): Legacy {
    const { version, answers } = this;
    return {
      version,
      answers,
      isAuthors: !this.leavesOwnWork && (version.before?.isAuthors ?? true),
    };
  }

  areDeclared(answers: string[]): boolean {
    return areSame(answers, this.spec.inputs ?? []);
  }

  /** What the reader last typed for input(). */
  setAnswers(answers: string[]): void {
    if (areSame(answers, this.answers)) return;
    this.answers = answers;
    this.changed();
  }

  /** Calls the listener now too. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  isAt(version: Version): boolean {
    return isSame(version, this.version);
  }

  /** Which documented output belongs to this version, or -1 if none does. */
  documentedAs({ code, uploads, before } = this.version): number {
    if (uploads.size || before?.isAuthors === false) return -1;
    const stepper = this.spec.controls.find(({ kind }) => kind === "step");
    const codes = stepper?.values.map((value) => assigned(this.spec.code, stepper, value));
    return (codes ?? [this.spec.code]).indexOf(code);
  }

  /** If only its controls make the current version differ from the author's, their values. */
  frameKey(): string | undefined {
    const { code, uploads, before } = this.version;
    const controls = this.spec.controls.filter(({ values }) => values.length);
    const isAuthors = withDefaults(code, controls) === this.spec.code;
    if (!isAuthors || uploads.size || before?.isAuthors === false) return undefined;
    return controls.map((control) => valueIn(code, control)).join(" ");
  }

  /** The file that has the frame for the current version. */
  frameFile(): FrameFile | undefined {
    const key = this.spec.frames && this.frameKey();
    return key ? this.spec.frames?.find(({ keys }) => keys.includes(key)) : undefined;
  }

  /** Whether the reader has done more to it than move its controls. */
  get isWritten(): boolean {
    return withDefaults(this.code, this.spec.controls) !== this.spec.code;
  }

  /** Whether the build has run the current version. */
  get isRecorded(): boolean {
    return this.documentedAs() >= 0 || this.frameFile() !== undefined;
  }

  /** The code without references to uploads or choices about them, which are not there later or elsewhere. */
  portable(): string {
    if (!this.version.uploads.size) return this.code;
    return withDefaults(this.code, this.spec.controls.filter(isAboutUpload));
  }

  /** Resolves with whether it was saved. */
  set(code: string, uploads = this.version.uploads): Promise<boolean> {
    this.version = { ...this.version, code, uploads };
    if (!this.edit()) this.base = this.spec.version;
    this.changed();
    return this.save();
  }

  /** Stores nothing. */
  show(parts: Partial<Pick<Version, "code" | "uploads">>): void {
    this.version = { ...this.version, ...parts };
    this.changed();
  }

  reset(): void {
    this.setAside();
    this.answers = this.spec.inputs ?? [];
    // The scratch pad's files are the program's, and not its code's.
    this.set(this.spec.code, this.spec.filesOfBlocks ? this.version.uploads : NO_UPLOADS);
  }

  private async restore(draft: Edit): Promise<void> {
    this.setAside();
    this.base = draft.base;
    if (await this.set(draft.code)) this.drafts.remove(draft);
  }

  private setAside(): void {
    const edit = this.edit();
    if (edit) this.drafts.add(edit);
  }

  private edit(): Edit | undefined {
    const code = this.portable();
    const isAuthors = this.documentedAs({ code, uploads: NO_UPLOADS }) >= 0;
    return isAuthors ? undefined : { code, base: this.base };
  }

  private async save(): Promise<boolean> {
    // If its draft could not be stored, the stored edit is the only copy, and must stay.
    if (!this.edit() && !(await this.drafts.stored)) {
      this.notes.hide("notSaved");
      return false;
    }
    const stored = await this.saved.write(this.edit());
    if (stored || !this.edit()) this.notes.hide("notSaved");
    else this.notes.show("notSaved", say("notSaved"));
    return stored;
  }

  private load(): void {
    const edit = this.saved.read();
    this.base = edit?.base ?? this.spec.version;
    if (edit?.code !== this.edit()?.code) {
      this.version = { ...this.version, code: edit?.code ?? this.spec.code };
    }
    this.changed();
  }

  private changed(): void {
    if (this.base === this.spec.version || !this.edit()) this.notes.hide("outdated");
    else {
      const keep = () => {
        this.base = this.spec.version;
        this.set(this.code);
      };
      const choices = [button("takeNew", () => this.reset()), button("keepMine", keep)];
      this.notes.show("outdated", say("outdated"), ...choices);
    }
    for (const listener of this.listeners) listener();
  }
}
