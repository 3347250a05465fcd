// Wires one block's parts to its buttons.

import { find, make } from "../../dom";
import type { BlockSpec, Outcome, PageSpec } from "../../wire";
import { onAction, saveFile } from "../actions";
import { script } from "../export";
import { report } from "../mishaps";
import { bytesToFetch } from "../python/downloads";
import { mailboxReady } from "../python/mailbox";
import { planFor } from "../python/plans";
import type { Session } from "../python/session";
import { blockSpecOf } from "../spec";
import { megabytes, type Phrase, say } from "../words";
import { Controls } from "./controls";
import { mountExercise } from "./exercise";
import { Listing, mountHelpers } from "./listing";
import { Notes } from "./notes";
import { Output } from "./output";
import { Runs } from "./runs";
import { Source } from "./source";
import { Status } from "./status";
import { mountStepper } from "./stepper";

export interface Lesson {
  page: PageSpec;
  session: Session;
  /** Aborts when the reader leaves the page. */
  left: AbortSignal;
  onRunEnd(ran: boolean): void;
}

const linesOf = (text: string) => (text ? text.split("\n") : []);

export class Block {
  readonly name: string;
  readonly source: Source;
  private readonly spec: BlockSpec;
  private readonly notes: Notes;
  private readonly listing: Listing;
  private readonly output: Output;
  private readonly status: Status;
  private readonly controls: Controls;
  private readonly runs: Runs;
  private readonly onSolved?: () => void;
  private readonly linesAhead = make("textarea", { rows: 2 });

  constructor(
    private readonly root: HTMLElement,
    private readonly lesson: Lesson,
  ) {
    const { page, session, left } = lesson;
    const spec = blockSpecOf(root);
    this.spec = spec;
    this.name = root.dataset.block as string;
    this.notes = new Notes(find(root, ".ps-notes"));
    this.source = new Source(this.name, spec, this.notes, left);
    this.listing = new Listing(find(root, ".ps-code"), spec.code);
    this.output = new Output(root);
    this.status = new Status(root);
    const { source, listing, output, status, notes } = this;
    this.controls = new Controls(root, spec, source, notes, () => this.runs.start("control"));
    this.runs = new Runs({
      name: this.name,
      page,
      spec,
      session,
      source,
      listing,
      output,
      status,
      listNames: () => this.controls.listNames,
      linesAhead: () => linesOf(this.linesAhead.value),
      onEnd: (outcome) => this.afterRun(outcome),
    });
    const stepper = spec.controls.find(({ kind }) => kind === "step");
    if (stepper) mountStepper(root, stepper, source, () => this.showRecorded());
    if (spec.check) this.onSolved = mountExercise(root, this.name);

    mountHelpers(root);
    source.onChange(() => this.followCode());
    onAction(root, "run", () => this.runs.start("run"));
    onAction(root, "check", () => this.runs.start("check"));
    onAction(root, "stop", () => this.runs.stop());
    onAction(root, "edit", () => this.edit());
    onAction(root, "reset", () => this.reset());
    onAction(root, "copy", () => this.copy());
    onAction(root, "download", () => this.download());
    root.addEventListener("keydown", (event) => this.onKey(event));
    left.addEventListener("abort", () => this.runs.stop());
  }

  showCost(): void {
    const bytes = bytesToFetch(planFor(this.lesson.page, this.spec, this.source.code).downloads);
    find(this.root, ".ps-cost").textContent = bytes ? say("cost", { size: megabytes(bytes) }) : "";
  }

  private async followCode(): Promise<void> {
    this.listing.show(this.source.code);
    this.showCost();
    if (!/\binput\s*\(|\bstdin\b/.test(this.source.code) || (await mailboxReady())) return;
    this.linesAhead.setAttribute("aria-label", say("answer"));
    this.notes.show("input", say("answersAhead"), this.linesAhead);
  }

  private afterRun(outcome?: Outcome): void {
    const { dataset } = this.root;
    dataset.start = this.lesson.session.origin;
    dataset.verdict = outcome?.verdict ? (outcome.verdict.passed ? "passed" : "failed") : "";
    dataset.matches = `${outcome?.matches ?? ""}`;
    if (outcome) this.controls.offer(outcome.options);
    if (outcome?.verdict?.passed) this.onSolved?.();
    this.lesson.onRunEnd(outcome !== undefined);
  }

  private onKey(event: KeyboardEvent): void {
    const runs = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (runs && !event.defaultPrevented) this.runs.start("run");
    // Material takes plain letters as shortcuts, even from a focused button.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  }

  private edit(): void {
    const onType = (code: string) => this.source.set(code);
    this.listing
      .edit(onType, () => this.runs.start("run"), this.lesson.left)
      .catch((error) => this.fail("editor", "noEditor", error));
  }

  private async showRecorded(): Promise<void> {
    await this.runs.stop();
    this.listing.mark();
    this.output.show("recorded");
    this.status.set("idle");
    this.root.dataset.verdict = "";
  }

  private reset(): void {
    this.source.reset();
    this.showRecorded();
    this.lesson.session.forget();
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(await script(this.lesson.page, this, false));
      this.notes.show("export", say("copied"));
      setTimeout(() => this.notes.hide("export"), 3000);
    } catch (error) {
      this.fail("export", "notCopied", error);
    }
  }

  private async download(): Promise<void> {
    try {
      saveFile(this.spec.file, new Blob([await script(this.lesson.page, this, true)]));
      this.notes.hide("export");
    } catch (error) {
      this.fail("export", "notExported", error);
    }
  }

  private fail(topic: string, phrase: Phrase, error: unknown): void {
    report(`${this.name}, ${topic}`, error);
    this.notes.show(topic, say(phrase));
  }
}
