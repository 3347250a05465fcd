// A block's current code, and the keeping of the reader's edit.

import type { BlockSpec, ControlSpec } from "../../wire";
import { button } from "../actions";
import { type Edit, Saved } from "../saved";
import { say } from "../words";
import type { Notes } from "./notes";

export const valueIn = (code: string, { pattern }: ControlSpec) =>
  code.match(new RegExp(pattern, "m"))?.[2];

export const assigned = (code: string, { pattern }: ControlSpec, value: string) =>
  code.replace(new RegExp(pattern, "m"), (_, before) => before + value);

export class Source {
  code: string;
  /** Files that the reader gave, by name. They last until the page is left. */
  readonly uploads = new Map<string, Uint8Array>();
  private base: string;
  private readonly listeners: (() => void)[] = [];
  private readonly saved: Saved<"edit">;
  private readonly undo: Saved<"undo">;

  constructor(
    name: string,
    private readonly spec: BlockSpec,
    private readonly notes: Notes,
    left: AbortSignal,
  ) {
    this.code = spec.code;
    this.base = spec.version;
    this.saved = new Saved("edit", name);
    this.undo = new Saved("undo", name);
    this.load();
    this.offerUndo(this.undo.read());
    // Following the other tab means that neither types over an out-of-date copy.
    this.saved.onChange(() => this.load(), left);
  }

  /** Calls the listener now too. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** Which documented output belongs to this code, or -1 if it has been edited. */
  documentedAs(code = this.code): number {
    const stepper = this.spec.controls.find(({ kind }) => kind === "step");
    const versions = stepper?.values.map((value) => assigned(this.spec.code, stepper, value));
    return (versions ?? [this.spec.code]).indexOf(code);
  }

  /** The code without references to uploads, which are not there later or elsewhere. */
  portable(): string {
    if (!this.uploads.size) return this.code;
    return this.spec.controls
      .filter(({ kind }) => kind === "file" || kind === "options")
      .reduce((code, control) => assigned(code, control, control.value), this.code);
  }

  set(code: string): void {
    this.code = code;
    const edit = this.edit();
    if (!edit) this.base = this.spec.version;
    if (this.saved.write(edit) || !edit) this.notes.hide("notSaved");
    else this.notes.show("notSaved", say("notSaved"));
    this.changed();
  }

  reset(): void {
    const edit = this.edit();
    if (edit) {
      this.undo.write(edit);
      this.offerUndo(edit);
    }
    this.uploads.clear();
    this.set(this.spec.code);
  }

  private edit(): Edit | undefined {
    const code = this.portable();
    return this.documentedAs(code) < 0 ? { code, base: this.base } : undefined;
  }

  private load(): void {
    const edit = this.saved.read();
    this.base = edit?.base ?? this.spec.version;
    if (edit?.code !== this.edit()?.code) this.code = edit?.code ?? this.spec.code;
    this.changed();
  }

  private offerUndo(edit?: Edit): void {
    this.notes.hide("undo");
    if (!edit) return;
    const restore = () => {
      // Anything typed since the reset takes its place, so that nothing is lost either way.
      const newer = this.edit();
      this.base = edit.base;
      this.set(edit.code);
      this.undo.write(newer);
      this.offerUndo(newer);
    };
    this.notes.show("undo", say("wasReset"), button("undoReset", restore));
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
