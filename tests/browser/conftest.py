"""A small course for trying what readers do, and a host that can be made to fail."""

import threading
import time
from pathlib import Path

import pytest
from pathshala.browser.driver import open_page
from pathshala.browser.hosting import StaticHandler, StaticHost

PLOT = """import matplotlib.pyplot as plt
from shop import PRICES

size = 2  # @param {type:"slider", min:1, max:9}
print("size", size * sum(PRICES))
plt.plot(PRICES)
plt.title("দাম")
plt.show()
"""
LAB = {
    "site/index.md": "# ল্যাব\n\n[পরের পাতা](other.md)\n\n"
    + "".join(f"```run\nlab/{name}.py\n```\n\n" for name in ("one", "two", "three", "plot")),
    "site/other.md": "# অন্য পাতা\n\n[ফিরুন](index.md)\n\n```run\nlab/sums.py\n```\n",
    "site/scratch.md": "# খাতা\n\n```scratchpad\nscratch/pad.py\n```\n",
    "blocks/scratch/pad.py": "print(0)\n",
    "blocks/lab/one.py": 'print("এক")\n',
    "blocks/lab/two.py": 'print("দুই")\n',
    "blocks/lab/three.py": 'print("তিন")\n',
    "blocks/lab/sums.py": "import numpy as np\n\nprint(np.arange(5).sum())\n",
    "blocks/lab/plot.py": PLOT,
    "blocks/lab/shop.py": "PRICES = [3, 1, 2]\n",
}


KEPT = """async (ending) => {
  for (const name of await caches.keys())
    if ((await (await caches.open(name)).keys()).some(({ url }) => url.endsWith(ending))) return true;
}"""
MAINTENANCE = "<!doctype html><html><head></head><body>Back soon</body></html>"


class FaultyHandler(StaticHandler):
    def end_headers(self):
        # So that what works offline is the product's doing, not the HTTP cache's.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        fault = host.fault(self.path)
        if host.drops_html_endings and self.path.endswith(".html") and fault is None:
            return self.answer(308, b"", {"Location": self.path.removesuffix(".html")})
        if host.drops_html_endings and Path(self.translate_path(f"{self.path}.html")).is_file():
            self.path += ".html"
        if fault is None and not self.path.endswith(".pack"):
            return super().do_GET()
        if fault == "hang":
            host.released.wait(60)
        if fault in ("offline", "hang"):
            self.close_connection = True
            return None
        if fault == "maintenance":
            return self.answer(200, MAINTENANCE.encode(), {"Content-Type": "text/html"})
        path = Path(self.translate_path(self.path))
        if fault == "404" or not path.is_file():
            return self.send_error(404)
        return self.send_file(path.read_bytes(), fault)

    def send_file(self, body, fault):
        status, headers = 200, {"Accept-Ranges": "bytes"} if self.server.resumes else {}
        if self.server.resumes and (wanted := self.headers["Range"]):
            start = int(wanted.removeprefix("bytes=").removesuffix("-"))
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
            status, body = 206, body[start:]
        sent = {"cut": len(body) // 2, "stall": len(body) // 2, "trickle": 150_000}.get(fault)
        self.answer(status, body[::-1] if fault == "wrong" else body, headers, sent)
        self.close_connection = fault is not None
        if fault == "stall":
            self.server.released.wait(60)

    def answer(self, status, body, headers, sent=None):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.server.sent += len(body[:sent]) * self.path.endswith(".pack")
        self.wfile.write(body[:sent])
        if sent is not None:
            # A browser drops what it has not read yet when the connection breaks.
            time.sleep(0.2)


class FaultyHost(StaticHost):
    def __init__(self, folder):
        super().__init__(folder, FaultyHandler)
        self.requests = []
        self.released = threading.Event()
        self.fault = lambda path: None
        self.resumes = False
        self.drops_html_endings = False
        # The bytes of packs.
        self.sent = 0

    def packs(self):
        return [path.rpartition("/")[2] for path in self.requests if path.endswith(".pack")]

    def go_offline(self):
        self.fault = lambda path: "offline"

    def __exit__(self, *details):
        self.released.set()
        super().__exit__(*details)


@pytest.fixture(scope="session")
def lab_files():
    return LAB


@pytest.fixture(scope="session")
def lab_site(new_course):
    return new_course().write(LAB).build()


@pytest.fixture(scope="session")
def wait_until_kept():
    def wait(page, *endings):
        for ending in endings:
            for _ in range(300):
                if page.evaluate(KEPT, ending):
                    break
                page.wait_for_timeout(100)
            assert page.evaluate(KEPT, ending), ending

    return wait


@pytest.fixture
def isolation(lab_site):
    """Two programs, and a second host of our own. The second program must find nothing."""
    folder = Path(__file__).with_name("isolation")
    with FaultyHost(lab_site) as other:
        leave, look = ((folder / f"{name}.py").read_text("utf-8") for name in ("leave", "look"))
        yield leave, look.replace("OTHER_HOST", other.url), other


@pytest.fixture(scope="session")
def serve():
    return FaultyHost


@pytest.fixture
def host(lab_site):
    with FaultyHost(lab_site) as host:
        yield host


@pytest.fixture
def blocks(page, host):
    """The lab's four blocks, on a first visit."""
    return open_page(page, host.url)


@pytest.fixture(scope="module")
def returning(browser, lab_site):
    """One reader's browser for a whole module, which saves downloading Python for each test."""
    with FaultyHost(lab_site) as host, browser.new_context() as context:
        yield open_page(context.new_page(), host.url)


@pytest.fixture
def block(returning):
    yield returning[0]
    if returning[0].root.locator("[data-action=stop]").is_visible():
        returning[0].run("stop")


@pytest.fixture
def run(block):
    def run(code):
        block.type(code)
        return block.run()

    return run
