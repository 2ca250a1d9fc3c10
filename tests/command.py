"""Runs the command as a user would."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "monopoly_junior"]


def run(*arguments, typed="", **options):
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )
    assert "Traceback" not in result.stderr
    return result
