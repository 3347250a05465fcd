"""A small course for trying what readers do, and a host that can be made to fail."""

import threading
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
    "blocks/lab/one.py": 'print("এক")\n',
    "blocks/lab/two.py": 'print("দুই")\n',
    "blocks/lab/three.py": 'print("তিন")\n',
    "blocks/lab/sums.py": "import numpy as np\n\nprint(np.arange(5).sum())\n",
    "blocks/lab/plot.py": PLOT,
    "blocks/lab/shop.py": "PRICES = [3, 1, 2]\n",
}


class FaultyHandler(StaticHandler):
    def end_headers(self):
        # So that what works offline is the product's doing, not the HTTP cache's.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        fault = host.fault(self.path)
        if fault is None:
            return super().do_GET()
        self.close_connection = True
        if fault == "offline":
            return None
        if fault == "404":
            return self.send_error(404)
        body = Path(self.translate_path(self.path)).read_bytes()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[::-1] if fault == "wrong" else body[: len(body) // 2])
        if fault == "stall":
            host.released.wait(60)
        return None


class FaultyHost(StaticHost):
    def __init__(self, folder):
        super().__init__(folder, FaultyHandler)
        self.requests = []
        self.released = threading.Event()
        self.fault = lambda path: None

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
