"""Prints the tables of docs/odds.md, and the ladders of docs/agents.md.

Name `park`, `town` or `clever` for its tables alone.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeAlias

from monopoly_junior import Game, Player, Roll
from monopoly_junior.engine.editions.rulesets import PARK, TOWN, Ruleset
from monopoly_junior.engine.game import record_of
from monopoly_junior.engine.players import CARS
from monopoly_junior.lab import Results, phrases, simulate
from monopoly_junior.lab.bot_specs import KERNEL_BOTS

Run: TypeAlias = Callable[..., Results]
run = partial(simulate, games=4_000_000, seed=1)
SEATS = (2, 3, 4)


def table(*rows: Iterable[object]) -> None:
    first, *rest = ([*map(str, row)] for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in (first, *rest)]
    print(lines[0], "|---" * len(first) + "|", *lines[1:], "", sep="\n")


def by_the_box(ruleset: Ruleset) -> None:
    game, runs = ruleset.name, [run(seats, edition=ruleset.editions[0]) for seats in SEATS]
    places = ("First", "Second", "Third", "Fourth")
    wins = (
        [game, len(r.bots), *(f"{w:.2%}" for w in r.win_rate), *[""] * (4 - len(r.bots))]
        for r in runs
    )
    table(["Game", "Players", *places], *wins)
    table(
        ["Game", "Players", "Median", "Mean", "9 in 10 are over by", "Unfinished at 1,000"],
        *(
            [
                game,
                n,
                r.median_turns,
                f"{r.mean_turns:.1f}",
                r.turn_percentiles[90],
                f"{r.unfinished:.3%}",
            ]
            for n, r in zip(SEATS, runs, strict=True)
        ),
    )
    table(
        [ruleset.place_kind.title(), "Price", "Earns", "For each 1 of its price"],
        *(
            [space.name, space.price, f"{earns:.1f}", f"{earns / space.price:.1f}"]
            for space, earns in phrases.earners(runs[-1])
        ),
    )


def house_rules(play: Run, purse: int, switches: Sequence[str], starts: Sequence[int]) -> None:
    def row(name: str, **changes: object) -> list[object]:
        cells: list[object] = [name]
        for seats in 2, 4:
            rules = {k: [v] * seats if k == "starting_cash" else v for k, v in changes.items()}
            r = play(seats, rules=rules)
            cells += [r.median_turns, f"{r.unfinished:.1%}", f"{r.win_rate[0]:.1%}"]
        return cells

    figures = ("median turns", "unfinished", "first wins")
    table(
        ["Rule", *(f"{seats}: {figure}" for seats in (2, 4) for figure in figures)],
        row("by the box"),
        row("`closing_round=10`", closing_round=10),
        row(f"`starting_cash` of {purse} each", starting_cash=purse),
        *(row(f"`{rule}`", **{rule: True}) for rule in switches),
    )
    games = (play(2, rules={"starting_cash": [cash, starts[0]]}) for cash in starts)
    wins = (results.player_win_rate[0] for results in games)
    table(["The child starts with", *starts], ["and wins", *(f"{rate:.0%}" for rate in wins)])


def choices_a_turn(rules: dict[str, object]) -> float:
    """Between two `random` bots, whose records have an action for each choice."""
    choices = turns = 0
    for seed in range(2000):
        game = Game([Player(car, bot="random") for car in CARS[:2]], rules=rules, seed=seed)
        game.play_bots()
        choices += sum(not isinstance(action, Roll) for action in record_of(game).actions)
        turns += game.state.turns
    return choices / turns


def two_dice() -> None:
    def column(rules: dict[str, object]) -> list[str]:
        play = partial(run, games=1_000_000, rules=rules)
        wins = (play(len(bots), bots=bots).player_win_rate[0] for bots in line_ups.values())
        sharps = play(2, bots="sharp")
        return [
            f"{choices_a_turn(rules):.2f}",
            *(f"{rate:.1%}" for rate in wins),
            f"{sharps.unfinished:.1%}",
            str(sharps.median_turns),
        ]

    line_ups = {
        "`sharp` beats `random`": ["sharp", "random"],
        "`sharp` beats `gentle`": ["sharp", "gentle"],
        "`random` beats `gentle`": ["random", "gentle"],
        "`sharp` beats three `random`": ["sharp", *["random"] * 3],
        "`random` beats three `gentle`": ["random", *["gentle"] * 3],
    }
    names = ["Choices a turn", *line_ups, "Two `sharp`: unfinished", "Two `sharp`: median turns"]
    variants: dict[str, dict[str, object]] = {
        "By the box": {},
        "`two_dice`": {"two_dice": True},
        "and `closing_round=20`": {"two_dice": True, "closing_round": 20},
    }
    table(["", *variants], *zip(names, *map(column, variants.values()), strict=True))


def first_bots_wins(results: Results, digits: int) -> str:
    low, high = results.player_win_rate_interval[0]
    return f"{results.player_win_rate[0] * 100:.{digits}f} ± {(high - low) * 50:.{digits}f}"


def ladder(play: Run, variants: dict[str, dict[str, object]]) -> None:
    def cell(bot: str, seats: int, rules: dict[str, object]) -> str:
        return first_bots_wins(play(seats, bots=[bot, *["random"] * (seats - 1)], rules=rules), 2)

    order = sorted(KERNEL_BOTS, reverse=True)
    table(
        ["Rules", "Players", *(f"`{bot}`" for bot in order)],
        *(
            [name, seats, *(cell(bot, seats, rules) for bot in order)]
            for name, rules in variants.items()
            for seats in SEATS
        ),
    )


def park() -> None:
    by_the_box(PARK)
    house_rules(run, 20, PARK.switches, starts=(31, 35, 40, 50))
    two_dice()
    variants: dict[str, dict[str, object]] = {
        "by the box": {},
        "`optional_buying`": {"optional_buying": True},
        "that and `closing_round=10`": {"optional_buying": True, "closing_round": 10},
    }
    ladder(run, variants)


def town() -> None:
    play = partial(run, games=1_000_000, edition="town")
    by_the_box(TOWN)
    house_rules(play, 12, (), starts=(20, 24, 30, 40))
    ladder(play, {"the town, by the box": {}})


def clever() -> None:
    """No kernel plays it, so it gets far fewer games."""

    def row(name: str, seats: int, games: int, **options: object) -> list[object]:
        results = run(seats, games=games, bots=["clever", *["sharp"] * (seats - 1)], **options)
        wins = first_bots_wins(results, 1)
        return [name, seats, f"{games:,}", wins, 100 // seats, f"{results.unfinished:.0%}"]

    dice = {"two_dice": True}
    closing = dice | {"closing_round": 20}
    table(
        ["Rules", "Players", "Games", "`clever` wins", "An even share", "Unfinished"],
        row("`two_dice`", 2, 800, rules=dice),
        row("that and `closing_round=20`", 2, 2500, rules=closing),
        row("that and `closing_round=20`", 4, 4000, rules=closing),
        row("the town, by the box", 2, 15_000, edition="town"),
        row("the town, by the box", 4, 15_000, edition="town"),
        row("the park, by the box", 2, 15_000),
        row("the park, by the box", 4, 15_000),
    )


if __name__ == "__main__":
    parts = {"park": park, "town": town, "clever": clever}
    for name in sys.argv[1:] or parts:
        parts[name]()
