"""The ways to name a bot for a simulation."""

import pkgutil
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import TypeAlias

from monopoly_junior.engine.bots import BOTS, Bot
from monopoly_junior.language.errors import MalformedInput, Problem, at
from monopoly_junior.reading import checks

# A built-in bot's name, `module:name`, a class, or a bot itself.
BotSpec: TypeAlias = str | Bot | type[Bot]
# The built-in bots that the kernels have a second copy of.
KERNEL_BOTS = ("random", "gentle", "sharp")


def as_tuple(bots: BotSpec | Sequence[BotSpec]) -> tuple[BotSpec, ...]:
    return tuple(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else (bots,)


def check_built_in(specs: Iterable[BotSpec]) -> None:
    """A user's own bot may hang, so it is first loaded by the workers, which can be stopped."""
    for spec in filter(is_built_in, specs):
        checks.one_of(spec, BOTS)


def is_built_in(spec: BotSpec) -> bool:
    return isinstance(spec, str) and ":" not in spec


def has_kernel(spec: BotSpec) -> bool:
    return isinstance(spec, str) and spec in KERNEL_BOTS


def label_of(spec: BotSpec) -> str:
    if isinstance(spec, str):
        return spec
    return (spec if isinstance(spec, type) else type(spec)).__name__


@contextmanager
def naming_faults(spec: BotSpec) -> Iterator[None]:
    """Tells a fault in a user's own code in one line, with where it is."""
    try:
        yield
    except Problem as problem:
        problem.add_place("key", key=label_of(spec))
        raise
    except (Exception, SystemExit) as error:
        reason = " ".join(f"{type(error).__name__}: {error}".split())
        last = traceback.extract_tb(error.__traceback__)[-1]
        if not isinstance(error, SyntaxError | ImportError) and "pkgutil" not in last.filename:
            reason += f" ({Path(last.filename).name}:{last.lineno})"
        raise MalformedInput("bot_failed", bot=label_of(spec), reason=reason) from error


def bot_maker(spec: BotSpec) -> Callable[[], Bot]:
    """Each game gets a fresh bot, or what it remembered would depend on who played which games."""
    if is_built_in(spec):
        built_in = BOTS[checks.one_of(spec, BOTS)]
        return lambda: built_in
    with naming_faults(spec):
        found = pkgutil.resolve_name(spec) if isinstance(spec, str) else spec
    if not callable(getattr(found, "choose", None)):
        with at("key", key=label_of(spec)):
            raise MalformedInput("not_bot")

    def make() -> Bot:
        with naming_faults(spec):
            bot: Bot = found() if isinstance(found, type) else deepcopy(found)
        return bot

    return make
