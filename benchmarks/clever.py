"""How long `clever` takes over a choice, in CPU time, and as so many plain actions."""

import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.machine import describe, percentile, spread
from monopoly_junior import Game, Player
from monopoly_junior.engine.players import CARS
from tests.odd_parks import maze

CHOICES = 300


def times(edition: str | Path, rules: Mapping[str, object], seats: int) -> list[float]:
    """Of the choices that have more than one answer."""
    found, seed = list[float](), 0
    while len(found) < CHOICES:
        players = [Player(car, bot="clever") for car in CARS[:seats]]
        game = Game(players, edition=edition, rules=rules, seed=(seed := seed + 1))
        while not game.state.over and game.state.turns < 100 and len(found) < CHOICES:
            is_choice, began = len(game.legal_actions()) > 1, process_time()
            game.play_bot()
            if is_choice:
                found.append(process_time() - began)
    return found


def action_time() -> float:
    """The baseline: an action by `random`."""
    actions, began = 0, process_time()
    for seed in range(100):
        game = Game([Player(car, bot="random") for car in CARS[:2]], seed=seed)
        while not game.state.over and game.state.turns < 100:
            game.play_bot()
            actions += 1
    return (process_time() - began) / actions


def main(folder: Path) -> None:
    (folder / "maze.json").write_text(json.dumps(maze()))
    action = action_time()
    print(describe(), f"an action: {action * 1e6:.1f} µs", sep="\n")
    # The first choice also imports the bot.
    Game([Player(car, bot="clever") for car in CARS], seed=1).play_bots()
    for name, edition, rules in (
        ("park", "classic", {}),
        ("two dice", "classic", {"two_dice": True}),
        ("town", "town", {}),
        ("maze", folder / "maze.json", {"two_dice": True, "chance_after_railroad": True}),
    ):
        seconds = times(edition, rules, 2) + times(edition, rules, 4)
        ratio = percentile(seconds, 0.99) / action
        print(f"{name}: {spread(seconds)}; p99 is {ratio:.0f} actions")


if __name__ == "__main__":
    with TemporaryDirectory() as made:
        main(Path(made))
