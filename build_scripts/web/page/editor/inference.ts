// Works out what an expression is from the code above it, with no Python. Where it cannot tell, it
// offers nothing.

import type { Member, Names } from "../../wire";

export interface Surroundings {
  /** Of the blocks that this one comes after. */
  earlierCode: string;
  /** The source of each helper, by its file's name. */
  helpers: Record<string, string>;
  namesOf(top: string): Promise<Names | undefined>;
}

export type Members = Map<string, Member>;

const NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*";
const EXPRESSION = `(?:${NAME}|""|\\[\\]|\\{\\})(?:\\.${NAME}|\\(\\)|\\[\\])*`;
const pattern = (source: string, flags = "") => new RegExp(source, `u${flags}`);

const STRING_OR_COMMENT =
  /#.*|(?:\b[rbfRBF]{1,2})?(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/g;
const IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|[^;\n]*)/gm;
const ASSIGNMENT = pattern(
  `^[ \\t]*(?:for +)?(${NAME}(?:, *${NAME})*) *(?:=(?!=)| in )(.*)$`,
  "gm",
);
const DEFINITION = pattern(
  `^(?:def|class) +(${NAME}) *(\\([^]*?\\))?(?: *->.*)?: *(?:#.*)?$`,
  "gm",
);
const STEP = pattern(`${NAME}|""|\\(\\)|\\[\\]|\\{\\}`, "g");
const AT_END = pattern(`(?<![\\p{L}\\p{N}_.)\\]])${EXPRESSION}$`);
const WHOLE = pattern(`^${EXPRESSION}$`);
export const WORD = /[\p{L}\p{M}\p{N}_]*$/u;

const LITERALS: Record<string, string> = { '""': "str", "[]": "list", "{}": "dict" };
/** What indexing usually gives. */
const ITEMS: Record<string, string> = {
  "pandas.DataFrame": "pandas.Series",
  "numpy.ndarray": "numpy.ndarray",
  "matplotlib.pyplot.Axes": "matplotlib.pyplot.Axes",
};

const withoutText = (code: string) =>
  code.replace(STRING_OR_COMMENT, (found) => (found[0] === "#" ? "" : '""'));

/** Empties every pair of brackets. Also gives the places of those that are still open. */
function flattened(code: string): { flat: string; open: number[] } {
  const flat: string[] = [];
  const open: number[] = [];
  for (const character of withoutText(code).split("")) {
    if (")]}".includes(character) && open.length) flat.length = (open.pop() as number) + 1;
    if ("([{".includes(character)) open.push(flat.length);
    flat.push(character);
  }
  return { flat: flat.join(""), open };
}

/** The dotted name behind each name that the code imports. */
function importsOf(code: string): Map<string, string> {
  const imports = new Map<string, string>();
  for (const [, parent, list] of withoutText(code).matchAll(IMPORT)) {
    for (const [, name, alias] of list.matchAll(/([\w.]+)(?: +as +(\w+))?/g)) {
      const bound = alias || parent ? name : name.split(".")[0];
      imports.set(alias ?? bound, parent ? `${parent}.${name}` : bound);
    }
  }
  return imports;
}

function definitionsOf(code: string): Members {
  const found: Members = new Map();
  for (const [, names] of flattened(code).flat.matchAll(ASSIGNMENT)) {
    for (const name of names.split(/, */)) found.set(name, {});
  }
  for (const [whole, name, parameters] of code.matchAll(DEFINITION)) {
    const isFunction = whole.startsWith("def") && parameters;
    found.set(name, isFunction ? { signature: parameters.replace(/\s+/g, " ") } : {});
  }
  return found;
}

/** The code as far as the caret. */
export class Inference {
  private readonly code: string;
  private readonly flat: string;
  private readonly open: number[];

  constructor(
    upToCaret: string,
    private readonly surroundings: Surroundings,
  ) {
    this.code = surroundings.earlierCode + upToCaret;
    ({ flat: this.flat, open: this.open } = flattened(this.code));
  }

