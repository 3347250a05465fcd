"""Finds the slip behind a SyntaxError. A slip is named only if mending it removes the error."""

import builtins
import keyword
import re
import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from .. import magics
from ..wire import Phrase
from . import keyboard
from .phrases import phrase

MAX_TRIALS = 60
NAME = rf"[^\W\d][{keyboard.LETTER}]*"
KEYWORD = "|".join(keyword.kwlist)
HEADER = r"^\s*(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"
INSTALL = re.compile(r"\s*(python3? -m )?(pip3?|conda) install\b")
SIGNS = {"=>": ">=", "=<": "<=", "<>": "!=", "=!": "!=", "===": "==", "!==": "!="}
SIGNS |= {"&&": " and ", "||": " or "}
# Where one value ends and another begins, with nothing but space between.
GAP = re.compile(
    rf"(?<![{keyboard.LETTER}])(?P<left>[{keyboard.LETTER}.]+)\s+(?=(?P<right>[{keyboard.LETTER}]+|[\"\[{{]))"
    rf"|[\")\]}}](?=\s*(?P<after>[{keyboard.LETTER}]+|[\"{{]))"
)


class Diagnosis(NamedTuple):
    phrases: list[Phrase]
    # Only where there is one thing that the reader can have meant.
    fixed: str | None = None


class Repair(NamedTuple):
    key: str
    # On the failing line, with its strings and comments masked. The group `slip` is replaced.
    pattern: str
    mended: Callable[[str], str]
    is_certain: bool = True


REPAIRS = [
    Repair("elseIf", r"^\s*(?P<slip>else\s+if|else?if)\b", lambda _: "elif"),
    Repair("elseIf", r"^\s*(?P<slip>else) +[^:\s].*:", lambda _: "elif", False),
    Repair(
        "printBrackets",
        r"(?:^\s*|: *)print(?P<slip> +[^\s(=].*?| *\".*?)\s*$",
        lambda rest: f"({rest.strip()})",
    ),
    Repair("keywordCase", rf"^\s*(?P<slip>(?i:{KEYWORD}))\b", str.lower),
    Repair("keywordCase", r" (?P<slip>AND|OR|NOT|IN|And|Or|Not|In|As) ", str.lower),
    Repair("colon", rf"{HEADER}.*?(?P<slip>;?)\s*$", lambda _: ":"),
    Repair("operator", r"(?P<slip>[=!]==|=>|=<|<>|=!|&&|\|\|)", SIGNS.__getitem__, False),
    Repair("equals", r"\b(?:if|elif|while)\b[^:]*[^=<>!:](?P<slip>=)(?!=)", lambda _: "==", False),
    Repair("equals", r"\[[^=]*[^=<>!:](?P<slip>=)(?!=)", lambda _: "==", False),
    Repair("increment", r"[\w\]](?P<slip>\+\+|--)\s*;?\s*$", lambda sign: f" {sign[0]}= 1"),
    Repair("commentSign", r"^\s*(?P<slip>//)", lambda _: "#"),
    Repair("keywordAsName", rf"(?:^|[(,])\s*(?P<slip>{KEYWORD})\s*=(?!=)", "{}_".format, False),
    Repair("packageName", r"^\s*(?:import|from) +(?P<slip>scikit-learn)", lambda _: "sklearn"),
    Repair(
        "declaration",
        rf"^\s*(?P<slip>(?:var|let|const|int|float|double|str|string|String) +){NAME} *=",
        lambda _: "",
        False,
    ),
    Repair(
        "spaceInName",
        rf"^\s*(?:def +)?(?!(?:{KEYWORD}|print|function)\b)"
        rf"(?P<slip>{NAME}(?: {NAME})+) *(?:=(?!=)|\(.*:)",
        lambda name: name.replace(" ", "_"),
        False,
    ),
    Repair("decimalComma", r"(?<![\w.,])0(?P<slip>,)0\d+(?!\d|\s*,)", lambda _: ".", False),
    Repair("digitFirst", rf"^\s*(?:def +)?(?P<slip>\d+){NAME} *[=(]", "_{}".format, False),
    Repair("missingTimes", rf"(?<![\w.])(?P<slip>\d+\.?\d*){NAME}", "{} * ".format, False),
]
# What comes along when code is pasted, anywhere in it.
LITTER = {"codeFence": r"^ *```\w* *$", "prompts": r"^(?:>>>|\.\.\.)(?: |$)"}


