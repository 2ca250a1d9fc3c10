"""How long `clever` takes over a choice, in CPU time, and as so many plain actions."""

from collections.abc import Mapping
from time import process_time

from benchmarks.machine import describe, percentile, spread
from monopoly_junior import Game, Player
from monopoly_junior.engine.players import CARS

CHOICES = 500


def times(edition: str, rules: Mapping[str, object], seats: int) -> list[float]:
    """Of the choices that have more than one answer."""
    found, seed = list[float](), 0
    while len(found) < CHOICES:
        players = [Player(car, bot="clever") for car in CARS[:seats]]
        game = Game(players, edition=edition, rules=rules, seed=(seed := seed + 1))
        while not game.state.over and game.state.turns < 100:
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


if __name__ == "__main__":
    print(describe())
    action = action_time()
    print(f"an action: {action * 1e6:.1f} µs")
    times("classic", {}, 4)  # The first choice also imports the bot.
    for name, edition, rules in (
        ("park", "classic", {}),
        ("two dice", "classic", {"two_dice": True}),
        ("town", "town", {}),
    ):
        for seats in 2, 4:
            seconds = times(edition, rules, seats)
            ratio = percentile(seconds, 0.99) / action
            print(f"{name}, {seats} players: {spread(seconds)}; p99 is {ratio:.0f} actions")
