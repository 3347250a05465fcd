// The edits that Reset took away, and the note that offers them back.

import { make } from "../../dom";
import type { BlockSpec } from "../../wire";
import { button } from "../actions";
import { type Edit, Saved } from "../saved";
import { say } from "../words";
import type { Notes } from "./notes";
import { withDefaults } from "./values";

const MAX_DRAFTS = 10;
const LINES_SHOWN = 4;

export class Drafts {
  /** Whether the last change to them reached storage. */
  stored = Promise.resolve(true);
  private readonly saved: Saved<"drafts">;
  private readonly undo: Saved<"undo">;
  private unsaved = false;

  constructor(
    name: string,
    private readonly spec: BlockSpec,
    private readonly notes: Notes,
    private readonly restore: (draft: Edit) => void,
    left: AbortSignal,
  ) {
    this.saved = new Saved("drafts", name);
    this.undo = new Saved("undo", name);
    this.saved.follow(() => this.offer(), left);
  }

  /** A moved slider is kept too, but never ahead of what the reader wrote, or in its place. */
  add(edit: Edit): void {
    const isWritten = ({ code }: Edit) => withDefaults(code, this.spec.controls) !== this.spec.code;
    const written = this.without(edit).filter(isWritten);
    // A work file can have brought more.
    const room = Math.max(MAX_DRAFTS, this.all().length);
    this.store((isWritten(edit) ? [edit, ...written] : [...written, edit]).slice(0, room));
  }

  remove(draft: Edit): void {
    this.store(this.without(draft));
  }

  private all(): Edit[] {
    const drafts = this.saved.read() ?? [];
    const undo = this.undo.read();
    return undo && !drafts.some(({ code }) => code === undo.code) ? [undo, ...drafts] : drafts;
  }

  private without({ code }: Edit): Edit[] {
    return this.all().filter((draft) => draft.code !== code);
  }

  private store(drafts: Edit[]): void {
    this.unsaved = true;
    this.stored = this.saved.write(drafts).then((stored) => {
      if (stored && this.undo.read()) this.undo.write(undefined);
      this.unsaved = !stored;
      this.offer();
      return stored;
    });
  }

  private offer(): void {
    this.notes.hide("undo");
    const [newest, ...older] = this.all();
    if (!newest) return;
    const extras: Node[] = [button("undoReset", () => this.restore(newest))];
    if (older.length) {
      const summary = make("summary", {}, say("olderDrafts", { count: older.length }));
      const listed = older.map((draft) => this.preview(draft));
      extras.push(make("details", { className: "ps-file ps-drafts" }, summary, ...listed));
    }
    this.notes.show("undo", say(this.unsaved ? "draftNotSaved" : "wasReset"), ...extras);
  }

  /** A draft is known by the lines that the lesson does not have. */
  private preview(draft: Edit): HTMLElement {
    const authors = new Set(this.spec.code.split("\n"));
    const lines = draft.code.split("\n");
    const own = lines.filter((line) => !authors.has(line));
    const shown = (own.length ? own : lines).slice(0, LINES_SHOWN).join("\n");
    const restore = button("restoreDraft", () => this.restore(draft));
    return make("div", {}, make("pre", { translate: false }, shown), restore);
  }
}
