"""Runs the command as a user would."""

import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

COMMAND = [sys.executable, "-m", "monopoly_junior"]
_MOST_SECONDS = 120


def run(*arguments, typed="", **options):
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=_MOST_SECONDS,
        **options,
    )
    assert "Traceback" not in result.stderr
    return result


@contextmanager
def started(command, **options):
    """A process that is waited for, but killed if it hangs or the test fails."""
    killed = []
    with subprocess.Popen(command, **options) as process:
        patience = Timer(_MOST_SECONDS, lambda: (killed.append(process), process.kill()))
        patience.start()
        try:
            yield process
            process.wait()
            assert not killed, "it hung"
        finally:
            patience.cancel()
            process.kill()
