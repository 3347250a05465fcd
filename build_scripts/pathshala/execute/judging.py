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
    "\nEOFError:": "Give each answer for input() in a comment: # @input ANSWER",
    "\nNameError:": "To use another block's names, put `after: ITS_PATH` in this block's fence.",
    "Warning: ": "If the warning is part of the lesson, declare it: # @warns ITS_CLASS",
    "missing from font": "The figure font follows `theme.language`, or the `figure_font` setting.",
}
# With these, all of the documented output is still on the page.
HARMLESS_NOTICES = ("framesCapped", "filesCapped", "richCapped")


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
        request |= {"inputs": block.expects.inputs, "warns": block.expects.warns}
        if block.expects.raises:
            request["raises"] = block.expects.raises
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
    if failure and "earlier" in failure:
        earlier = block.before[failure["earlier"]]
        raise _raised(earlier.name, failure, earlier.where)
    if variant.passes is None:
        is_allowed = not failure or "declared" in failure
        # A control may lead to one of the block's own messages, which has no traceback.
        if failure and not is_allowed and (variant.documented or "traceback" in failure):
            raise _raised(subject, failure, where)
    else:
        _require_verdict(block, variant.passes, outcome, subject, where)
    if variant.documented:
        _require_as_declared(block, run, subject)
        require_fit_to_show(run["events"], subject, where)


def _raised(subject: str, failure: wire.Failure, where: str) -> Problem:
    line = f":{failure['line']}" if "line" in failure else ""
    cause = failure.get("traceback") or in_english(*failure["explanation"])
    return Problem(f"{subject} raised an exception.\n{_with_hints(cause)}", where + line)


def _require_verdict(
    block: Block, passes: bool, outcome: wire.Outcome, subject: str, where: str
) -> None:
    failure = outcome.get("failure")
    if not passes:
        if not failure and outcome["verdict"]["passed"]:
            raise Problem(f"{subject} passes the check, but must fail it", where)
    elif failure:
        raise _raised(subject, failure, where)
    elif raised := outcome["verdict"].get("raised"):
        message = f"given the solution, the check raised {raised['error']}"
        raise Problem(message, f"{block.where_is('check')}:{raised['line']}")
    elif not outcome["verdict"]["passed"]:
        message = in_english(outcome["verdict"]["message"])
        raise Problem(f"{subject} fails the check: {message}", where)


def _require_as_declared(block: Block, run: wire.Run, subject: str) -> None:
    expects, outcome = block.expects, run["outcome"]
    warnings = [event for event in run["events"] if event["kind"] == "warning"]
    warned = {name for warning in warnings for name in warning["classes"]}
    unmet = [f"@raises {expects.raises}"] if expects.raises and "failure" not in outcome else []
    unmet += [f"@warns {name}" for name in expects.warns if name not in warned]
    unmet += [f"@input {answer}" for answer in expects.inputs[len(outcome["answers"]) :]]
    unmet += [f"@varies {text}" for text in expects.varies if text not in outcome["transcript"]]
    # Of a stepper's steps, one may be there to show what goes wrong.
    if unmet and not block.stepper:
        raise Problem(
            f"{subject} declares `{unmet[0]}`, but its run has no such thing", block.where
        )


def require_fit_to_show(events: list[wire.RunEvent], subject: str, where: str) -> None:
    if errors := "".join(event["text"] for event in events if event["kind"] == "stderr"):
        raise Problem(f"{subject} wrote to stderr.\n{_with_hints(errors)}", where)
    notices = [event["notice"] for event in events if event["kind"] == "notice"]
    if unfit := [notice for notice in notices if notice not in HARMLESS_NOTICES]:
        raise Problem(f"{subject} goes past what a page can show ({unfit[0]})", where)


def _with_hints(text: str) -> str:
    return "\n".join([text.rstrip(), *(hint for sign, hint in HINTS.items() if sign in text)])


def in_english(*messages: wire.Message) -> str:
    return locale.load("en").tell(*messages)
