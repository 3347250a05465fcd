"""`record`, `mkdocs build` and `check`, and the proof that each can fail."""

import os
import re
import subprocess
import sys
import unicodedata

import pytest
from pathshala.packing import wheels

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
        "close": "# @tolerance 0.1\nimport random\nprint(random.random() / 20)",
    }
    page = "".join(f"```run\n{name}.py\n```\n" for name in blocks)
    course.write({f"blocks/{name}.py": code for name, code in blocks.items()})
    course.write({"site/index.md": page, "blocks/spare.py": ""}).run("pathshala", "record")
    output = course.run("pathshala", "check", ok=False)
    assert "unseeded differs between two runs. Is a seed missing?" in output
    assert "noisy.py: the browser's console is not empty.\nhello" in output
    assert re.search(r"figures does not print.*\+<<figure>>", output, re.S)
    assert "no page uses blocks/spare.py" in output
    assert "close" not in output


def test_a_build_reports_every_problem_with_its_place(course):
    config = (course.folder / "mkdocs.yml").read_text("utf-8")
    exercise = {
        "py": "x = 1",
        "check.py": "def check(answer): assert answer.x",
        "solution.py": "x = 1",
    }
    output = build_error(
        course,
        {
            "mkdocs.yml": config.replace("      packages:", "      timeout: 2\n      packages:"),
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
