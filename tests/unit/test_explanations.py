"""An explanation names the true cause, or none."""

import pytest

# Python warns of some slips as it compiles them.
pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")

GREET = "def greet(name):\n    print(name)\n"
NP = "import numpy as np\nx = np.arange(3)\n"
PD = "import pandas as pd\ndf = pd.DataFrame({'a': [1, 2], 'b ': [3, 4]})\n"


def said(run, code):
    failure = run(code)[1]["failure"]
    return " ".join(each["key"] for each in failure["explanation"]), failure.get("fixedCode")


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ('print("আমার বয়স ২৫ বছর)', "quotes"),
        ('print("আমি ভাত খাই।)', "quotes"),
        ("print(“বয়স ২৫)", "strayCharacter"),
        ("print(আমার বয়স ২৫)", "strayCharacter"),
        ("print('It's')", "apostrophe"),
        ("x = 1\n  y = 2", "unexpectedIndent"),
        ("if 1:\nx = 1", "expectedIndent"),
        ("if 1:\n    x = 1\n  y = 2", "unevenIndent"),
        ("if 1: pass\nelse 1 > 0:\n    pass", "elseIf"),
        ("if 1 print(2)", "SyntaxError"),
        ("x = 1\nif x = 1:\n    pass", "equals"),
        ("my-name = 1", "assignedTo"),
        ("print('a' 1)", "comma"),
        ("x = {\n 'a': 'b'\n 'c': 1}", "comma"),
        ("print(Hello World)", "SyntaxError"),
        ("print(1\nprint(2)", "brackets"),
        ("2x", "missingTimes"),
        ("rate = 0,01", "decimalComma"),
        ("roll = [0,01,2]", "leadingZero"),
        ("2nd = 1", "digitFirst"),
        ("class = 9", "keywordAsName"),
        ("int x = 1", "declaration"),
        ("!ls", "notebookCommand"),
        (GREET + 'print(greet("রিনা"))\n[70][3]', "IndexError"),
        (GREET + 'print(greet("রিনা"))\nint("ক")', "notANumber"),
        (GREET + 'print(greet("রিনা"))\n"a" + 1', "textAndNumber"),
        (GREET + "x = greet(1)\ny = None\ny[0]", "isNone"),
        (GREET + "x = greet(1)\nx = {}.get(1)\nx[0]", "isNone"),
        (GREET + "x = None\nif x:\n    x = greet(1)\nx[0]", "isNone"),
        (GREET + "x = greet(1)\nx + 1", "noReturn"),
        (GREET + "a, b = greet(1)", "noReturn"),
        (GREET + "for each in greet(1): pass", "noReturn"),
        ("x = [1].sort()\nx[0]", "inPlace"),
        ("[].pop()", "isEmpty"),
        ('["a"]["name"]', "textIndex"),
        ("[1][1 / 2]", "needsInteger"),
        ("range([1])", "notAnInteger"),
        ('"50" * 1.5', "repeatedSequence"),
        ("'a' ^ 2", "textAndNumber"),
        ("int('2.5')", "decimalText"),
        ("sum = 0\nsum([1])", "shadowed"),
        ("x = [1]\nx(0)", "roundBrackets"),
        ("len('a'.split)", "isFunction"),
        ("def f():\n    y = 1\nf()\ny", "localName"),
        ("f()\ndef f(): pass", "definedLater"),
        ("if 0:\n    y = 1\ny", "undefinedName"),
        ("data1 = 1\ndata2", "undefinedName"),
        ("total = 1\ntotl", "similarName"),
        ("math.pi", "notImported"),
        ("class A:\n    def f(): pass\nA().f()", "noSelf"),
        ("class A:\n    def f(self): pass\nA().f(1)", "arguments"),
        ("for k, v in {'abc': 1}: pass", "dictItems"),
        (NP + "np.sqrt[4]", "squareBrackets"),
        (NP + "x[x > 1 & x < 2]", "precedence"),
        (NP + "x[0 < x < 2]", "arrayTruth"),
        (NP + "x.shape()", "notAMethod"),
        (NP + "np.zeros(2, 3)", "oneArgument"),
        (PD + "pd.DataFrame({'a': [1], 'b': [1, 2]})", "columnLengths"),
        (PD + "df['b']", "similarKey"),
        (PD + "df['a', 'b ']", "doubleBrackets"),
        (PD + "df['a', 'c']", "KeyError"),
        (PD + "df.drop('a')", "dropColumns"),
        (PD + "df.drop('c')", "KeyError"),
    ],
)
def test_a_slip_with_no_sure_fix(run, code, keys):
    assert said(run, code) == (keys, None)


@pytest.mark.parametrize(
    ("code", "keys", "fixed"),
    [
        ("if 1: pass\nelse if 1 > 0:\n    pass", "elseIf", "if 1: pass\nelif 1 > 0:\n    pass"),
        ('print "২৫।"  # a', "printBrackets", 'print("২৫।")  # a'),
        ("import scikit-learn", "packageName", "import sklearn"),
        ("if 1 > ৫  # ৫\n    pass", "bengaliDigits colon", "if 1 > 5:  # ৫\n    pass"),
        ('x = ৫\nprint("বয়স ২৫)', "bengaliDigits", 'x = 5\nprint("বয়স ২৫)'),
        ('>>> x = """\n>>> a"""', "prompts", 'x = """\n>>> a"""'),
    ],
)
def test_a_fix_removes_the_error_and_leaves_the_readers_text(run, code, keys, fixed):
    assert said(run, code) == (keys, fixed)
