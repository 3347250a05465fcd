"""Reading what authors write: fences, directives, and the files around a block."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathshala.course import chains, directives, fences
from pathshala.course.blocks import BlockFolder
from pathshala.course.expectations import Expectations
from pathshala.support.problems import Problem

LINES = st.sampled_from(
    [
        "```run",
        "```",
        "````md",
        "````",
        "    ~~~quiz",
        "~~~",
        "a.py",
        "",
        "> ```run",
        "<!--",
        "a <!--",
        "-->",
    ]
)


@given(st.lists(LINES).map("\n".join))
def test_splitting_loses_nothing_and_counts_lines(markdown):
    seen = ""
    for piece in fences.split(markdown):
        assert piece.line == seen.count("\n") + 1
        seen += piece.text
    assert seen == markdown


def test_a_fence_shown_inside_another_is_not_ours():
    assert [piece.language for piece in fences.split("````md\n```run\na.py\n```\n````\n")] == ["md"]


@pytest.mark.parametrize(
    ("markdown", "live"),
    [
        ("<!--\nFENCE-->\n", 0),
        ("<!-- later\n\nFENCE\nFENCE\n-->\nFENCE", 1),
        ("text <!-- later\nFENCE-->\n", 0),
        ("<!-- a --> <!-- b\nFENCE--> <!-- c\nFENCE-->\n", 0),
        ("<!-- a -->\nFENCE<!-- b -->\n", 1),
        ("`<!--` opens\nFENCE`-->` closes\n", 1),
        ("write <!-- to open one\n\nFENCE\na --> b\n", 1),
        ("```html\n<!--\n```\nFENCE-->\n", 1),
        ("<!-- never closed\n\nFENCE", 1),
    ],
)
def test_a_fence_in_a_comment_is_not_live(markdown, live):
    pieces = fences.split(markdown.replace("FENCE", "```run\na.py\n```\n"))
    assert [piece.language for piece in pieces].count("run") == live


@pytest.mark.parametrize(
    ("read", "markdown", "cause"),
    [
        (fences.read_block_fence, "```run\na.py\n", "closing line"),
        (fences.read_block_fence, "```run\na.py\nhint: x\n```", "`alt: TEXT` or `caption: TEXT`"),
        (fences.read_quiz, "```quiz\nকী?\n- [ ] a\n  x\n- [ ] b\n  y\n```", "right one"),
        (
            fences.read_quiz,
            "```quiz\nকী?\n- [x] a\n  x\n- [ ] b\n```",
            "no explanation under it: b",
        ),
        (fences.read_checklist, "```checklist\na\n```", "begin with"),
    ],
)
def test_a_bad_fence_names_its_cause(read, markdown, cause):
    with pytest.raises(Problem, match=f"page.md:1: .*{cause}"):
        read(next(fences.split(markdown)), "page.md:1")


def controls_of(code):
    return directives.read(code, ast.parse(code), "a.py")[0]


@given(st.lists(st.text() | st.integers() | st.floats(-9, 9), min_size=1, max_size=4, unique=True))
def test_any_listed_value_can_be_assigned(values):
    code = f"x = {values[0]!r}  # @param {values!r} {{label:'a: b'}}\n"
    [control] = controls_of(code)
    assert control.label == "a: b"
    for source, value in zip(control.values, values, strict=True):
        assert ast.literal_eval(ast.parse(control.assigned(code, source)).body[0].value) == value


def test_a_formatters_brackets_and_a_string_are_understood():
    code = 's = "# @param [1]"\nh: float = (\n    2  # @param {type:"slider", min:0, max:3, step:0.5}\n)\n'
    [control] = controls_of(code)
    assert (control.name, control.value, control.values) == ("h", "2", ["0.0", "3.0"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("x = 1 + 1  # @param [2]", "top-level"),
        ("x = 3  # @param [1, 2]", "not in the list"),
        ("x = 2  # @step [1, 2]", "beginning with"),
        ('x = 9  # @param {type:"slider", min:0, max:5}', "between them"),
        ('x = 1  # @param {type:"slider", mn:0}', "mn is not one of"),
        ("x = 1  # @parm [1]", "did you mean @param"),
        ("x = 1  # @param [১]", "digits 0 to 9"),
        ("x = 1  # @param {type:“slider”}", "cannot read"),
        ("# @tolerance some", "give a number"),
    ],
)
def test_a_bad_directive_names_its_line(line, cause):
    with pytest.raises(Problem, match=f"a.py:2: .*{cause}"):
        controls_of(f"y = 0\n{line}\n")


def test_helpers_and_data_are_found_through_each_other(course):
    files = {
        "a.py": "import b",
        "b.py": "def f():\n  from c import x",
        "c.py": "import b\nx='d/e.csv'",
    }
    course.write({f"blocks/{name}": text for name, text in (files | {"d/e.csv": "1"}).items()})
    folder = BlockFolder(course.folder / "blocks")
    block = folder.load("a.py")
    assert (list(block.helpers), list(block.data), folder.names()) == (
        ["b.py", "c.py"],
        ["d/e.csv"],
        ["a"],
    )


def test_the_nearest_file_above_a_block_serves_it(course):
    files = {
        "x/y/a.py": "import near, far, random, outside\nopen('../beside.csv'), open('../../../secret.csv')",
        "x/near.py": "# nearer",
        "near.py": "# further",
        "far.py": "open('data/prices.csv')",
        "data/prices.csv": "",
        "x/beside.csv": "",
        "random.py": "",
        "../outside.py": "",
        "../secret.csv": "",
    }
    course.write({f"blocks/{name}": text for name, text in files.items()})
    folder = BlockFolder(course.folder / "blocks")
    block = folder.load("x/y/a")
    assert block.helpers == {"near.py": "# nearer", "far.py": files["far.py"]}
    assert list(block.data) == ["data/prices.csv", "../beside.csv"]
    assert folder.names() == ["near", "random", "x/y/a"]


@pytest.mark.parametrize(
    "path", ["../mkdocs.py", "/etc/a.py", r"C:\a.py", r"x\..\..\a.py", "link.py"]
)
def test_a_path_outside_is_refused(course, path):
    course.write({"secret.py": "", "blocks/a.py": ""})
    (course.folder / "blocks/link.py").symlink_to(course.folder / "secret.py")
    with pytest.raises(Problem, match="outside"):
        BlockFolder(course.folder / "blocks").load(path)


def test_another_encoding_names_its_line(course):
    course.write({"blocks/a.py": "x = 1\n# é".encode("cp1252")})
    with pytest.raises(Problem, match="a.py:2: this is not UTF-8"):
        BlockFolder(course.folder / "blocks").load("a")


def test_declarations(course):
    lines = ["@raises np.linalg.LinAlgError", "@warns UserWarning", '@input " 4"', "@varies took"]
    course.write({"blocks/a.py": "".join(f"# {line}\n" for line in lines)})
    declared = BlockFolder(course.folder / "blocks").load("a").expects
    assert declared == Expectations(0, "LinAlgError", ["UserWarning"], [" 4"], ["took"])


@pytest.mark.parametrize(
    ("after", "cause"),
    [
        (["c.py"], "must be shown above"),
        (["x/b.py"], "must be shown above"),
        (["a.py", "a.py"], "comes after one block"),
        (["a.py"], "each have a different n.txt"),
        (["aa.py"], "Did you mean a.py"),
    ],
)
def test_a_bad_chain_names_its_fence(course, after, cause):
    files = {"a.py": "'n.txt'", "n.txt": "1", "x/b.py": "'n.txt'", "x/n.txt": "2", "c.py": ""}
    course.write({f"blocks/{name}": text for name, text in files.items()})
    folder = BlockFolder(course.folder / "blocks")
    with pytest.raises(Problem, match=f"p.md:3: .*{cause}"):
        chains.predecessor(folder.load("x/b"), after, {"a": folder.load("a")}, folder, "p.md:3")
