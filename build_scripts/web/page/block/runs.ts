// One block's runs: from a press of Run to what the reader is told.

import type { BlockSpec, Failure, Outcome, PageSpec, Program } from "../../wire";
import { button } from "../actions";
import { Downloads } from "../network/downloads";
import { loadPhrases, tell } from "../python/phrases";
import type { Session } from "../python/session";
import { Trouble } from "../trouble";
import { say } from "../words";
import { keyOf, linkOf, type Member, planOf, stepsBefore, visitButton } from "./chain";
import { failureBox } from "./items";
import type { Listing } from "./listing";
import { notice } from "./notes";
import type { Output } from "./output";
import type { Panes } from "./panes";
import { reportBox } from "./report";
import type { Source, Version } from "./source";
import type { Finding, Status } from "./status";
import { withDefaults } from "./values";

/** A control's run keeps the last result on show until the new one is whole. */
export type Cause = "run" | "check" | "control";

export interface Parts {
  member: Member;
  realm: string;
  /** Whether a block comes after it. */
  isFollowed(): boolean;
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
  start(cause: Cause): Promise<void> {
    if (!this.current) {
      this.ended = this.repeat(cause).catch((error) => this.giveUp(error));
      return this.ended;
    }
    this.again = cause;
    if (this.supersedes(cause, this.current.version)) this.current.ended.abort();
    return this.ended;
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
    for (let cause: Cause | undefined = first; cause;) {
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
        this.interpret(result, version);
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
    const { member, page, spec, session, source, listing, output, status } = this.parts;
    const downloads = new Downloads(signal, (progress) => status.showProgress(progress));
    const alts = source.documentedAs(version) < 0 ? [] : spec.alts;
    const suggestions = [...(spec.inputs ?? [])];
    this.began = false;
    listing.mark();
    if (!status.busy) status.set("loading", say("starting"));
    return session.run({
      owner: { name: spec.file, reveal: this.parts.reveal, stop: () => this.stop() },
      realm: this.parts.realm,
      plan: planOf(page, member, version),
      before: stepsBefore(member, version).map((step) => keyOf(step.member, step.version)),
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
        const line = await output.askLine(signal, suggestions.shift());
        status.set("running", say("running"));
        return line;
      },
    });
  }

  private async program(cause: Cause, version: Version, downloads: Downloads): Promise<Program> {
    const { member, page, spec, source, isFollowed, listNames } = this.parts;
    await loadPhrases(page.phrases, downloads);
    const before = stepsBefore(member, version).map(async (step) => ({
      ...(await linkOf(page, step.member, step.version, downloads)),
      inputs: step.answers,
      keepAs: keyOf(step.member, step.version),
    }));
    const check = (cause === "check" && spec.check) || undefined;
    const isCompared = !spec.varies?.includes("");
    return {
      before: await Promise.all(before),
      ...(await linkOf(page, member, version, downloads)),
      keepAs: isFollowed() ? keyOf(member, version) : undefined,
      expected: isCompared ? spec.expected[source.documentedAs(version)] : undefined,
      tolerance: spec.tolerance,
      varies: spec.varies,
      raises: check ? undefined : spec.raises,
      check,
      options: listNames(),
    };
  }

  /** The lesson speaks only of its own code, given its own answers. */
  private interpret(outcome: Outcome, version: Version): void {
    const { source } = this.parts;
    const { failure, answers } = outcome;
    if (failure?.earlier !== undefined) return;
    const isLessons = source.documentedAs(version) >= 0 && source.areDeclared(answers);
    if (!isLessons) outcome.matches = undefined;
    if (!isLessons && failure) failure.declared = undefined;
    source.setAnswers(answers);
  }

  private explain({ failure }: Outcome, { code }: Version): void {
    if (!failure) return;
    const { output, listing, source } = this.parts;
    const earlier = this.earlierAtFault(failure);
    if (!earlier && source.code === code) listing.mark(failure.line);
    const actions = earlier ? [visitButton(earlier, failure.line)] : this.fix(failure, code);
    if (!earlier && failure.line) {
      const { member } = this.parts;
      const showLine = () => member.visit(source.code === code ? failure.line : undefined);
      actions.push(button("showLine", showLine));
    }
    output.append(failureBox(failure, notice(tell(...failure.explanation), ...actions)));
  }

  private earlierAtFault({ earlier }: Failure): Member | undefined {
    return earlier === undefined ? undefined : this.parts.member.before[earlier];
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
    const { member, status } = this.parts;
    if (trouble.reason === "stopped") status.set("stopped", say("stopped"));
    else status.set("error", say(trouble.reason), reportBox(`running ${member.name}`, trouble));
  }

  private conclude(result: Outcome, about: Version): void {
    const { status, panes } = this.parts;
    const { verdict, matches } = result;
    const fault = result.failure?.declared ? undefined : result.failure;
    const finding: Finding = { about, matches };
    if (verdict) finding.verdict = verdict.passed ? "passed" : "failed";
    if (fault) status.conclude("error", this.placeOf(fault), finding);
    else status.conclude("done", this.summary(result), finding);
    if (!fault && !verdict && matches === false) panes.show("both");
  }

  private placeOf(fault: Failure): string {
    const earlier = this.earlierAtFault(fault);
    if (earlier) return say("failedEarlier", { name: earlier.spec.file });
    return fault.line ? say("failedAt", { line: fault.line }) : say("failed");
  }

  private summary({ failure, verdict, matches }: Outcome): string {
    const { spec, output } = this.parts;
    if (verdict) return `${verdict.passed ? "✓" : "✗"} ${tell(verdict.message)}`;
    if (matches === false) return say("differs");
    // A tick for the starter's output would read as a right answer.
    if (spec.check) return say("unchecked");
    if (failure) return say("failsAsTaught");
    if (output.isEmpty) return say(matches ? "nothingToShow" : "silent");
    return say(matches ? "matches" : "done");
  }
}
