// Wires one block's parts to its buttons.

import { find, findAll, make } from "../../dom";
import type { BlockSpec, Outcome, PageSpec } from "../../wire";
import { copyText, onAction, saveFile } from "../actions";
import type { Surroundings } from "../editor/inference";
import { script, uploadWarning } from "../export";
import { noting, report } from "../mishaps";
import { diagnose } from "../network/line";
import { bytesToFetch } from "../network/shelf";
import { mailboxReady } from "../python/mailbox";
import { namesOf } from "../python/names";
import type { Session } from "../python/session";
import type { Shared } from "../scratch/links";
import { mountSharing } from "../scratch/sharing";
import { blockSpecOf, helpersOf, SITE } from "../spec";
import { phraseFor } from "../trouble";
import { megabytes, type Phrase, say } from "../words";
import { followRenamings } from "../work/records";
import { mountAlone, openBoxesAround } from "./alone";
import { followEditsBefore, type Member, planOf } from "./chain";
import { Controls } from "./controls";
import { mountExercise } from "./exercise";
import { Frames } from "./frames";
import { Listing, mountHelpers } from "./listing";
import { Notes } from "./notes";
import { Output } from "./output";
import { Panes } from "./panes";
import { Runs } from "./runs";
import { Source, type Version } from "./source";
import { Status } from "./status";
import { mountStepper } from "./stepper";

export interface Lesson {
  page: PageSpec;
  session: Session;
  /** The page's blocks, from the top, as far as they have been made. */
  blocks: Block[];
  /** Aborts when the reader leaves the page. */
  left: AbortSignal;
  onRunEnd(ran: boolean): void;
}

/** What a block is while it shows one of the scratch pad's programs. */
export interface Guise {
  spec: BlockSpec;
  storedAs: string;
  describe(): Omit<Shared, "code">;
}

const linesOf = (text: string) => (text ? text.split("\n") : []);

export class Block implements Member {
  readonly name: string;
  readonly source: Source;
  readonly spec: BlockSpec;
  readonly before: Member[];
  readonly notes: Notes;
  private readonly listing: Listing;
  private readonly panes: Panes;
  private readonly status: Status;
  private readonly controls: Controls;
  private readonly runs: Runs;
  private readonly onSolved?: (code: string) => void;
  private followedCode?: string;
  private readonly linesAhead = make("textarea", { rows: 2 });

  constructor(
    private readonly root: HTMLElement,
    private readonly lesson: Lesson,
    guise?: Guise,
  ) {
    const { page, session, left } = lesson;
    const spec = guise?.spec ?? blockSpecOf(root);
    this.spec = spec;
    this.name = root.dataset.block as string;
    this.notes = new Notes(find(root, ".ps-notes"));
    const previous = lesson.blocks.findLast(({ name }) => name === spec.after);
    this.before = previous ? [...previous.before, previous] : [];
    this.source = new Source(
      guise?.storedAs ?? this.name,
      spec,
      this.notes,
      left,
      previous?.source,
    );
    this.listing = new Listing(find(root, ".ps-code"), spec.code);
    const frames = new Frames(spec.frames ?? [], page.phrases);
    for (const row of findAll(root, "[data-control]")) frames.fetchAheadOf(row, left);
    this.panes = new Panes(root, this.source, frames, (error) => this.withoutFrame(error));
    this.status = new Status(root, this.source);
    const { source, listing, panes, status, notes } = this;
    this.controls = new Controls(root, spec, source, notes, () => this.followControl());
    this.runs = new Runs({
      member: this,
      realm: guise?.storedAs ?? "lessons",
      isFollowed: () => lesson.blocks.some((each) => each.spec.after === this.name),
      page,
      spec,
      session,
      source,
      listing,
      panes,
      output: new Output(panes),
      status,
      listNames: () => this.controls.listNames,
      linesAhead: () => linesOf(this.linesAhead.value),
      reveal: () => this.reveal(),
      onEnd: (version, outcome) => this.afterRun(version, outcome),
    });
    const stepper = spec.controls.find(({ kind }) => kind === "step");
    if (stepper) mountStepper(root, stepper, source, () => this.followControl());
    if (spec.check) this.onSolved = mountExercise(root, this.name, source, left);

    mountHelpers(root);
    mountAlone(root, notes, left);
    mountSharing(
      root,
      page,
      this,
      notes,
      guise?.describe ?? (() => ({ name: spec.file, from: this.name })),
    );
    followRenamings(Object.fromEntries(spec.was?.map((name) => [name, this.name]) ?? []));
    followEditsBefore(this, notes);
    this.linesAhead.value = spec.inputs?.join("\n") ?? "";
    source.onChange(() => this.followCode());
    onAction(root, "run", () => this.runs.start("run"));
    onAction(root, "check", () => this.runs.start("check"));
    onAction(root, "stop", () => this.runs.stop());
    onAction(root, "edit", () => this.edit());
    onAction(root, "seeCode", () => this.showCode(find(root, ".ps-source").hidden === true));
    onAction(root, "after", () => previous?.visit());
    onAction(root, "reset", () => this.reset());
    onAction(root, "copy", () => this.copy());
    onAction(root, "download", () => this.download());
    root.addEventListener("keydown", (event) => this.onKey(event));
    left.addEventListener("abort", () => this.runs.stop());
  }

  private get cost(): number {
    return bytesToFetch(planOf(this.lesson.page, this, this.source.version).downloads);
  }

