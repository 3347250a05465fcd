"""Works a block in a real browser as a reader would, for `check`, tests and the benchmark."""

from copy import copy

from playwright.sync_api import Locator, Page

from pathshala.transcript import Transcript

SETTLED = """(root, seconds) => new Promise((resolve, reject) => {
  const look = () => /^(done|error|stopped|waiting)$/.test(root.dataset.state) && resolve();
  new MutationObserver(look).observe(root, { attributeFilter: ["data-state"] });
  const giveUp = () => reject(new Error(`still ${root.dataset.state} after ${seconds} s`));
  setTimeout(giveUp, seconds * 1000);
  look();
})"""
# A table, a rich value or a declared error has the text that stands for it in `data-text`.
ITEMS = """output => [...output.querySelectorAll("img, pre:not([data-text] *), [data-text]")].map(
  (item) => item.matches("img") ? [item.naturalWidth ? "figure" : "broken figure", ""]
    : item.matches("[data-text]") ? ["stdout", item.dataset.text]
    : [item.dataset.stream, item.textContent])"""


def open_page(page: Page, url: str) -> list[BlockDriver]:
    page.goto(url)
    page.wait_for_selector("html[data-python=ready]", state="attached")
    return [BlockDriver(root) for root in page.locator("[data-block]").all()]


class BlockDriver:
    def __init__(self, root: Locator, seconds: float = 180) -> None:
        self.root = root
        self.seconds = seconds
        self.live = root.locator("[data-output=live]")
        self.recorded = root.locator("[data-output=recorded]")
        self.status = root.locator(".ps-status [role=status]")

    def data(self, name: str) -> str:
        return self.root.get_attribute(f"data-{name}") or ""

    def press(self, action: str) -> None:
        self.root.locator(f"[data-action={action}]").click()

    def settle(self) -> str:
        """The state in which the run ends, or waits for input."""
        self.root.evaluate(SETTLED, self.seconds)
        return self.data("state")

    def run(self, action: str = "run") -> str:
        self.press(action)
        return self.settle()

    def settle_control(self) -> str:
        """After a control has moved: `idle` once its frame is on show, or as `settle`."""
        self.root.locator("[data-output=recorded]:not([aria-busy=true])").wait_for(state="attached")
        return "idle" if self.data("state") == "idle" else self.settle()

    def has_frame(self) -> bool:
        """Whether one for the controls' present values stands in place of the documented output."""
        frame = "[data-output=recorded]:not([data-stale]) > :not([data-step])"
        return self.root.locator(frame).count() > 0

    def frame(self) -> BlockDriver:
        """The same block, reading the recorded output that is on show in place of the live one."""
        reader = copy(self)
        reader.live = self.recorded.locator("> :not([hidden])")
        return reader

    def answer(self, line: str) -> str:
        """Gives a line to input()."""
        field = self.live.locator(".ps-prompt input")
        field.fill(line)
        field.press("Enter")
        return self.settle()

    def type(self, code: str) -> None:
        self.press("edit")
        editor = self.root.locator(".cm-content")
        editor.press("ControlOrMeta+a")
        self.root.page.keyboard.insert_text(code)

    def items(self) -> list[list[str]]:
        """The kind and the text of each part of the live output."""
        return list(self.live.evaluate(ITEMS))

    def text(self, stream: str = "stdout") -> str:
        return "".join(text for kind, text in self.items() if kind == stream)

    def figures(self) -> list[str]:
        """Each live figure's address, which holds the whole picture."""
        return list(self.live.locator("img").evaluate_all("all => all.map(({ src }) => src)"))

    def transcript(self) -> str:
        transcript = Transcript()
        for kind, text in self.items():
            if kind == "figure":
                transcript.add_figure()
            elif kind == "stdout":
                transcript.add_text(text)
        return str(transcript)
