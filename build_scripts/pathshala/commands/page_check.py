"""Works every block of one built page in Chromium, twice."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast
from urllib.parse import unquote

from playwright.sync_api import Browser, Error, FilePayload, Locator, Page, sync_playwright

from pathshala.browser.chromium import launch_options
from pathshala.browser.driver import BlockDriver, open_page
from pathshala.course import documented
from pathshala.course.blocks import Block
from pathshala.course.directives import Control
from pathshala.execute.figures import are_alike
from pathshala.support.problems import Problem

# With nowhere to keep a snapshot, every start is a normal one.
NO_SNAPSHOTS = "delete window.caches"
START_SECONDS = 120
# A block may be in a tab or a closed box.
REVEAL = """root => {
  for (let box = root; box; box = box.parentElement) {
    if (box.matches("details")) box.open = true;
    if (!box.matches(".tabbed-block")) continue;
    const tabs = box.closest(".tabbed-set").querySelectorAll(":scope > input");
    tabs[[...box.parentElement.children].indexOf(box)].checked = true;
  }
}"""

PUT_BACK = """field => {
  field.checked = field.defaultChecked;
  field.value = field.querySelector("[selected]")?.value ?? field.defaultValue;
  field.dispatchEvent(new Event("input"));
}"""


class Output(NamedTuple):
    """Of all of a block's steps."""

    text: str
    figures: list[str]


class PageCheck:
    def __init__(self, site: str, path: str, blocks: dict[str, Block], seconds: int) -> None:
        self.problems: list[Problem] = []
        self.count = 0
        self._site = site
        self._path = path
        self._blocks = blocks
        self._seconds = seconds + START_SECONDS
        self._noise: list[str] = []

    def run(self) -> None:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(**launch_options(playwright))
            first: dict[int, Output] = {}
            with self._visit(browser, NO_SNAPSHOTS) as (_, drivers):
                self.count = len(drivers)
                for place, driver in enumerate(drivers):
                    with self._watching(driver) as block:
                        first[place] = output_of(driver, block)
            with self._visit(browser, "") as (page, drivers):
                for place, output in first.items():
                    with self._watching(drivers[place]) as block:
                        _compare(block, output, self._restored_output(drivers[place], block))
                # Last, since these leave edits, and a page may show one block twice. From the
                # foot up, since an edit reaches the blocks that come after it.
                for place in reversed(first):
                    with self._watching(drivers[place]) as block:
                        drivers[place].root.evaluate(REVEAL)
                        _work_controls(drivers[place], block)
                        _work_exercise(drivers[place], block)
                self._work_questions(page)

    @contextmanager
    def _visit(self, browser: Browser, script: str) -> Iterator[tuple[Page, list[BlockDriver]]]:
        # An animation then rests on its last frame, which is the one that is compared.
        with browser.new_context(reduced_motion="reduce") as context:
            context.add_init_script(script)
            page = context.new_page()
            page.on("console", lambda message: self._noise.append(message.text))
            page.on("pageerror", lambda error: self._noise.append(str(error)))
            yield page, open_page(page, self._site + self._path)

    @contextmanager
    def _watching(self, driver: BlockDriver) -> Iterator[Block]:
        block = self._blocks[driver.data("block")]
        driver.seconds = self._seconds
        try:
            yield block
            if self._noise:
                noise = "\n".join(self._noise)
                raise Problem(f"the browser's console is not empty.\n{noise}", block.where)
        except Problem as problem:
            self.problems.append(problem)
        except Error as error:
            self.problems.append(Problem(f"in Chromium: {error.message}", block.where))
            open_page(driver.root.page, self._site + self._path)
        self._noise.clear()

    def _restored_output(self, driver: BlockDriver, block: Block) -> Output:
        output = output_of(driver, block)
        if driver.data("start") == "snapshot":
            return output
        driver.press("reset")
        return output_of(driver, block)

    def _work_questions(self, page: Page) -> None:
        for answer in page.locator(".ps-answer:visible").all():
            answer.locator("input").check()
            if not answer.locator("p").is_visible():
                self.problems.append(Problem("an answer shows no explanation", self._path))


def output_of(driver: BlockDriver, block: Block) -> Output:
    driver.root.evaluate(REVEAL)
    transcripts, figures = [], []
    for step in range(len(block.stepper.values) if block.stepper else 1):
        if step:
            driver.press("next")
        _require_clean_end(driver, block, _answered(driver, block, driver.run()), "")
        transcripts.append(driver.transcript())
        figures += driver.figures()
    return Output(documented.join(block, transcripts), figures)


