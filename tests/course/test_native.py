"""Every block prints its documented output under CPython too, where integers have 64 bits."""

import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from pathshala.course import documented
from pathshala.course.blocks import BlockFolder
from pathshala.transcript import FIGURE

ROOT = Path(__file__).parents[2]
FOLDER = BlockFolder(ROOT / "blocks")
RUNNER = f"""import sys
programs = sys.argv[1:]
if "matplotlib" in programs[0] + sys.stdin.read():
    import matplotlib.pyplot as plt

    def show():
        print("{FIGURE}\\n" * len(plt.get_fignums()), end="")
        plt.close("all")

    plt.show = show
for code in programs:
    exec(code, {{"__name__": "__main__"}})
    print(end="\\0")
"""


@pytest.mark.parametrize("name", FOLDER.names())
def test_block_under_cpython(name):
    block = FOLDER.load(name)
    stepper = block.stepper
    programs = (
        [stepper.assigned(block.code, v) for v in stepper.values] if stepper else [block.code]
    )
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-W", "ignore:Glyph", "-c", RUNNER, *programs],
        cwd=block.path.parent,
        env=os.environ
        | {"MPLBACKEND": "Agg", "OMP_NUM_THREADS": "1", "PYTHONPATH": str(FOLDER.root)},
        input="".join(block.helpers.values()),
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    documented.require_match(block, documented.join(block, done.stdout.split("\0")[:-1]), "CPython")


def test_sources_are_nfc():
    paths = [
        *ROOT.glob("site/*.md"),
        *ROOT.glob("blocks/**/*.py"),
        *ROOT.glob("build_scripts/*/locales/*.json"),
    ]
    assert paths
    assert [p for p in paths if not unicodedata.is_normalized("NFC", p.read_text("utf-8"))] == []
