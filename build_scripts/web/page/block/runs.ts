// One block's runs: from a press of Run to what the reader is told.

import { make } from "../../dom";
import type { BlockSpec, Failure, Outcome, PageSpec, Program } from "../../wire";
import { button } from "../actions";
import { Downloads } from "../network/downloads";
import { loadPhrases, tell } from "../python/phrases";
import { planFor } from "../python/plans";
import type { Session } from "../python/session";
import { helpersOf } from "../spec";
import { Trouble } from "../trouble";
import { say } from "../words";
import type { Listing } from "./listing";
import { notice } from "./notes";
import { type Output, textBox } from "./output";
import type { Panes } from "./panes";
import { reportBox } from "./report";
import type { Source, Version } from "./source";
import type { Finding, Status } from "./status";
import { withDefaults } from "./values";

/** A control's run keeps the last result on show until the new one is whole. */
export type Cause = "run" | "check" | "control";

export interface Parts {
  name: string;
  page: PageSpec;
  spec: BlockSpec;
  session: Session;
  source: Source;
  listing: Listing;
  panes: Panes;
  output: Output;
  status: Status;
  listNames(): string[];
  linesAhead(): string[];
  reveal(): void;
  onEnd(version: Version, outcome?: Outcome): void;
}

export class Runs {
  private current?: { version: Version; ended: AbortController };
  private again?: Cause;
  private began = false;
  private ended: Promise<void> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /** While a run is under way, only the latest request is kept for afterwards. */
  start(cause: Cause): void {
    if (!this.current) {
      this.ended = this.repeat(cause).catch((error) => this.giveUp(error));
      return;
    }
    this.again = cause;
    if (this.supersedes(cause, this.current.version)) this.current.ended.abort();
  }

  stop(): Promise<void> {
    this.again = undefined;
    this.current?.ended.abort();
    return this.ended;
  }

  /** A dragged slider waits its turn, since ending a run costs the interpreter. */
  private supersedes(cause: Cause, running: Version): boolean {
    const { source, spec, status } = this.parts;
    if (source.isAt(running)) return false;
    if (cause !== "control" || status.state === "waiting") return true;
    return withDefaults(source.code, spec.controls) !== withDefaults(running.code, spec.controls);
  }

  private async repeat(first: Cause): Promise<void> {
    const { output, source, onEnd } = this.parts;
    for (let cause: Cause | undefined = first; cause; ) {
      const { version } = source;
      const ended = new AbortController();
      this.again = undefined;
      this.current = { version, ended };
      const result = await this.execute(cause, version, ended.signal).catch(Trouble.of);
      const wasCutShort = ended.signal.aborted;
      ended.abort();
      if (result instanceof Trouble) {
        // A run that never began has no output, so the last one stays.
        if (this.began) await output.finish();
      } else {
        this.explain(result, version);
        await output.finish();
      }
      onEnd(version, result instanceof Trouble ? undefined : result);
      // A second press of Run during a run asks for nothing new.
      const repeats: boolean = this.again === cause && source.isAt(version) && !wasCutShort;
      cause = repeats ? undefined : this.again;
      if (cause) continue;
      if (result instanceof Trouble) this.tellOf(result);
      else this.conclude(result, version);
    }
    this.current = undefined;
  }

  private giveUp(error: unknown): void {
    this.current?.ended.abort();
    this.current = undefined;
    this.tellOf(Trouble.of(error));
  }

  private execute(cause: Cause, version: Version, signal: AbortSignal): Promise<Outcome> {
    const { page, spec, session, source, listing, output, status } = this.parts;
    const downloads = new Downloads(signal, (progress) => status.showProgress(progress));
    const alts = source.documentedAs(version) < 0 ? [] : spec.alts;
    this.began = false;
    listing.mark();
    if (!status.busy) status.set("loading", say("starting"));
    return session.run({
      owner: { name: spec.file, reveal: this.parts.reveal, stop: () => this.stop() },
      plan: planFor(page, spec, version.code),
      program: () => this.program(cause, version, downloads),
      lines: this.parts.linesAhead(),
      downloads,
      signal,
      onQueued(place, { name, reveal, stop }) {
        const actions = [button("showRunning", reveal), button("stopRunning", stop)];
        const running = notice(say("nowRunning", { name }), ...actions);
        status.set("loading", say("queued", { place }), running);
      },
      onPhase: (phase) => {
        status.set(phase === "running" ? phase : "loading", say(phase));
        this.began = phase === "running";
        if (this.began) output.begin(version, alts, cause === "control");
      },
      onEvent: (event) => this.began && output.add(event),
      async askLine() {
        status.set("waiting", say("waiting"));
        const line = await output.askLine(signal);
        status.set("running", say("running"));
        return line;
      },
    });
  }

  private async program(cause: Cause, version: Version, downloads: Downloads): Promise<Program> {
    const { page, spec, source } = this.parts;
    await loadPhrases(page.phrases, downloads);
    const files: Program["files"] = helpersOf(page, spec);
    for (const file of spec.data) files[file.label] = new Uint8Array(await downloads.get(file));
    return {
      name: spec.file,
      code: version.code,
      files: { ...files, ...Object.fromEntries(version.uploads) },
      expected: spec.expected[source.documentedAs(version)],
      tolerance: spec.tolerance,
      check: (cause === "check" && spec.check) || undefined,
      options: this.parts.listNames(),
    };
  }

  private explain({ failure }: Outcome, { code }: Version): void {
    if (!failure) return;
    const { output, listing, source } = this.parts;
    if (source.code === code) listing.mark(failure.line);
    const box = make(
      "div",
      { className: "ps-failure" },
      notice(tell(...failure.explanation), ...this.fix(failure, code)),
    );
    box.firstElementChild?.setAttribute("role", "alert");
    if (failure.traceback)
      box.append(Object.assign(textBox("traceback", failure.traceback), { lang: "en" }));
    output.append(box);
  }

  private fix({ fixedCode }: Failure, code: string): Node[] {
    const { source } = this.parts;
    if (fixedCode === undefined) return [];
    const apply = () => {
      // If the reader has typed since, this run offers a fix for the newer code.
      if (source.code === code) source.set(fixedCode);
      this.start("run");
    };
    return [button("fix", apply)];
  }

  private tellOf(trouble: Trouble): void {
    const { name, status } = this.parts;
    if (trouble.reason === "stopped") status.set("stopped", say("stopped"));
    else status.set("error", say(trouble.reason), reportBox(`running ${name}`, trouble));
  }

  private conclude(result: Outcome, about: Version): void {
    const { status, panes } = this.parts;
    const { failure, verdict, matches } = result;
    const finding: Finding = { about, matches };
    if (verdict) finding.verdict = verdict.passed ? "passed" : "failed";
    status.conclude(failure ? "error" : "done", this.summary(result), finding);
    if (!failure && !verdict && matches === false) panes.show("both");
  }

  private summary({ failure, verdict, matches }: Outcome): string {
    if (failure) return failure.line ? say("failedAt", { line: failure.line }) : say("failed");
    if (verdict) return `${verdict.passed ? "✓" : "✗"} ${tell(verdict.message)}`;
    // A tick for the starter's output would read as a right answer.
    if (this.parts.spec.check && matches !== false) return say("unchecked");
    if (matches === undefined) return say(this.parts.output.isEmpty ? "silent" : "done");
    return say(matches ? "matches" : "differs");
  }
}
