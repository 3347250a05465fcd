"""Installs a Chromium for `make test` if there is none: Debian's as root, else Playwright's."""

import os
import platform
import shutil
import subprocess
import sys

from pathshala.browser.chromium import launch_options
from pathshala.support.problems import Problem
from playwright.sync_api import sync_playwright


def is_debian_root() -> bool:
    # Ubuntu has apt too, but its chromium package only points to a snap.
    has_apt = shutil.which("apt-get") is not None and os.geteuid() == 0
    return has_apt and platform.freedesktop_os_release()["ID"] == "debian"


with sync_playwright() as playwright:
    try:
        launch_options(playwright)
    except Problem:
        if is_debian_root():
            subprocess.run(["apt-get", "update", "-qq"], check=True)
            subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
        else:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
