import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentFor, sharedIn } from "../../build_scripts/web/page/scratch/links.ts";
import { parsed, Refusal, written } from "../../build_scripts/web/page/work/file.ts";
import { merged } from "../../build_scripts/web/page/work/merge.ts";

let seed = 1;
function below(limit: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const edit = () => ({ code: `x = ${below(6)}`, base: "b" });

function someWork() {
  const all = ["a", "b"].flatMap((name) => [
    { kind: "edit", name, value: edit() },
    { kind: "drafts", name, value: [edit(), edit()] },
    { kind: "undo", name, value: edit() },
    { kind: "solution", name, value: edit().code },
    { kind: "solved", name, value: true },
    { kind: "answer", name, value: below(3) },
  ]);
  return all.filter(() => below(3)).map((record) => ({ ...record, at: below(9) }));
}

const isRight = (_: string, [chosen]: number[]) => chosen === 1;
const factsOf = (records) =>
  records.flatMap(({ kind, name, value }) => {
    if (kind === "answer") return value === 1 ? `${name} right` : `${name} answered`;
    return [value].flat().map((each) => `${name} ${each.code ?? each}`);
  });

test("a merge keeps all code and every right answer, and a second one changes nothing", () => {
  for (let round = 0; round < 300; round++) {
    const [ours, theirs] = [someWork(), someWork()];
    const both = [...ours, ...merged(ours, theirs, isRight).changes];
    const result = [...new Map(both.map((each) => [each.kind + each.name, each])).values()];
    const kept = factsOf(result).flatMap((fact) => [fact, fact.replace("right", "answered")]);
    for (const fact of factsOf([...ours, ...theirs])) assert.ok(kept.includes(fact), fact);
    for (const own of ours.filter(({ kind }) => kind === "edit")) assert.ok(result.includes(own));
    assert.deepEqual(merged(result, theirs, isRight).changes, []);
  }
});

test("a work file reads back whole, and no part of one does", () => {
  const work = { course: "পাঠ", records: someWork() };
  const text = written(work);
  assert.deepEqual(parsed(text).records, work.records);
  for (let end = 0; end < text.length; end += 7)
    assert.throws(() => parsed(text.slice(0, end)), Refusal);
  for (const other of ["null", "[]", "1", text.replace('"at"', '"when"')]) {
    assert.throws(() => parsed(other), Refusal);
  }
});

test("a link gives back its code, or nothing", async () => {
  for (let round = 0; round < 40; round++) {
    const code = Array.from({ length: below(300) }, () => "কx\n'\"😀 "[below(8)]).join("");
    const shared = { code, name: "ক", from: "a/b" };
    const fragment = await fragmentFor(shared);
    assert.match(fragment, /^#code=[\w-]+A$/);
    assert.deepEqual(await sharedIn(fragment), shared);
    await assert.rejects(sharedIn(fragment.slice(0, -2 - below(20))));
  }
});
