"""`record`, `mkdocs build` and `check`, and the proof that each can fail."""

import os
import re
import shutil
import subprocess
import sys
import unicodedata

import pytest
from pathshala.packing import wheels
from pathshala.support import cache

PAGE = "---\ntitle: পাঠ\n---\n\n```run\na/b.py\n```\n\nমোট {{b: total}}।\n"
SIMPLE = {
    "site/index.md": PAGE,
    "blocks/a/b.py": "print('total', 2 + 3)\n",
    "blocks/a/b.out": "total 5\n",
}


def build_error(course, files):
    return course.write(SIMPLE | files).run("mkdocs", "build", ok=False)


@pytest.mark.parametrize(
    "change",
    [{"blocks/a/b.out": "total 6\n"}, {"blocks/a/b.py": "print('total', 2 + 4)\n"}],
    ids=["number", "block"],
)
def test_drift_fails_until_it_is_recorded(course, change):
    documented = (SIMPLE | change)["blocks/a/b.out"]
    for output in (build_error(course, change), course.run("pathshala", "check", ok=False)):
        assert re.search(
            r"a/b does not print.*\n-total \d\n\+total \d\n.*pathshala record a/b", output, re.S
        )
    assert (course.folder / "blocks/a/b.out").read_text() == documented
    assert re.search(r"-total \d\n\+total \d", course.run("pathshala", "record", "blocks/a/b.py"))
    assert "0 problems" in course.run("pathshala", "check")


def test_what_changes_in_place_is_recorded_as_it_ends(course):
    code = """import matplotlib.pyplot as plt
for step in range(3):
    plt.title(f"turn {step}")
    plt.pause(0.01)
    print(f"\\r\\x1b[32mtotal\\x1b[0m {step}", end="")
"""
    page = (course.write(SIMPLE | {"blocks/a/b.py": code}).build() / "index.html").read_text(
        "utf-8"
    )
    assert (course.folder / "blocks/a/b.out").read_text() == "<<figure>>\ntotal 2\n"
    assert ("turn 2" in page, "turn 0" in page, ">total 2<" in page) == (True, False, True)
    assert "0 problems" in course.run("pathshala", "check")


def test_check_finds_what_only_a_browser_shows(course):
    blocks = {
        "unseeded": "import random\nprint(random.random())",
        "noisy": "import js\nif hasattr(js, 'importScripts'): js.console.log('hello')",
        "figures": "import js, matplotlib.pyplot as plt\nif hasattr(js, 'importScripts'): plt.figure()",
        "jitter": "import matplotlib.pyplot as plt, numpy as np\nplt.plot(np.random.rand(5))",
        "close": "# @tolerance 0.1\nimport random\nprint(random.random() / 20)",
    }
    page = "".join(f"```run\n{name}.py\n```\n" for name in blocks)
    course.write({f"blocks/{name}.py": code for name, code in blocks.items()})
    course.write({"site/index.md": page, "blocks/spare.py": ""}).run("pathshala", "record")
    output = course.run("pathshala", "check", ok=False)
    assert "unseeded differs between two runs. Is a seed missing?" in output
    assert "jitter differs between two runs. Is a seed missing?\nIts figure 1" in output
    assert "noisy.py: the browser's console is not empty.\nhello" in output
    assert re.search(r"figures does not print.*\+<<figure>>", output, re.S)
    assert "no page uses blocks/spare.py" in output
    assert "close" not in output


