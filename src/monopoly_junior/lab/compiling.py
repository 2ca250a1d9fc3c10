"""What the kernels share: compiling, scoring, and the luck of luck.py a second time."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.core.dispatcher import Dispatcher
from numba.extending import intrinsic
from numpy.typing import NDArray

from monopoly_junior.lab.luck import FIRST_MIX, SECOND_MIX, STEP
from monopoly_junior.lab.outcomes import CASH, STARTER, TURNS, UNFINISHED, WINNERS
from monopoly_junior.lab.tally import WHOLE_WIN

# In the order of KERNEL_BOTS.
RANDOM, GENTLE, SHARP = range(3)

Record: TypeAlias = Any
Numbers: TypeAlias = NDArray[np.int64]
Word: TypeAlias = np.uint64
Function = TypeVar("Function", bound=Callable[..., object])
u64 = np.uint64
# Arithmetic on a byte is unsigned, so a face is widened before anything is taken from it.
i64: Any = np.int64


def inlined(function: Function) -> Function:
    return cast("Function", njit(forceinline=True, error_model="numpy")(function))


def fingerprint(start: Mapping[str, Any]) -> str:
    """Of the files of all compiled functions that a module leads to, and their numbers."""
    digest, modules = sha256(), [start]
    for module in modules:
        digest.update(Path(module["__file__"]).read_bytes())
        for name, value in module.items():
            if type(value) is int:
                digest.update(f"{name}={value}".encode())
            elif isinstance(value, Dispatcher):
                home = value.py_func.__globals__
                modules += [] if any(home is seen for seen in modules) else [home]
    return digest.hexdigest()[:12]


def entry_point(function: Function) -> Function:
    # Numba's cache watches only the function's own file, but is named after the function.
    function.__qualname__ += f"_{fingerprint(function.__globals__)}"
    compiled: Any = njit(nogil=True, error_model="numpy")(function)
    # With nowhere to write its cache, numba can still compile for this run.
    with suppress(RuntimeError):
        compiled.enable_caching()
    return cast("Function", compiled)


def _either(typing: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        chosen = builder.select(*arguments)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    both = typing.unify_types(if_true, if_false)
    return both(types.boolean, both, both), generate


# `either(c, a, b)` is `a if c else b`, but stays free of branches. LLVM turns arithmetic back into
# a branch wherever it guesses that one would be well predicted.
either = cast("Callable[[bool, Any, Any], int]", intrinsic(_either))


@inlined
def mix(state: Word) -> Word:
    word = (state ^ (state >> u64(30))) * u64(FIRST_MIX)
    word = (word ^ (word >> u64(27))) * u64(SECOND_MIX)
    return word ^ (word >> u64(31))


@inlined
def number_below(count: int, state: Word) -> int:
    return int((mix(state) >> u64(32)) * u64(count) >> u64(32))


@inlined
def draw_lots(game: Record, count: int) -> int:
    game.luck += u64(STEP)
    return number_below(count, game.luck)


@inlined
def pick_evenly(game: Record, count: int) -> int:
    """As the bot `random` does, which spends no luck when there is only one to pick."""
    game.luck += either(count > 1, u64(STEP), u64(0))
    return int(i64(mix(game.luck) >> u64(11)) * 2.0**-53 * count)


@inlined
def share_win(rules: Record, totals: Record, standing: Numbers, starter: int) -> None:
    """The seat with the highest standing wins, and a tie is shared."""
    best = winners = 0
    for seat in range(rules.seats):
        best = max(best, standing[seat])
    for seat in range(rules.seats):
        winners += standing[seat] == best
    seat = starter
    for place in range(rules.seats):
        share = WHOLE_WIN // winners * (standing[seat] == best)
        totals.seat_wins[seat] += share
        totals.place_wins[place] += share
        seat = rules.next_seat[seat]


@inlined
def note_outcome(row: Numbers, game: Record, standing: Numbers, ended: bool) -> None:
    """Fills in a blank row, as outcomes.py reads it."""
    row[TURNS], row[UNFINISHED], row[STARTER] = game.turns, not ended, game.starter
    seats, best = len(row) - CASH, 0
    for seat in range(seats):
        best = max(best, standing[seat])
    for seat in range(seats):
        row[WINNERS] += (standing[seat] == best) << seat
        row[CASH + seat] = game.cash[seat]
