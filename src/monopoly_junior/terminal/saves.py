"""Where terminal games are saved."""

from datetime import datetime
from itertools import count
from pathlib import Path

from monopoly_junior.errors import MalformedInput, Problem, at
from monopoly_junior.files import data_folder
from monopoly_junior.game import Game


def _folder() -> Path:
    return data_folder() / "saves"


def claim_file(chosen: Path | None) -> Path:
    """A file for a new game. It is made at once, so that no other game is ever written over."""
    if chosen:
        if not _create(chosen):
            with at("file", file=str(chosen)):
                raise Problem("file_exists")
        return chosen
    today = f"{datetime.now():%Y-%m-%d}"
    return next(path for n in count(1) if _create(path := _folder() / f"{today}-{n}.json"))


def _create(path: Path) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            return False
        path.touch(exist_ok=False)
    except OSError as error:
        raise _unwritable(path, error) from None
    return True


def save(game: Game, path: Path) -> None:
    try:
        game.save(path)
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> Problem:
    problem = Problem("unwritable", reason=error.strerror)
    problem.add_place("file", file=str(path))
    return problem


def latest_unfinished() -> Path:
    for path in sorted(_folder().glob("*.json"), key=lambda p: p.stat().st_mtime_ns, reverse=True):
        try:
            if not Game.load(path).state.over:
                return path
        except Problem:
            continue
    raise MalformedInput("nothing_to_resume")
