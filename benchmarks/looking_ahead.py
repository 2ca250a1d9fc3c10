"""What `Game.from_state` and `game.copy` cost, against one action, in a short and a long game."""

import time
from collections.abc import Callable
from copy import deepcopy
from statistics import median

from monopoly_junior import Game, Player
from monopoly_junior.engine.game import record_of

ROUNDS, CALLS = 9, 1000
KINDS = {
    "park": ("classic", {}),
    "two dice": ("classic", {"two_dice": True}),
    "town": ("town", {}),
}


def played(edition: str, rules: dict[str, object], actions: int) -> Game:
    """The players are rich, so that the game lasts."""
    players = [Player(car, bot="random") for car in ("red", "blue", "green", "yellow")]
    for seed in range(100):
        game = Game(
            players, edition=edition, rules={**rules, "starting_cash": [999] * 4}, seed=seed
        )
        for _ in range(actions):
            if not game.state.over:
                game.play_bot()
        if not game.state.over:
            return game
    raise RuntimeError(f"no game lasted {actions} actions")


def cost(work: Callable[[], object], calls: int = CALLS) -> float:
    began = time.process_time()
    for _ in range(calls):
        work()
    return (time.process_time() - began) / calls


def costs(game: Game) -> tuple[float, ...]:
    """Of one action, of `from_state`, of `copy` and of `deepcopy`."""
    state, again = game.state, Game.from_record(game.to_record() | {"actions": []})
    actions = record_of(game).actions
    left = iter(actions)
    return (
        cost(lambda: again.play(next(left)), len(actions)),
        cost(lambda: Game.from_state(state, seed=1)),
        cost(lambda: game.copy(seed=1)),
        cost(lambda: deepcopy(game), 1),
    )


def main() -> None:
    print("game, actions: an action; from_state; copy; deepcopy")
    for kind, (edition, rules) in KINDS.items():
        for length in 100, 5000:
            game = played(edition, rules, length)
            rounds = [costs(game) for _ in range(ROUNDS)]
            action, *others = map(median, zip(*rounds, strict=True))
            told = "; ".join(f"{each * 1e6:.0f} µs, {each / action:.1f} times" for each in others)
            print(f"{kind}, {length}: {action * 1e6:.1f} µs; {told}")


if __name__ == "__main__":
    main()
