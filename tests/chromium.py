"""Finds Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell is the same browser without its windows, and takes a third less time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Every other name fails to resolve, so a test cannot leave the machine.
FLAGS = ["--host-resolver-rules=MAP park.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Optimising the site's Python takes a fifth of a test's work, and the test ends before that pays.
FOR_SHORT_VISITS = "--js-flags=--liftoff-only"


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright, *more_flags):
    flags = [*FLAGS, "--no-proxy-server", *more_flags]
    return playwright.chromium.launch(executable_path=on_path(), args=flags)


def install():
    if on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("Installing Chromium for the browser tests...", flush=True)
    if shutil.which("apt-get"):
        get = "DEBIAN_FRONTEND=noninteractive apt-get install -qqy"
        apt = f"apt-get update -qq && ({get} chromium-headless-shell || {get} chromium)"
        sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
        if not sudo or shutil.which("sudo"):
            subprocess.run([*sudo, "sh", "-c", apt], stdout=subprocess.DEVNULL, check=False)
    if not on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
