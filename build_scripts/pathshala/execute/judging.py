"""The versions of a block that a build runs, and what each must do."""

from dataclasses import dataclass

from pathshala import wire
from pathshala.course.blocks import Block
from pathshala.locales import locale
from pathshala.support.problems import Problem

HINTS = {
    "\nModuleNotFoundError:": "If it is a package, list it under `packages` in mkdocs.yml.",
    "\nFileNotFoundError:": (
        "A block gets only the files, in its folder or one above, whose whole name is in a string."
    ),
    "\nEOFError:": "A lesson's block must not call input().",
    "missing from font": "The figure font follows `theme.language`, or the `figure_font` setting.",
}


@dataclass(frozen=True)
class Variant:
    about: str
    code: str
    documented: bool = False
    # What the exercise's check must say, if it is asked.
    passes: bool | None = None
    # Which of an exercise's other files it is.
    companion: str = ""

    def request(self, block: Block) -> wire.Request:
        request: wire.Request = {"name": block.path.name, "code": self.code}
        if self.passes is not None:
            request["check"] = block.companions["check"]
        return request


def variants_of(block: Block) -> list[Variant]:
    variants = [Variant("", block.code, documented=True)]
    for control in block.controls:
        variants += [
            Variant(
                f" with {control.name} = {value}",
                control.assigned(block.code, value),
                documented=control.kind == "step",
            )
            for value in control.values
            if value != control.value
        ]
    if "check" in block.companions:
        if "solution" not in block.companions:
            raise Problem(f"an exercise needs {block.path.stem}.solution.py", block.where)
        variants.append(Variant("'s starter", block.code, passes=False))
        variants += [
            Variant(f"'s {kind}", code, passes=kind == "solution", companion=kind)
            for kind, code in block.companions.items()
            if kind != "check"
        ]
    return variants


def judge(block: Block, variant: Variant, run: wire.Run) -> None:
    subject = block.name + variant.about
    where = block.where_is(variant.companion)
    if "crash" in run:
        raise Problem(f"{subject} {run['crash']}", where)
    outcome = run["outcome"]
    if reset_error := outcome.get("resetError"):
        raise Problem(f"{subject} left a library that cannot be reset.\n{reset_error}", where)
    failure = outcome.get("failure")
    if variant.passes is False:
        if not failure and outcome["verdict"]["passed"]:
            raise Problem(f"{subject} passes the check, but must fail it", where)
    elif failure and (variant.documented or variant.passes or "traceback" in failure):
        line = f":{failure['line']}" if "line" in failure else ""
        cause = failure.get("traceback") or _in_english(*failure["explanation"])
        raise Problem(f"{subject} raised an exception.\n{_with_hints(cause)}", where + line)
    elif variant.passes and (raised := outcome["verdict"].get("raised")):
        message = f"given the solution, the check raised {raised['error']}"
        raise Problem(message, f"{block.where_is('check')}:{raised['line']}")
    elif variant.passes and not outcome["verdict"]["passed"]:
        message = _in_english(outcome["verdict"]["message"])
        raise Problem(f"{subject} fails the check: {message}", where)
    if variant.documented:
        _require_fit_to_show(run["events"], subject, where)


def _require_fit_to_show(events: list[wire.RunEvent], subject: str, where: str) -> None:
    if errors := "".join(event["text"] for event in events if event["kind"] == "stderr"):
        raise Problem(f"{subject} wrote to stderr.\n{_with_hints(errors)}", where)
    if notices := [event["notice"] for event in events if event["kind"] == "notice"]:
        raise Problem(f"{subject} goes past what a page can show ({notices[0]})", where)


def _with_hints(text: str) -> str:
    return "\n".join([text.rstrip(), *(hint for sign, hint in HINTS.items() if sign in text)])


def _in_english(*messages: wire.Message) -> str:
    return locale.load("en").tell(*messages)
