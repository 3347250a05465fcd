"""The guest's runner under the Python of the tests, with no Pyodide and no browser."""

import sys

import pytest
from pathshala.guest import isolation, runner


class Host:
    def __init__(self, lines):
        self.events = []
        self.lines = iter(lines)

    def write(self, stream, text):
        self.events.append({"kind": stream, "text": text})
        return True

    def emit(self, event):
        self.events.append(event)

    def read_line(self):
        return next(self.lines, None)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The libraries that other tests have imported are not the guest's to reset or draw.
    monkeypatch.setattr(isolation, "RESETS", {})
    monkeypatch.delitem(sys.modules, "matplotlib.pyplot", raising=False)

    def run(code, lines=(), **request):
        host = Host(lines)
        outcome = runner.run({"name": "a.py", "code": code, **request}, host, str(tmp_path))
        return host.events, outcome

    yield run
    runner.release()
