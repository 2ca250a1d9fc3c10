"""Ending a bot's process, from outside or from within."""

import os
import signal
import sys
from contextlib import suppress


def end_with_its_programs(pid: int) -> None:
    """The process must lead a group. Programs left running would keep the game's output open."""
    with suppress(OSError):
        if sys.platform == "win32":
            # Windows can end only the process itself.
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)