def _answered(driver: BlockDriver, block: Block, state: str) -> str:
    """The state in which the run ends, once it has had the block's declared answers."""
    answers = list(block.expects.inputs)
    while state == "waiting":
        state = driver.answer(answers.pop(0)) if answers else driver.run("endInput")
    return state


def _require_clean_end(driver: BlockDriver, block: Block, state: str, doing: str) -> None:
    others = [text or kind for kind, text in driver.items() if kind not in ("stdout", "figure")]
    # The page shows a declared exception as any other once a control has changed the code.
    if doing and block.expects.raises:
        others = [text for text in others if not text.startswith("Traceback")]
    # A control may lead to one of the block's own messages, which has no traceback.
    if others or (state != "done" and not (doing and driver.live.locator(".ps-failure").count())):
        detail = "".join(others) or driver.status.inner_text()
        raise Problem(
            f"{block.name} did not end cleanly{doing} in Chromium.\n{detail}", block.where
        )


def _compare(block: Block, first: Output, second: Output) -> None:
    unsteady = f"{block.name} differs between two runs."
    _require_same(block, {"first run": first, "second run": second}, unsteady, str.__eq__)
    for output in (first, second):
        documented.require_match(block, output.text, "Chromium")


def _require_same(
    block: Block, outputs: dict[str, Output], fault: str, is_same: Callable[[str, str], bool]
) -> None:
    """Of two outputs, by their names. `is_same` is given the addresses of two figures."""
    (name, one), (other_name, other) = outputs.items()
    fault += " Is a seed missing?"
    if not documented.agree(block, one.text, other.text):
        change = documented.diff(one.text, other.text, (name, other_name))
        raise Problem(f"{fault}\n{change}", block.where)
    figures = [] if "" in block.expects.varies else zip(one.figures, other.figures, strict=True)
    for number, pair in enumerate(figures, 1):
        if not is_same(*pair):
            raise Problem(f"{fault}\nIts figure {number} is not the same.", block.where)


def _work_controls(driver: BlockDriver, block: Block) -> None:
    """Each is moved alone, which is where there are frames."""
    for control in block.controls:
        row = driver.root.locator(f'[data-control="{control.name}"]')
        for _ in _moves(row, control, block):
            doing = f" after {control.name} was changed"
            state = driver.settle_control()
            framed = _shown_by(driver.frame()) if state == "idle" and driver.has_frame() else None
            state = _answered(driver, block, driver.run() if state == "idle" else state)
            _require_clean_end(driver, block, state, doing)
            if framed:
                unlike = f"{block.name}'s frame differs from its run{doing}."
                outputs = {"frame": framed, "run": _shown_by(driver)}
                _require_same(block, outputs, unlike, _draw_alike)
        if control.kind in ("slider", "choice", "checkbox"):
            row.locator("input, select").evaluate(PUT_BACK)
            _answered(driver, block, driver.settle_control())


def _moves(row: Locator, control: Control, block: Block) -> Iterator[None]:
    if control.kind == "slider":
        is_at_top = control.value == control.values[-1]
        # A tenth of the way, and then the end.
        for key in ("PageDown", "Home") if is_at_top else ("PageUp", "End"):
            field = row.locator("input")
            before = field.input_value()
            field.press(key)
            if field.input_value() != before:
                yield
    elif control.kind == "file" and (sample := block.data.get(control.value[1:-1])):
        upload = {"name": f"copy of {sample.name}", "mimeType": "", "buffer": sample.read_bytes()}
        row.locator("input").set_input_files(cast(FilePayload, upload))
        row.get_by_text(str(upload["name"])).wait_for()
        yield
    elif control.kind == "checkbox":
        row.locator("input").click()
        yield
    elif control.kind in ("choice", "options"):
        row.locator("select").select_option(index=row.locator("option").count() - 1)
        yield


def _shown_by(driver: BlockDriver) -> Output:
    return Output(driver.transcript(), driver.figures())


def _draw_alike(one: str, other: str) -> bool:
    return are_alike(unquote(one), unquote(other))


def _work_exercise(driver: BlockDriver, block: Block) -> None:
    if not driver.root.locator("[data-action=check]").count():
        return
    for kind, code in ({"starter": block.code} | block.companions).items():
        if kind == "check":
            continue
        driver.type(code)
        _answered(driver, block, driver.run("check"))
        if (driver.data("verdict") == "passed") != (kind == "solution"):
            verdict = driver.status.inner_text()
            raise Problem(f"{block.name}'s {kind} gets the wrong verdict: {verdict}", block.where)
