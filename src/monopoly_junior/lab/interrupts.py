"""Gets Ctrl-C past a bot in this very thread, even one that catches it and carries on."""

import signal
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

# A bot has this long to tidy up and leave, before it is made to.
GRACE_SECONDS = 0.5


class Insistence:
    """Once Ctrl-C has raised KeyboardInterrupt inside, nothing else comes out."""

    def __init__(self, at_first: Callable[[], object]) -> None:
        self._at_first, self._left = at_first, threading.Event()
        self._repeater: threading.Thread | None = None
        self._handler: Any = None

    def __enter__(self) -> None:
        self._caller, self._tracer = sys._getframe(1), sys.gettrace()
        in_main_thread = threading.current_thread() is threading.main_thread()
        if in_main_thread and callable(handler := signal.getsignal(signal.SIGINT)):
            self._handler = handler
            signal.signal(signal.SIGINT, self._hear)

    def _hear(self, number: int, frame: FrameType | None) -> None:
        inside = self._frames_inside(frame)
        if self._repeater:
            if not inside:
                return None
            _trap(inside)
        else:
            try:
                return self._handler(number, frame)  # type: ignore[no-any-return]
            except KeyboardInterrupt:
                self._at_first()
                if not inside:
                    signal.signal(signal.SIGINT, self._handler)
                    raise
                self._repeater = threading.Thread(target=self._repeat, daemon=True)
                self._repeater.start()
        raise KeyboardInterrupt

    def _frames_inside(self, frame: FrameType | None) -> list[FrameType]:
        """Those that the `with` block has called. None, while it is being entered or left."""
        frames = []
        while frame and frame is not self._caller:
            frames.append(frame)
            frame = frame.f_back
        return frames if frames and frames[-1].f_globals is not globals() else []

    def _repeat(self) -> None:
        while not self._left.wait(GRACE_SECONDS):
            # A real signal, since nothing less wakes a bot that sleeps.
            if sys.platform == "win32":
                signal.raise_signal(signal.SIGINT)
            else:
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)

    def __exit__(self, _: object, error: BaseException | None, *__: object) -> None:
        if self._repeater:
            self._left.set()
            self._repeater.join()
            sys.settrace(self._tracer)
        if self._handler:
            signal.signal(signal.SIGINT, self._handler)
        if self._repeater and not isinstance(error, KeyboardInterrupt):
            raise KeyboardInterrupt from None


def _trap(frames: list[FrameType]) -> None:
    """Has each of the bot's frames raise at its next line, which is that of its `except`."""
    for frame in frames:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package != "monopoly_junior" and package not in sys.stdlib_module_names:
            _Trap.lay(frame)


class _Trap:
    """A frame's trace function. Python drops one that has raised, so it then lays the next."""

    def __init__(self, frame: FrameType) -> None:
        self._frame, self._sprung = frame, False

    @classmethod
    def lay(cls, frame: FrameType) -> None:
        frame.f_trace = cls(frame)
        sys.settrace(lambda *_: None)

    def __call__(self, frame: FrameType, event: str, _: object) -> None:
        if event == "line":
            self._sprung = True
            # The traceback would keep this frame, and with it the trap.
            del self
            raise KeyboardInterrupt

    def __del__(self) -> None:
        if self._sprung:
            self.lay(self._frame)
