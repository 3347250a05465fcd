"""A notebook, through `import`, `record` and `check`."""

import json


def code(source, *outputs):
    return {"cell_type": "code", "source": source, "outputs": outputs}


CELLS = [
    {"cell_type": "markdown", "source": "# দাম\n\nগড় হলো $\\bar x$।"},
    code("%matplotlib inline\nimport random\nprices = open('../data/p.txt').read().split()"),
    code("%time total = sum(map(int, prices))\nprint(total, random.random())"),
    code("prices[9]", {"ename": "IndexError"}),
    code("print 'old'", {"ename": "SyntaxError"}),
    code("import deep"),
    code("int(input('কত? ')) + total", {"name": "stdout", "text": "কত? 4\n"}),
    code("#@title Colab's\nimport warnings\nwarnings.warn('পুরনো')"),
]


def test_notebook_becomes_a_checked_lesson(course, tmp_path):
    course.write({"../nb/আমার দাম.ipynb": json.dumps({"cells": CELLS}), "../data/p.txt": "1 2"})
    course.write({"site/index.md": "# ঘর\n", "../nb/deep.py": "import torch"})
    notebook = str(tmp_path / "nb/আমার দাম.ipynb")
    report = course.run("pathshala", "import", notebook)
    assert "cell 6: cannot run here" in report and "6 blocks; 1 cell cannot run" in report
    course.run("pathshala", "record", "আমার দাম/")
    assert "0 problems" in course.run("pathshala", "check")
    assert (course.folder / "blocks/আমার দাম/cell_07.out").read_text("utf-8").endswith("7\n")
    assert "exists" in course.run("pathshala", "import", notebook, ok=False)