  showCost(): void {
    const bytes = this.cost;
    find(this.root, ".ps-cost").textContent = bytes ? say("cost", { size: megabytes(bytes) }) : "";
  }

  visit(line?: number): void {
    openBoxesAround(this.root);
    this.showCode();
    if (line) this.listing.mark(line);
    const place = this.root.querySelector(".ps-failed") ?? find<Element>(this.root, ".ps-code");
    place.scrollIntoView({ block: "center" });
    find(this.root, "[data-action=edit]").focus({ preventScroll: true });
  }

  private async followCode(): Promise<void> {
    // Each key that is typed in a long chain reaches every later block, which has no need of this.
    if (this.followedCode === this.source.code) return;
    this.followedCode = this.source.code;
    this.listing.show(this.source.code);
    if (this.status.state === "idle") this.status.set("idle");
    // Written work must not lie out of sight.
    if (this.source.isWritten) this.showCode();
    this.showCost();
    if (!/\binput\s*\(|\bstdin\b/.test(this.source.code) || (await mailboxReady())) return;
    this.linesAhead.setAttribute("aria-label", say("answer"));
    this.notes.show("input", say("answersAhead"), this.linesAhead);
  }

  private afterRun({ code }: Version, outcome?: Outcome): void {
    this.root.dataset.start = this.lesson.session.origin;
    if (outcome) this.controls.offer(outcome.options);
    if (outcome?.verdict?.passed) this.onSolved?.(code);
    if (outcome?.failure?.line) this.showCode();
    this.lesson.onRunEnd(outcome !== undefined);
  }

  private onKey(event: KeyboardEvent): void {
    const runs = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (runs && !event.defaultPrevented) this.runs.start("run");
    // Material takes plain letters as shortcuts, even from a focused button.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  }

  private showCode(isShown = true): void {
    find(this.root, ".ps-source").hidden = !isShown;
    this.root.querySelector("[data-action=seeCode]")?.setAttribute("aria-expanded", `${isShown}`);
  }

  edit(takesFocus = true): void {
    this.showCode();
    const listener = {
      onType: (code: string) => this.source.set(code),
      onRun: () => this.runs.start("run"),
      onLeave: () => find(this.root, "[data-action=edit]").focus(),
      surroundings: () => this.surroundings(),
    };
    this.listing.edit(listener, this.lesson.left).then(
      (editor) => takesFocus && editor.focus(),
      async (error) => {
        this.fail("editor", "noEditor", await diagnose(SITE + this.lesson.page.editor, error));
      },
    );
  }

  private surroundings(): Surroundings {
    const { page } = this.lesson;
    const chain = [...this.before, this];
    return {
      earlierCode: this.before.map(({ source }) => `${source.code}\n`).join(""),
      helpers: Object.assign({}, ...chain.map(({ spec }) => helpersOf(page, spec))),
      namesOf: (top) => namesOf(page.names, top),
    };
  }

  /** Resolves, once that is settled, with whether the result for the new value is on show. */
  private async followControl(): Promise<boolean> {
    const { source, status, runs, panes, spec } = this;
    const hasOwnWork = [...this.before, this].some(
      (each) => each.source.isWritten || each.source.version.uploads.size,
    );
    // Under `mkdocs serve` there may be no frames yet, and Python costs the author nothing.
    const mustAsk = spec.frames && !hasOwnWork && this.cost > 0;
    // A run that is under way goes on, since ending one costs the interpreter.
    if (status.busy || !(source.isRecorded || mustAsk)) {
      if (source.isRecorded) panes.showRecorded();
      await runs.start("control");
      return status.state === "done";
    }
    this.rest(source.isRecorded ? "" : say("needsPython", { size: megabytes(this.cost) }));
    return panes.showRecorded();
  }

  private rest(text = ""): void {
    this.listing.mark();
    this.status.set("idle", text);
  }

  private withoutFrame(error: unknown): void {
    noting(`${this.name}, frames`)(error);
    if (this.status.busy) return;
    if (this.cost) this.rest(say(phraseFor(error, "noFrame")));
    else this.runs.start("control");
  }

  private reveal(): void {
    const stop = find(this.root, "[data-action=stop]");
    stop.scrollIntoView({ block: "center" });
    stop.focus({ preventScroll: true });
  }

  private reset(): void {
    this.source.reset();
    this.runs.stop().then(() => {
      this.rest();
      this.panes.show("recorded");
    });
    this.lesson.session.forget();
  }

  private async copy(): Promise<void> {
    try {
      await copyText(script(this.lesson.page, this, false));
      const warning = uploadWarning(this);
      this.notes.show("export", `${say("copied")} ${warning}`.trim());
      if (!warning) setTimeout(() => this.notes.hide("export"), 3000);
    } catch (error) {
      this.fail("export", "notCopied", error);
    }
  }

  private async download(): Promise<void> {
    try {
      saveFile(this.spec.file, new Blob([await script(this.lesson.page, this, true)]));
      const warning = uploadWarning(this);
      if (warning) this.notes.show("export", warning);
      else this.notes.hide("export");
    } catch (error) {
      this.fail("export", "notExported", error);
    }
  }

  private fail(topic: string, phrase: Phrase, error: unknown): void {
    report(`${this.name}, ${topic}`, error);
    this.notes.show(topic, say(phraseFor(error, phrase)));
  }
}
