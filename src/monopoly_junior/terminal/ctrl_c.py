"""The command lets Ctrl-C end the process outright. This is for where something would be lost."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Long enough to end a run's workers and print what it found.
_DEAF_SECONDS = 3


@contextmanager
def catching_ctrl_c() -> Iterator[None]:
    """Inside, it raises KeyboardInterrupt as usual. Where it is ignored, it stays so."""
    if not _ends_the_process():
        yield
        return
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def stop_at_ctrl_c() -> None:
    """From now on it raises KeyboardInterrupt, and then not again for a moment.

    A launcher may pass on a Ctrl-C that has already come, and people press it twice.
    """
    deaf_until = 0.0

    def stop(*_: object) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _DEAF_SECONDS
            raise KeyboardInterrupt

    if _ends_the_process():
        signal.signal(signal.SIGINT, stop)


def _ends_the_process() -> bool:
    in_main_thread = threading.current_thread() is threading.main_thread()
    return in_main_thread and signal.getsignal(signal.SIGINT) is signal.SIG_DFL