def test_a_build_reports_every_problem_with_its_place(course):
    course.configure("      packages:", "      timeout: 2\n      packages:")
    exercise = {
        "py": "x = 1",
        "check.py": "def check(answer): assert answer.x",
        "solution.py": "x = 1",
    }
    output = build_error(
        course,
        {
            "site/index.md": PAGE.replace("total", "sum") + "\n$\\nope$\n\n```run\na/bb.py\n```\n",
            "site/more.md": "".join(
                f"```run\n{name}.py\n```\n"
                for name in ("raises", "loops", "warns", "easy", "lacks", "typo")
            ),
            "site/slips.md": "```excercise\neasy.py\n```\n\n```run easy.py\n```\n\n{{a/b total}}\n\n```text\neasy.py\n```\n",
            "blocks/lacks.py": "import sympy\n",
            "blocks/typo.py": "",
            "blocks/typo.solution.py": "",
            "blocks/typo.check.py": "def check(answer):\n    answr.x\n",
            "blocks/raises.py": "x = 1\nx / 0\n",
            "blocks/loops.py": "while True: pass\n",
            "blocks/warns.py": "import warnings\nwarnings.warn('careful')\n",
        }
        | {f"blocks/easy.{ending}": code for ending, code in exercise.items()},
    )
    for message in [
        r"site/index.md:9: {{b: sum}} does not resolve",
        r"site/index.md:11: KaTeX parse error",
        r"site/index.md:13: there is no block a/bb.py in blocks/. Did you mean a/b.py",
        r"blocks/raises.py:2: raises raised an exception.[\s\S]*ZeroDivisionError",
        r"blocks/loops.py: loops did not finish within 2 s",
        r"blocks/warns.py: warns wrote to stderr.\n.*careful",
        r"blocks/easy.py: easy's starter passes the check",
        r"blocks/lacks.py:1: [\s\S]*sympy'\nIf it is a package, list it",
        r"blocks/typo.check.py:2: given the solution, the check raised NameError",
        r"site/slips.md:1: there is no `excercise` fence. Did you mean `exercise`",
        r"site/slips.md:5: put the block's path on the line after",
        r"site/slips.md:8: {{a/b total}} does not resolve",
    ]:
        assert re.search(message, output), output
    assert "plugin.py" not in output and "slips.md:10" not in output


def test_a_wheel_with_the_wrong_hash_fails_the_build(course, tmp_path, monkeypatch):
    name = wheels.lock()["packages"]["numpy"]["file_name"]
    (tmp_path / name).write_bytes(b"not NumPy")
    monkeypatch.setenv(wheels.SOURCE_SETTING, str(tmp_path))
    assert f"{name} from {tmp_path} has the wrong hash" in build_error(course, {})


def test_files_as_authors_save_them(course):
    name = "আমার পাঠ/গ\u09dc মান"
    fence = f"    ```run \n    {unicodedata.normalize('NFC', name)}.py\n    ```\n"
    files = {
        "site/প্রথম পাঠ.md": f'!!! note "টীকা"\n\n{fence}\n=== "ক"\n\n    ক\n\n=== "খ"\n\n{fence}\nমান {{{{গড় মান: গড়}}}}',
        f"blocks/{name}.py": "from সহায়ক import x\nn = 1  # @param [1, 2]\nprint('গড়', x * n, '</pre>\\'')\n",
        f"blocks/{name}.out": "গড় 7 </pre>'",
        "blocks/আমার পাঠ/সহায়ক.py": "x = 7\n",
    }
    course.write({path: "\ufeff" + text.replace("\n", "\r\n") for path, text in files.items()})
    assert "0 changed" in course.run("pathshala", "record")
    assert "Checked 2 blocks on 1 page: 0 problems" in course.run("pathshala", "check")
    assert "মান ৭" in (course.build() / "প্রথম পাঠ/index.html").read_text("utf-8")


def test_it_works_in_an_existing_material_site(course):
    config = """site_name: Docs
use_directory_urls: false
theme: {name: material, font: false}
plugins: [search, pathshala]
markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - {name: chart, class: chart, format: !!python/name:pymdownx.superfences.fence_div_format ""}
"""
    page = SIMPLE["site/index.md"] + "\n```chart\n{{b: theirs}}\n```\n"
    blocks = {name: text for name, text in SIMPLE.items() if name.startswith("blocks")}
    course.write(blocks | {"mkdocs.yml": config, "docs/deep/page.md": page})
    assert "Checked 1 block on 1 page: 0 problems" in course.run("pathshala", "check")
    course.run("mkdocs", "build")
    assert '<div class="chart">{{b: theirs}}' in (course.folder / "site/deep/page.html").read_text(
        "utf-8"
    )


def test_killed_and_concurrent_commands_leave_nothing_broken(course):
    names = [f"n{number}" for number in range(4)]
    code = {f"blocks/{name}.py": f"# {course.folder}\nprint({name!r} * 999)" for name in names}
    course.write(code | {"site/index.md": "".join(f"```run\n{name}.py\n```\n" for name in names)})
    command = [sys.executable, "-m", "pathshala", "record"]
    victim, *others = [
        subprocess.Popen(command, cwd=course.folder, stdout=subprocess.DEVNULL) for _ in range(3)
    ]
    with pytest.raises(subprocess.TimeoutExpired):
        victim.wait(1)
    victim.kill()
    assert [process.wait() for process in others] == [0, 0]
    assert len(os.listdir(course.folder / "blocks")) == 2 * len(names)
    course.run("mkdocs", "build")


