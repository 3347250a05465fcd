import mimetypes
import shlex
from importlib.metadata import requires

import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st
from mkdocs.__main__ import serve_command
from packaging.requirements import Requirement
from pathshala.browser.hosting import StaticHost
from pathshala.support import cache
from pathshala.support.bundle import NODE_ENTRY, PACKAGE
from pathshala.support.files import quoted
from pathshala.support.node import Node, NodeError
from pathshala.support.problems import Problem
from pathshala.support.versions import code_behind

DAMAGE = {
    "gone": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "changed": lambda path: path.write_bytes(path.read_bytes().replace(b"7", b"8")),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("part", ["files", "results"])
def test_what_is_damaged_in_the_cache_is_made_again(tmp_path, monkeypatch, part, damage):
    monkeypatch.setenv("PATHSHALA_CACHE", str(tmp_path))
    made = []

    def make():
        made.append({"file": cache.store(b"777", ".pack").name, "number": 7})
        return made[-1]

    cache.remembered("key", make)
    [path] = (tmp_path / part).iterdir()
    DAMAGE[damage](path)
    assert [cache.remembered("key", make) for _ in range(2)] == made
    assert cache.intact(made[0]["file"]).read_bytes() == b"777"


def test_a_file_that_is_damaged_during_a_build_is_not_handed_out(tmp_path, monkeypatch):
    monkeypatch.setenv("PATHSHALA_CACHE", str(tmp_path))
    DAMAGE["cut"](path := cache.store(b"777", ".pack"))
    with pytest.raises(Problem, match="changed while it was in use"):
        cache.intact(path.name)


def test_a_result_depends_on_all_the_code_behind_it_but_on_no_string():
    files = set(code_behind(PACKAGE / "execute/runner.py"))
    behind = ["execute/figures.py", "course/directives.py", "packing/split.py", "wire.py"]
    assert {NODE_ENTRY, *(PACKAGE / name for name in behind)} <= files
    assert [path for path in files if path.suffix == ".json" or path.parent.name == "site"] == []
    assert PACKAGE / "packing/probes.toml" in code_behind(PACKAGE / "packing/library.py")


def test_a_node_that_dies_says_why_and_is_replaced():
    with Node() as node:
        with pytest.raises(NodeError, match="(?s)status 1 in a run job.*TypeError"):
            node.do({"kind": "run"})
        assert "katex" in node.do({"kind": "maths", "formulas": [["x", False]]})[0]["html"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("a/b", "a/b"),
        ("পাঠ/গড়", "পাঠ/গড়"),
        ("my course", '"my course"'),
        ("it's & more", '"it\'s & more"'),
    ],
)
def test_commands_are_quoted_as_cmd_exe_understands(name, shown):
    assert quoted(name) == shown


@given(st.text("ab ক'\"$\\&*/", min_size=1))
def test_a_shell_reads_back_what_was_quoted(name):
    assert shlex.split(quoted(name)) == [name]


def test_scripts_are_served_as_scripts_whatever_the_system_says(tmp_path, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("a.js")[0] == "text/plain"
    (tmp_path / "a.js").write_text("")
    with StaticHost(tmp_path) as host:
        assert "javascript" in requests.get(f"{host.url}a.js").headers["Content-Type"]


def test_no_click_is_allowed_that_turns_off_live_reload():
    [click] = [each for each in map(Requirement, requires("pathshala")) if each.name == "click"]
    assert list(click.specifier.filter(["8.2.1", "8.3.0", "8.3.3", "8.4.0"])) == ["8.2.1", "8.4.0"]
    assert serve_command.make_context("serve", []).params["livereload"] is True
