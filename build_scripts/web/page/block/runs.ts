// One block's runs: from a press of Run to what the reader is told.

import { make } from "../../dom";
import type { BlockSpec, Failure, Outcome, PageSpec, Program } from "../../wire";
import { button } from "../actions";
import { Downloads } from "../python/downloads";
import { loadPhrases, tell } from "../python/phrases";
import { planFor } from "../python/plans";
import type { Session } from "../python/session";
import { Trouble } from "../python/trouble";
import { helpersOf } from "../spec";
import { say } from "../words";
import type { Listing } from "./listing";
import { notice } from "./notes";
import { type Output, textBox } from "./output";
import { reportBox } from "./report";
import type { Source } from "./source";
import type { Status } from "./status";

/** A control's run keeps the last result on show until the new one is whole. */
export type Cause = "run" | "check" | "control";

export interface Parts {
  name: string;
  page: PageSpec;
  spec: BlockSpec;
  session: Session;
  source: Source;
  listing: Listing;
  output: Output;
  status: Status;
  listNames(): string[];
  linesAhead(): string[];
  onEnd(outcome?: Outcome): void;
}

export class Runs {
  private current?: AbortController;
  private again?: Cause;
  private began = false;
  private ended: Promise<void> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /** While a run is under way, only the latest request is kept for afterwards. */
  start(cause: Cause): void {
    if (this.current) this.again = cause;
    else this.ended = this.repeat(cause).catch((error) => this.giveUp(error));
  }

  stop(): Promise<void> {
    this.again = undefined;
    this.current?.abort();
    return this.ended;
  }

  private async repeat(first: Cause): Promise<void> {
    const { output, source, onEnd } = this.parts;
    for (let cause: Cause | undefined = first; cause; ) {
      this.again = undefined;
      this.current = new AbortController();
      const { code } = source;
      const result = await this.execute(cause, code, this.current.signal).catch(Trouble.of);
      this.current.abort();
      if (result instanceof Trouble) {
        // A run that never began has no output, so the last one stays.
        if (this.began) await output.finish();
      } else {
        this.explain(result, code);
        await output.finish();
      }
      onEnd(result instanceof Trouble ? undefined : result);
      // A second press of Run during a run asks for nothing new.
      const repeats: boolean = this.again === cause && source.code === code && cause !== "control";
      cause = repeats ? undefined : this.again;
      if (!cause) this.conclude(result);
    }
    this.current = undefined;
  }

  private giveUp(error: unknown): void {
    this.current?.abort();
    this.current = undefined;
    this.conclude(Trouble.of(error));
  }

  private execute(cause: Cause, code: string, signal: AbortSignal): Promise<Outcome> {
    const { page, spec, session, source, listing, output, status } = this.parts;
    const downloads = new Downloads(signal, (progress) => status.showProgress(progress));
    const alts = source.documentedAs(code) < 0 ? [] : spec.alts;
    this.began = false;
    listing.mark();
    if (!status.busy) status.set("loading", say("starting"));
    return session.run({
      plan: planFor(page, spec, code),
      program: () => this.program(cause, code, downloads),
      lines: this.parts.linesAhead(),
      downloads,
      signal,
      onQueued: (place) => status.set("loading", say("queued", { place })),
      onPhase: (phase) => {
        status.set(phase === "running" ? phase : "loading", say(phase));
        this.began = phase === "running";
        if (this.began) output.begin(alts, cause === "control");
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

  private async program(cause: Cause, code: string, downloads: Downloads): Promise<Program> {
    const { page, spec, source } = this.parts;
    await loadPhrases(page.phrases, downloads);
    const files: Program["files"] = helpersOf(page, spec);
    for (const file of spec.data) files[file.label] = new Uint8Array(await downloads.get(file));
    return {
      name: spec.file,
      code,
      files: { ...files, ...Object.fromEntries(source.uploads) },
      expected: source.uploads.size ? undefined : spec.expected[source.documentedAs(code)],
      tolerance: spec.tolerance,
      check: (cause === "check" && spec.check) || undefined,
      options: this.parts.listNames(),
    };
  }

  private explain({ failure }: Outcome, code: string): void {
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

  private conclude(result: Outcome | Trouble): void {
    const { name, spec, status, output } = this.parts;
    if (result instanceof Trouble) {
      if (result.reason === "stopped") status.set("stopped", say("stopped"));
      else status.set("error", say(result.reason), reportBox(`running ${name}`, result));
    } else if (result.failure) {
      const { line } = result.failure;
      status.set("error", line ? say("failedAt", { line }) : say("failed"));
    } else if (result.verdict) {
      status.set("done", `${result.verdict.passed ? "✓" : "✗"} ${tell(result.verdict.message)}`);
    } else if (spec.check && result.matches !== false) {
      // A tick for the starter's output would read as a right answer.
      status.set("done", say("unchecked"));
    } else if (result.matches === undefined) {
      status.set("done", say(output.isEmpty ? "silent" : "done"));
    } else {
      status.set("done", say(result.matches ? "matches" : "differs"));
      if (!result.matches) output.show("both");
    }
  }
}