def fences_of(*names):
    return "".join(f"```run\n{name}.py\n```\n" for name in names)


def test_record_takes_a_folder_and_a_block_that_another_imports(course, monkeypatch):
    blocks = {"a/base": "x = 'গড়'\nprint(x)", "a/deep/uses": "import base", "ab/other": "print(1)"}
    course.write({f"blocks/{name}.py": code for name, code in blocks.items()})
    course.write({"site/index.md": fences_of(*blocks) + f"<!--\n{fences_of('gone')}-->\n"})
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    output = course.run("pathshala", "record", "a")
    assert "+গড়" in output and "Of 2 blocks, 2 changed" in output
    assert "Of 1 block, 0 changed" in course.run("pathshala", "record", "blocks/a/deep/")
    assert "Of 3 blocks, 1 changed" in course.run("pathshala", "record")
    course.run("mkdocs", "build", "--strict")


def test_check_takes_pages_and_runs_no_other(course):
    files = {
        "site/part/data.md": fences_of("x/y/reads"),
        "blocks/x/y/reads.py": "import shared\nprint(open('../near.txt').read(), shared.far)",
        "blocks/x/y/reads.out": "near far\n",
        "blocks/x/near.txt": "near",
        "blocks/shared.py": "far = open('far.txt').read()",
        "blocks/far.txt": "far",
        "site/broken.md": fences_of("loops", "a/b"),
        "blocks/loops.py": "while True: pass",
    }
    course.write(SIMPLE | files).configure(
        "      packages:", "      timeout: 9999\n      packages:"
    )
    assert "2 blocks on 2 pages: 0 problems" in course.run(
        "pathshala", "check", "site/index.md", "part/"
    )
    assert "Did you mean part/data?" in course.run("pathshala", "check", "part/dta", ok=False)


def test_blocks_and_their_variants_that_share_a_node_share_no_state(course):
    spoils = f"# {course.folder}\nimport math\nn = 1  # @step [1, 2]\nprint(math.pi)\nmath.pi = 3\n"
    course.write({f"blocks/b{number}.py": spoils for number in range(5)})
    course.write({"site/index.md": ""}).run("pathshala", "record")
    outputs = [path.read_text() for path in course.folder.glob("blocks/*.out")]
    assert outputs == ["<<step 1>>\n3.141592653589793\n<<step 2>>\n3.141592653589793\n"] * 5


def test_a_block_that_breaks_a_librarys_reset_is_told_how(course):
    code = "import numpy\nvars(numpy).pop('seterr')\nprint('total 5')"
    assert re.search(
        r"(?s)cannot be reset.*no attribute 'seterr'", build_error(course, {"blocks/a/b.py": code})
    )


def test_a_damaged_cache_is_mended_and_never_published(course, tmp_path, monkeypatch):
    def published():
        return {
            path.name: path.read_bytes() for path in course.build().glob("assets/pathshala/packs/*")
        }

    course.write(SIMPLE)
    before = published()
    # Links, since other tests are using the real cache.
    shutil.copytree(
        cache.folder(""),
        tmp_path / "cache",
        copy_function=os.symlink,
        ignore=shutil.ignore_patterns(".*", "*.lock"),
    )
    monkeypatch.setenv("PATHSHALA_CACHE", str(tmp_path / "cache"))
    cut, missing = sorted(
        (name for name in before if name.endswith(".pack")), key=lambda name: len(before[name])
    )[:2]
    cache.write_whole(cache.stored(cut), before[cut][:-9])
    cache.stored(missing).unlink()
    for result in cache.folder("results").iterdir():
        if b'"total 5' in result.read_bytes():
            cache.write_whole(result, b"")
    assert published() == before


def test_check_finds_a_frame_that_no_run_repeats(course):
    code = 'import random\n\nn = 0  # @param {type:"slider", min:0, max:2}\nprint(n * random.random())\n'
    course.write({"site/index.md": "```run\na.py\n```\n", "blocks/a.py": code})
    course.run("pathshala", "record")
    assert "a's frame differs from its run" in course.run("pathshala", "check", ok=False)
