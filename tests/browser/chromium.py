"""Finds Chromium. Run as a module, it installs Playwright's own if the machine has none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def find_chromium(playwright):
    # The headless shell is the same engine without the browser around it, and a fifth quicker.
    names = [os.environ.get("CHROMIUM"), "chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome"]
    found = next(filter(None, (shutil.which(name) for name in names if name)), None)
    own = playwright.chromium.executable_path
    return found or (own if Path(own).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
