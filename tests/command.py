"""Runs the command as a user would."""

import subprocess
import sys
from contextlib import contextmanager
from threading import Event, Timer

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
    hung = Event()

    def give_up():
        hung.set()
        process.kill()

    with subprocess.Popen(command, **options) as process:
        patience = Timer(_MOST_SECONDS, give_up)
        patience.start()
        try:
            yield process
            process.wait()
            assert not hung.is_set(), "it hung"
        finally:
            patience.cancel()
            process.kill()


def wait_for_question(process):
    while process.stderr.read(1) not in (b">", b""):
        pass
