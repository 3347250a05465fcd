"""The parts of `pathshala import` that run no block."""

import base64
import json

import markdown
import pytest
import yaml
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from pathshala.importing import code, notebooks, page, scripts, settings_file
from pathshala.importing.belongings import Belongings
from pathshala.importing.cells import Cell
from pathshala.importing.formulas import Formulas
from pathshala.importing.links import Links
from pathshala.importing.prose import Prose
from pathshala.importing.trial import labels_of_differences
from pathshala.support.problems import Problem


def cell(source, kind="code", **fields):
    return Cell(kind, source, 1, "cell 1", **fields)


STATEMENTS = st.sampled_from(["x = 1", 'text = """\n# %%\n"""', "# %%time", "if x:\n    y = 2", ""])


@given(st.lists(st.lists(STATEMENTS).map(lambda lines: "\n".join(["z = 0", *lines])), max_size=4))
def test_script_is_divided_at_its_markers_only(bodies):
    parts = [part for _, part in scripts.parts_of("".join(f"# %%\n{each}\n" for each in bodies))]
    found = [text.strip().replace("\n%%time", "\n# %%time") for _, text in parts if text.strip()]
    assert found == [each.strip() for each in bodies]


def test_opening_comments_hide_no_code():
    script = "# A licence.\n" * 60 + 'x = 1\n# Next.\n"""Text."""\n'
    assert [part for _, part in scripts.parts_of(script)][-1] == ("code", script + "\n\n")


@given(st.lists(st.sampled_from(["$", "$$", "`", "\n", "x_1", " ", "5", r"\alpha"])).map("".join))
def test_hiding_formulas_loses_nothing(text):
    formulas = Formulas()
    assert formulas.as_written(formulas.hide(text, cell(text))) == text


@given(st.lists(st.sampled_from([*"*_`[]<>#&\\{}!()- ক1.", "{{a: b}}", "&amp;"])).map("".join))
def test_text_stays_text(tmp_path_factory, text):
    soup = BeautifulSoup("<p></p>", "html.parser")
    soup.p.string = text
    folder = tmp_path_factory.getbasetemp()
    written = Prose(cell(""), Formulas(), Links(folder, folder, [soup])).convert_soup(soup)
    shown = BeautifulSoup(markdown.markdown(written, extensions=["attr_list"]), "html.parser")
    assert shown.get_text().split() == text.split()
    assert "{{" not in written


def test_page_has_maths_images_and_a_chain(tmp_path):
    (tmp_path / "dot.png").write_bytes(b"dot")
    text = (
        "# T\n\nA $ x_1 * y_1 * 2 $ costs $5.\n\\begin{equation}a\\label{b}\\end{equation}\n\n"
        "![a](dot.png) ![b](attachment:b.png) ![c](https://example.org/c.png)<script>x</script>"
    )
    prose = cell(text, "markdown", attachments={"b.png": b"bee"})
    cells = [prose, Cell("code", "1", 2, ""), Cell("code", "2", 3, "")]
    written, images = page.write(cells, tmp_path / "t.ipynb", tmp_path)
    assert "A $x_1 * y_1 * 2$ costs \\$5.\n\n$$\na\n$$\n" in written
    assert "![a](t/dot.png) ![b](t/b.png) [c](https://example.org/c.png)\n" in written
    assert written.endswith("```run\nt/cell_03.py\nafter: cell_02.py\n```\n")
    assert images == {"dot.png": b"dot", "b.png": b"bee"}
    assert len(prose.losses) == 2


def test_files_come_along_but_not_hidden_or_distant_ones(tmp_path):
    folder = tmp_path / "a/b/c"
    folder.mkdir(parents=True)
    for name in ("far.csv", "a/b/near.csv", "a/b/c/.env", "a/b/c/colab.csv", "a/b/c/mine.py"):
        (tmp_path / name).write_text("1")
    reading = cell(
        'import mine, numpy\nup = pathlib.Path("..")\nprint("ক", up / "near.csv")\n'
        'f("/content/colab.csv", ".env", "../../../far.csv")\n'
    )
    belongings = Belongings(folder)
    belongings.gather(reading)
    assert (set(belongings.files), belongings.modules) == (
        {"near.csv", "colab.csv", "mine.py"},
        {"numpy"},
    )
    assert 'print("ক", pathlib.Path("near.csv"))\nf("colab.csv", ".env"' in reading.source


@pytest.mark.parametrize(
    ("source", "kind", "plain"),
    [
        ("%matplotlib inline\nx = 1", "code", "x = 1\n"),
        ("!ls\nx = 1", "code", "# !ls\nx = 1\n"),
        ("x = 1  #@param {type:'integer'}", "code", "x = 1  #param {type:'integer'}\n"),
        ("%%bash\nls", "listing", "%%bash\nls"),
        ("%%html\n<b>x</b>", "markdown", "<b>x</b>\n"),
    ],
)
def test_magics(tmp_path, source, kind, plain):
    mended = cell(source)
    code.mend_all([mended], tmp_path)
    assert (mended.kind, mended.source) == (kind, plain)


def test_only_the_lines_that_differ_are_let_vary():
    assert labels_of_differences("sum 3\nfit took 0.1 s", "sum 3\nfit took 12 s") == {"fit took"}
    assert labels_of_differences("0.1", "0.2") == {""}


@pytest.mark.parametrize(
    "plugins",
    [
        "plugins:\n  - search\n  - pathshala  # ours\n",
        "plugins:\n  - pathshala:\n      packages: []  # ours\n",
        "plugins:\n  pathshala:\n    packages:\n      - sympy  # ours\n",
        "plugins: [{pathshala: {seconds: 9}}]  # ours\n",
    ],
)
def test_settings_keep_their_comments(plugins):
    text = settings_file.with_packages(f"nav:\n  - A:\n      - a.md\n{plugins}", ["pandas"])
    text = settings_file.with_page(text, "a: b.md")
    settings = yaml.safe_load(text)
    assert settings["nav"] == [{"A": ["a.md"]}, "a: b.md"]
    assert '"pandas"]' in json.dumps(settings["plugins"]) and "# ours" in text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"cells": [', "JSON"),
        ("[]", "not a Jupyter notebook"),
        ('{"metadata": {"kernelspec": {"language": "R"}}, "cells": []}', "is in R"),
    ],
)
def test_what_is_no_python_notebook_is_refused(tmp_path, text, cause):
    (tmp_path / "a.ipynb").write_text(text)
    with pytest.raises(Problem, match=cause):
        notebooks.read(tmp_path / "a.ipynb")


def test_notebook_saved_on_windows(tmp_path):
    attachments = {"a.png": {"image/png": base64.b64encode(b"a").decode()}}
    saved = {"cell_type": "markdown", "source": ["ক\r\n", "খ"], "attachments": attachments}
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": [saved]}), encoding="utf-8-sig")
    (read,) = notebooks.read(tmp_path / "a.ipynb")
    assert (read.source, read.attachments) == ("ক\nখ", {"a.png": b"a"})
