"""Installed outside the checkout, with no Node on PATH, the tool makes a course that passes."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pathshala.browser.chromium import launch_options
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a commit of the working tree would hold."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
        run("git", *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    tools = tmp_path_factory.mktemp("tools")
    for folder in ("/usr/bin", "/bin"):
        for tool in Path(folder).iterdir():
            if not tool.name.startswith(("node", "npm", "npx")) and not os.path.lexists(
                tools / tool.name
            ):
                (tools / tool.name).symlink_to(tool)
    with sync_playwright() as playwright:
        chromium = launch_options(playwright)["executable_path"]
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return inherited | {"PATH": str(tools), "PATHSHALA_CHROMIUM": chromium}


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_new_record_build_and_check(route, repository, environment, tmp_path):
    def tool(name, *arguments, cwd=tmp_path):
        return run(tmp_path / "venv/bin" / name, *arguments, cwd=cwd, env=environment)

    run(sys.executable, "-m", "venv", tmp_path / "venv")
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        tool("pip", "wheel", "--no-deps", repository)
        [source] = tmp_path.glob("pathshala-*.whl")
    tool("pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
    tool("pathshala", "new", "course")
    course = tmp_path / "course"
    assert "Of 7 blocks, 0 changed and 0 failed" in tool("pathshala", "record", cwd=course)
    tool("mkdocs", "build", "--strict", cwd=course)
    assert "7 blocks on 2 pages: 0 problems" in tool("pathshala", "check", cwd=course)
