import hashlib
import socket
import subprocess

import pytest
from pathshala.browser.hosting import StaticHandler, StaticHost
from pathshala.packing import packages, wheels
from pathshala.support.problems import Problem

WHEEL = b"the official bytes"
ENTRY = {"file_name": "a-1.whl", "sha256": hashlib.sha256(WHEEL).hexdigest()}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PATHSHALA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(wheels, "PAUSE_SECONDS", (0, 0))
    (tmp_path / "a-1.whl").write_bytes(WHEEL)
    return tmp_path


@pytest.fixture(params=["folder", "url"])
def source(request, folder, monkeypatch):
    with StaticHost(folder) as host:
        monkeypatch.setenv(
            wheels.SOURCE_SETTING, host.url if request.param == "url" else str(folder)
        )
        yield wheels.WheelSource()


@pytest.fixture
def dead_url():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unlistening.getsockname()[1]}/"


def test_a_damaged_cached_wheel_is_fetched_again(source):
    source.locked(ENTRY).write_bytes(b"damaged")
    assert source.locked(ENTRY).read_bytes() == WHEEL


def test_a_wrong_or_missing_wheel_is_refused(source, folder):
    (folder / "a-1.whl").write_bytes(b"other bytes")
    with pytest.raises(Problem, match="a-1.whl from .* has the wrong hash"):
        source.locked(ENTRY)
    with pytest.raises(Problem, match="has no b-1.whl"):
        source.locked(ENTRY | {"file_name": "b-1.whl"})


def test_only_the_default_source_falls_back(folder, dead_url, monkeypatch, capsys):
    monkeypatch.setattr(wheels, "_carried_wheels", lambda: folder)
    monkeypatch.setenv(wheels.SOURCE_SETTING, dead_url)
    with pytest.raises(Problem, match="cannot download"):
        wheels.WheelSource().locked(ENTRY)
    monkeypatch.delenv(wheels.SOURCE_SETTING)
    assert wheels.WheelSource(cdn=dead_url).locked(ENTRY).read_bytes() == WHEEL
    assert capsys.readouterr().err.count("is unreachable") == 1


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ("seaborn", "list it as seaborn==VERSION"),
        ("seaborn>=1", "NAME==VERSION"),
        ("openpyxl==3.1.5", "openpyxl needs et-xmlfile"),
    ],
)
def test_a_bad_extra_names_the_fix(extra, cause):
    with pytest.raises(Problem, match=cause):
        packages.resolve([extra])


def test_a_passing_fault_of_the_cdn_is_tried_again(folder, monkeypatch):
    statuses = [503, 502]

    class Flaky(StaticHandler):
        def do_GET(self):
            self.send_error(statuses.pop()) if statuses else super().do_GET()

    with StaticHost(folder, Flaky) as host:
        monkeypatch.setenv(wheels.SOURCE_SETTING, host.url)
        assert (wheels.WheelSource().locked(ENTRY).read_bytes(), statuses) == (WHEEL, [])


def test_pips_own_error_is_shown_whatever_follows_it(folder, monkeypatch):
    said = (
        "ERROR: No matching distribution found for a==1\n\n[notice] To update, run: pip install\n"
    )
    monkeypatch.setattr(
        subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 1, "", said)
    )
    with pytest.raises(Problem, match="No matching distribution"):
        wheels.from_pypi("a==1")


def test_a_damaged_wheel_from_pypi_is_fetched_again(folder, monkeypatch):
    fetched = []

    def download(requirement, into, *options):
        fetched.append((into / "a-1.whl").write_bytes(WHEEL))

    monkeypatch.setattr(wheels, "_pip_download", download)
    wheels.from_pypi("a==1").write_bytes(WHEEL[:5])
    assert [wheels.from_pypi("a==1").read_bytes() for _ in range(2)] == [WHEEL, WHEEL]
    assert len(fetched) == 2
