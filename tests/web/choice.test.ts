import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, coverageOf, WORTH_A_SNAPSHOT } from "../../build_scripts/web/page/python/choice";

const pack = (name, size = 1) => ({ name, size, label: "" });
const plain = { modules: [], downloads: [pack("core")] };
const heavy = { modules: ["scipy"], downloads: [pack("core"), pack("big", WORTH_A_SNAPSHOT + 1)] };
const light = { modules: ["pytz"], downloads: [pack("core"), pack("small", WORTH_A_SNAPSHOT)] };
const moreData = { ...heavy, modules: [] };
const snapshot = coverageOf(plain);
const used = { used: true, coverage: snapshot };
const unused = { used: false, coverage: snapshot };

for (const [about, plan, situation, interpreter, capture] of [
  ["a first run takes a snapshot", plain, {}, "fresh", true],
  ["none is taken with nowhere to keep it", heavy, { canStore: false }, "fresh", false],
  ["a later visit restores it", plain, { snapshot }, "snapshot", false],
  ["a used interpreter that has all it needs runs again", plain, { live: used }, "live", false],
  ["a small import is made in the used one", light, { live: used, snapshot }, "live", false],
  ["a large import needs an unused one", heavy, { live: used, snapshot }, "snapshot", true],
  ["one that is only warmed up will do", heavy, { live: unused, snapshot }, "live", true],
  ["without storage the used one imports", heavy, { live: used, canStore: false }, "live", false],
  ["bytes alone are no reason for a snapshot", moreData, { live: used, snapshot }, "live", false],
  [
    "one that was refused is not taken twice",
    heavy,
    { attempted: coverageOf(heavy) },
    "fresh",
    false,
  ],
  [
    "a pack is not a module of the same name",
    heavy,
    { live: { used: true, coverage: { modules: ["core", "big"], packs: ["scipy"] } }, snapshot },
    "snapshot",
    true,
  ],
]) {
  test(about, () => {
    assert.deepEqual(choose(plan, { canStore: true, ...situation }), { interpreter, capture });
  });
}
