"""Runs games for a caller in Python, who may follow them and may break them off."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from monopoly_junior.lab.batches import Run
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks


class Counted(Protocol):
    @property
    def games(self) -> int: ...


Found = TypeVar("Found", bound=Counted)
Played = TypeVar("Played")


def to_the_end(
    run: Run,
    steps: Iterable[tuple[Played, Found]],
    rows_of: Callable[[Played], Iterable[dict[str, Any]]],
    progress: Callable[[Found], object] | None,
    each: Callable[[dict[str, Any]], object] | None,
) -> Found:
    """`steps` plays the run, and gives its latest outcomes with the results up to there."""
    if not (each is None or callable(each)):
        with at("key", key="each"):
            raise MalformedInput("not_function", value=checks.shown(each))
    results = None
    try:
        with run:
            for played, so_far in steps:
                if each is not None:
                    for row in rows_of(played):
                        each(row)
                results = so_far
                if progress:
                    progress(results)
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["results"] = results
        if results:
            interrupt.add_note(f"Games played: {results.games:,}. This error's `results` has them.")
        raise
    return so_far