def diagnose(code: str, error: SyntaxError) -> Diagnosis | None:
    line = error.lineno or 1
    if line - 1 in magics.commands_in(code):
        return Diagnosis([phrase("notebookCommand")])
    if INSTALL.match(error.text or ""):
        return Diagnosis([phrase("pipInstall")])
    typed, causes = keyboard.repair(code)
    keyboards = [phrase(cause) for cause in causes]
    if causes and _is_past(line, typed):
        return Diagnosis(keyboards, typed)
    if found := _slip_on(line, code):
        return found
    # A stray character can hide a second slip on its line.
    if causes and (found := _slip_on(line, typed)) and found.fixed:
        return Diagnosis(keyboards + found.phrases, found.fixed)
    return None


def _slip_on(line: int, code: str) -> Diagnosis | None:
    for slip, mended, is_certain in islice(_trials(line, code), MAX_TRIALS):
        if mended != code and _is_past(line, mended):
            return Diagnosis([slip], mended if is_certain else None)
    return None


def _trials(line: int, code: str) -> Iterator[tuple[Phrase, str, bool]]:
    mask = keyboard.masked(code)
    for key, pattern in LITTER.items():
        spans = [found.span() for found in re.finditer(pattern, mask, re.MULTILINE)]
        yield phrase(key), _replaced(code, spans, ""), True
    lines = mask.split("\n")
    start, text = sum(len(each) + 1 for each in lines[: line - 1]), lines[:line][-1]
    for key, pattern, mend, is_certain in REPAIRS:
        for found in re.finditer(pattern, text):
            span = start + found.start("slip"), start + found.end("slip")
            slip = code[span[0] : span[1]]
            said = phrase(key, written=slip.strip(), right=mend(slip).strip())
            yield said, _replaced(code, [span], mend(slip)), is_certain
    if quoted := re.search(r"'(.*\w'\w.*)'", code[start : start + len(text)]):
        span = start + quoted.start(), start + quoted.end()
        yield phrase("apostrophe"), _replaced(code, [span], f'"{quoted[1]}"'), False
    gaps = [(end, end) for end in _gaps(mask, start)]
    for spans in [*([gap] for gap in gaps), gaps]:
        yield phrase("comma"), _replaced(code, spans, ","), False


def _gaps(mask: str, start: int) -> Iterator[int]:
    """Inside brackets, from the end of the line before the failing one to where they close."""
    for found in GAP.finditer(mask, mask.rfind("\n", 0, max(start - 1, 0)) + 1):
        at = found.end("left") if found["left"] else found.end()
        if _depth(mask[:at]) <= 0:
            if "\n" in mask[start:at]:
                return
            continue
        words = filter(None, found.group("left", "right", "after"))
        # Words that the program does not have are more likely text without its quotes.
        if all(_is_known(word, mask) and not keyword.iskeyword(word) for word in words):
            yield at


def _is_known(word: str, mask: str) -> bool:
    name = word.partition(".")[0]
    if not name.isidentifier() or name in vars(builtins):
        return True
    uses = re.findall(rf"(?<![{keyboard.LETTER}]){name}(?![{keyboard.LETTER}])", mask)
    return len(uses) > 1 or bool(re.search(rf"\b{name} *=", mask))


def _depth(mask: str) -> int:
    return sum(map(mask.count, "([{")) - sum(map(mask.count, ")]}"))


def _replaced(code: str, spans: list[tuple[int, int]], text: str) -> str:
    for start, end in reversed(spans):
        code = code[:start] + text + code[end:]
    return code


def _is_past(line: int, code: str) -> bool:
    """Whether Python now reads beyond that line. The code may have another slip further on."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(magics.translated(code), "<mended>", "exec", dont_inherit=True)
    except SyntaxError as error:
        # With a bracket left open, the error only moves to wherever Python gives up.
        is_open = (
            _depth("\n".join(keyboard.masked(code).split("\n")[: (error.lineno or 1) - 1])) > 0
        )
        return (error.lineno or 1) > line and not is_open
    except ValueError, RecursionError, MemoryError:
        return False
    return True