  /** What the earlier blocks define or import. */
  earlierNames(): string[] {
    const { earlierCode } = this.surroundings;
    return [...definitionsOf(earlierCode).keys(), ...importsOf(earlierCode).keys()];
  }

  /** What can follow a dot, or `from … import`. Undefined if the caret is after neither. */
  async attributes(): Promise<Members | undefined> {
    const before = withoutText(this.code).replace(WORD, "");
    const imported =
      /\bfrom +([\w.]+) +import +(?:\([\w\s,]*|(?:\w+ *, *)*)$/.exec(before) ??
      /\b(?:from|import) +([\w.]+)\.$/.exec(before);
    if (imported) return this.membersOf(imported[1]);
    if (!before.endsWith(".")) return undefined;
    const owner = await this.endingAt(this.flat.replace(WORD, "").length - 1);
    return this.membersOf(owner?.member.scope);
  }

  /** The function whose brackets the caret is in. */
  async call(): Promise<{ name: string; signature: string } | undefined> {
    const bracket = this.open.findLast((at) => this.flat[at] === "(");
    const called = bracket === undefined ? undefined : await this.endingAt(bracket);
    const signature = called?.member.signature;
    return signature ? { name: called.text.split(".").at(-1) as string, signature } : undefined;
  }

  private async endingAt(end: number) {
    const line = this.flat.slice(this.flat.lastIndexOf("\n", end - 1) + 1, end);
    const text = AT_END.exec(line)?.[0];
    const member = text && (await this.evaluate(text, end));
    return text && member ? { text, member } : undefined;
  }

  private async evaluate(expression: string, end: number): Promise<Member | undefined> {
    const [head, ...steps] = expression.match(STEP) as string[];
    const literal = Object.hasOwn(LITERALS, head) && { scope: `builtins.${LITERALS[head]}` };
    return this.follow(literal || (await this.named(head, end)), steps);
  }

  private async follow(start: Member | undefined, steps: string[]): Promise<Member | undefined> {
    let member = start;
    for (const step of steps) {
      if (step === "()") member = { scope: member?.gives };
      else if (step === "[]") member = { scope: ITEMS[member?.scope ?? ""] };
      else member = (await this.membersOf(member?.scope)).get(step);
    }
    return member;
  }

  private async named(name: string, end: number): Promise<Member | undefined> {
    // Only whole lines count, so that a name is never defined by itself.
    const above = this.flat.slice(0, this.flat.lastIndexOf("\n", end - 1) + 1);
    const assignment = [...above.matchAll(ASSIGNMENT)].findLast(([, names]) =>
      names.split(/, */).includes(name),
    );
    if (assignment) return this.assigned(name, assignment);
    const [top, ...rest] = importsOf(this.code).get(name)?.split(".") ?? [];
    if (top) return this.follow({ scope: top }, rest);
    return definitionsOf(this.code).get(name) ?? (await this.membersOf("builtins")).get(name);
  }

  private async assigned(name: string, assignment: RegExpExecArray): Promise<Member | undefined> {
    const [line, targets, value] = assignment;
    if (/^\s*for /.test(line) || !WHOLE.test(value.trim())) return undefined;
    const member = await this.evaluate(value.trim(), assignment.index + 1);
    const [names, scopes] = [targets.split(/, */), member?.scope?.split(",") ?? []];
    if (names.length === 1) return member;
    return scopes.length === names.length ? { scope: scopes[names.indexOf(name)] } : undefined;
  }

  private async membersOf(scope?: string): Promise<Members> {
    if (!scope) return new Map();
    const { helpers, namesOf } = this.surroundings;
    if (`${scope}.py` in helpers) return definitionsOf(helpers[`${scope}.py`]);
    const scopes = (await namesOf(scope.split(".")[0]))?.scopes ?? {};
    return new Map(Object.hasOwn(scopes, scope) ? Object.entries(scopes[scope]) : []);
  }
}
