"""Replaces what phones and other scripts' keyboards put into code, outside strings and comments."""

import re

INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"
SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
SIGNS = dict(zip("−–—×÷，（）＝：；।ঃः", "---*/,()=:;.::", strict=True))
SIGNS |= {"≤": "<=", "≥": ">=", "≠": "!=", "…": "..."}
# The scripts of South Asia, whose vowel signs `\w` does not match. The danda is no letter.
INDIC = r"\u0900-\u0963\u0966-\u0dff"
LETTER = rf"\w{INDIC}"
BENGALI_DIGIT = re.compile("[০-৯]")

# Python's own tokenizer stops at the first such character, and there may be many.
TOKEN = re.compile(
    rf"""(?P<comment>\#.*)
    |(?P<prefix>[rRbBuUfFtT]{{0,2}})(?:
        (?P<string>"{{3}}(?:\\[\s\S]|[^\\])*?"{{3}}|'{{3}}(?:\\[\s\S]|[^\\])*?'{{3}}
            |"(?:\\[\s\S]|[^\\"\n])*"|'(?:\\[\s\S]|[^\\'\n])*')
        |(?P<curly>[“”„"][^“”"\n]*[“”"]|[‘’'][^‘’'\n]*[‘’'])
        |(?P<unclosed>["'“‘].*))
    |(?P<number>\d[\d_.eE]*)
    |(?P<name>[^\W\d][{LETTER}{INVISIBLE}]*)
    |(?P<other>[^\x00-\x7f])""",
    re.VERBOSE,
)
FIELD = re.compile(r"\{\{|\{([^{}:]*)(:[^{}]*)?\}")


def is_cause_of(error: BaseException, line: str) -> bool:
    """Whether an error at run time comes of a stray character on the line that raised it."""
    mended = repair(line)[0]
    if isinstance(error, ValueError):
        is_about_layout = "format" in str(error).lower() and not str(error).isascii()
        return is_about_layout and mended != line
    # Python lets a joiner be part of a name, which then matches nothing.
    message = str(getattr(error, "name", None) or error)
    names = [found["name"] for found in TOKEN.finditer(line) if found["name"]]
    return isinstance(error, NameError | AttributeError | ImportError | TypeError) and any(
        repair(name)[0] != name and (name in message or repr(name) in message) for name in names
    )


def masked(code: str) -> str:
    """As long as the code, with blanks for its comments and `_` for what its strings hold."""

    def mask(found: re.Match[str]) -> str:
        if found["comment"]:
            return " " * len(found[0])
        if quoted := found["string"] or found["unclosed"]:
            inside = re.sub(".", "_", quoted[1:-1])
            return found["prefix"] + f'"{inside}"'[: len(quoted)]
        return found[0]

    return TOKEN.sub(mask, code)


def repair(code: str) -> tuple[str, list[str]]:
    """The repaired code, and the phrase keys of what was wrong."""
    causes: dict[str, None] = {}

    def changed(before: str, after: str, cause: str) -> str:
        if before != after:
            causes[cause] = None
        return after

    def field(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        layout = re.sub(r"\.\d+", lambda digits: number(digits[0]), found[2] or "")
        return f"{{{TOKEN.sub(token, found[1])}{layout}}}"

    def number(text: str) -> str:
        in_ascii = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
        cause = "bengaliDigits" if BENGALI_DIGIT.search(text) else "otherDigits"
        return changed(text, in_ascii, cause)

    def token(found: re.Match[str]) -> str:
        text = found[0]
        if quoted := found["string"] or found["curly"]:
            if found["curly"]:
                quote = '"' if quoted[0] in '“”„"' else "'"
                quoted = changed(quoted, quote + quoted[1:-1] + quote, "curlyQuotes")
            is_formatted = set(found["prefix"].lower()) & {"f", "t"}
            return found["prefix"] + (FIELD.sub(field, quoted) if is_formatted else quoted)
        if found["unclosed"]:
            return text  # The rest of the line is the reader's text, not code.
        if found["number"]:
            return number(text)
        if found["name"]:
            # Inside an Indic word a joiner is spelling; after an English one a visarga is a colon.
            stray = rf"(?<![{INDIC}])[{INVISIBLE}]+|[{INVISIBLE}]+(?![{INDIC}])"
            text = changed(text, re.sub(stray, "", text), "invisible")
            return changed(text, re.sub(r"(?<=[ -~\d])[ঃः]$", ":", text), "lookalike")
        if text in INVISIBLE or text in SPACES:
            return changed(text, " " * (text in SPACES), "invisible")
        if text == "।" and re.match(r"[ \t]*(#|\n|$)", found.string[found.end() :]):
            return changed(text, "", "lookalike")  # It ends a sentence here, not a name or number.
        return changed(text, SIGNS.get(text, text), "lookalike")

    return TOKEN.sub(token, code), list(causes)
