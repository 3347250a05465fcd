"""A split library computes what the whole one does, and loads only the parts that it calls."""

import json
import random
import subprocess

import pytest
from pathshala.packing import split
from pathshala.packing.wasm import HEADER, Kind, Section, leb, sized, vector
from pathshala.support.node import NODE

FUNCTIONS = 40
# It loads parts as engine/pyodide/parts.ts does, and calls the functions that it is given.
HOST = """
const { files, calls } = JSON.parse(require("fs").readFileSync(0));
const compiled = (name) => new WebAssembly.Module(Buffer.from(files[name], "hex"));
const env = { memory: new WebAssembly.Memory({ initial: 1 }), double: (x) => 2 * x };
const thin = new WebAssembly.Instance(compiled("a.so"), { env }).exports;
const loaded = [];
function load(slot) {
  const firsts = Object.keys(files).map((name) => Number(name.split("/").at(-1)));
  loaded.push(Math.max(...firsts.filter((first) => first <= slot)));
  new WebAssembly.Instance(compiled(`lib/parts/a.so/${loaded.at(-1)}`), { env, thin });
  return slot;
}
// A table takes only WebAssembly's functions, and an import that is exported again is one.
const asWasm = new WebAssembly.Instance(compiled("wrapper"), { env: { double: load } }).exports.f;
const table = thin["pathshala.table"];
table?.set(table.length - 1, asWasm);
const results = calls.map((index) => thin[`f${index}`](7));
const marks = [...new Uint8Array(thin["pathshala.called"]?.buffer ?? [])];
console.log(JSON.stringify({ results, loaded, called: marks.flatMap((on, at) => (on ? at : [])) }));
"""
DOUBLE = sized(b"env") + sized(b"double") + bytes([Kind.FUNCTION, 0])
MEMORY = sized(b"env") + sized(b"memory") + bytes([Kind.MEMORY, 0, 1])
ADD, NOTHING, GET_GLOBAL, SET_GLOBAL = b"\x6a", b"\x01", b"\x23\0", b"\x24\0"


def module(sections):
    return HEADER + b"".join(
        bytes([k]) + sized(vector(sections[k])) for k in Section if k in sections
    )


def export(name, function):
    return sized(name.encode()) + bytes([Kind.FUNCTION]) + leb(function)


def library(callees):
    """Each function adds its index and a running total to its callee's result; -1 is the import."""
    bodies = [
        split.NO_LOCALS
        + NOTHING * 200
        + split.LOCAL_GET
        + b"\0"
        + split.CALL
        + leb(callee + 1)
        + split.CONST
        + leb(index, signed=True)
        + ADD
        + GET_GLOBAL
        + ADD
        + SET_GLOBAL
        + GET_GLOBAL
        + split.END
        for index, callee in enumerate(callees)
    ]
    return module(
        {
            Section.TYPE: [split.I32_TO_I32],
            Section.IMPORT: [DOUBLE, MEMORY],
            Section.FUNCTION: [b"\0"] * len(bodies),
            Section.GLOBAL: [b"\x7f\x01" + split.CONST + b"\0" + split.END],
            Section.EXPORT: [export(f"f{index}", index + 1) for index in range(len(bodies))],
            Section.CODE: list(map(sized, bodies)),
        }
    )


def run(files, calls):
    wrapper = {
        Section.TYPE: [split.I32_TO_I32],
        Section.IMPORT: [DOUBLE],
        Section.EXPORT: [export("f", 0)],
    }
    files = {name: data.hex() for name, data in (files | {"wrapper": module(wrapper)}).items()}
    job = json.dumps({"files": files, "calls": calls})
    done = subprocess.run([NODE, "-e", HOST], input=job, capture_output=True, text=True)
    assert not done.stderr
    return json.loads(done.stdout)


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(split, "PART_BYTES", 1000)
    monkeypatch.setattr(split, "SMALLEST_LIBRARY", 2000)


@pytest.mark.parametrize("seed", range(4))
def test_probed_calls_load_nothing_and_the_others_load_each_part_once(seed):
    rng = random.Random(seed)
    whole = library([rng.randrange(-1, index) for index in range(FUNCTIONS)])
    probed = rng.sample(range(FUNCTIONS), 3)
    called = run({"a.so": split.instrumented(whole)}, probed)["called"]
    files = split.split("a.so", whole, set(called))
    assert set(probed) <= set(called)
    assert len(files["a.so"]) < len(whole) / 2
    assert run(files, probed) == run({"a.so": whole}, probed)

    everything = rng.sample(range(FUNCTIONS), FUNCTIONS)
    ran = run(files, everything)
    assert ran["results"] == run({"a.so": whole}, everything)["results"]
    assert sorted(f"lib/parts/a.so/{first}" for first in ran["loaded"]) == sorted(
        files.keys() - {"a.so"}
    )


def test_a_library_with_little_to_leave_out_stays_whole():
    whole = library([-1] * FUNCTIONS)
    assert split.split("a.so", whole, range(FUNCTIONS - 2)) == {"a.so": whole}
