import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from pathshala.browser.chromium import launch_options
from pathshala.commands.new import STARTERS
from playwright.sync_api import sync_playwright

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]


class Course:
    """A course in a folder of its own, worked through the real commands."""

    # Those of the real course, so that the same packs serve.
    EXTRAS = "[pandas, seaborn==0.13.2, openpyxl==3.1.5, et-xmlfile==2.0.0]"

    def __init__(self, folder):
        self.folder = folder
        self.dist = folder / "dist"
        template = (STARTERS / "bn/mkdocs.yml").read_text("utf-8")
        self.write({"mkdocs.yml": template.replace("packages: []", f"packages: {self.EXTRAS}")})

    def write(self, files):
        for name, contents in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return self

    def configure(self, old, new):
        config = (self.folder / "mkdocs.yml").read_text("utf-8")
        assert old in config
        return self.write({"mkdocs.yml": config.replace(old, new)})

    def run(self, *command, ok=True):
        done = subprocess.run(
            [sys.executable, "-m", *command], cwd=self.folder, capture_output=True, encoding="utf-8"
        )
        output = done.stdout + done.stderr
        assert (done.returncode == 0) == ok, output
        return output

    def build(self):
        self.run("pathshala", "record")
        self.run("mkdocs", "build", "--strict")
        return self.dist


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path / "my course")


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    return lambda: Course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def real_site(tmp_path_factory):
    """This project's own course, built."""
    dist = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", dist]
    subprocess.run(command, cwd=ROOT, check=True)
    return dist


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return playwright.chromium.launch(**launch_options(playwright))


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context


@pytest.fixture
def page(context):
    return context.new_page()
