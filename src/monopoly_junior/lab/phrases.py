"""The phrases that a simulation's results use, in the terminal and in the web report."""

import json
from typing import NamedTuple

from monopoly_junior.engine.editions.cards import Card, FreeBooth, GoTo, Pay
from monopoly_junior.engine.editions.model import Edition, Space
from monopoly_junior.lab.figures import Figures, Interval

_PLACES = ("First", "Second", "Third", "Fourth")


class WinRate(NamedTuple):
    who: str
    rate: float
    interval: Interval

    @property
    def range(self) -> str:
        return "{:.2%} to {:.2%}".format(*self.interval)


class Earner(NamedTuple):
    space: Space
    earnings: float


def what_was_played(results: Figures) -> str:
    plan = results._plan
    rules = ", ".join(f"{key}={json.dumps(value)}" for key, value in plan.rules.to_json().items())
    games = f"{results.games:,} game{'s' if results.games > 1 else ''}"
    how = f"with {rules}" if rules else "by the box"
    return f"{games} of {plan.edition.name} for {plan.seats} players, {how}. Seed {results.seed}."


def win_rates(results: Figures) -> dict[str, list[WinRate]]:
    players = [f"{number}. {bot}" for number, bot in enumerate(results.bots, 1)]
    by_place = map(WinRate, _PLACES, results.win_rate, results.win_rate_interval)
    by_player = map(WinRate, players, results.player_win_rate, results.player_win_rate_interval)
    return {"Wins by turn order": list(by_place), "Wins by player": list(by_player)}


def how_long(results: Figures) -> str:
    percentiles = ", ".join(f"{share}th {n:,}" for share, n in results.turn_percentiles.items())
    return (
        f"A game takes {results.median_turns:,} turns at the median, and {results.mean_turns:,.1f} "
        f"on average. Percentiles: {percentiles}. "
        f"{results.unfinished:.3%} were stopped unfinished at {results._plan.max_turns:,} turns."
    )


def deed(edition: Edition, card: Card) -> str:
    if isinstance(card, GoTo):
        return f"Drive to {edition.spaces[card.space].name}"
    if isinstance(card, FreeBooth):
        return f"Free booth: {card.colour.replace('-', ' ')}"
    return f"{'Pay' if isinstance(card, Pay) else 'Collect'} {card.amount}"


def deck(edition: Edition) -> str:
    count, money = len(edition.cards), edition.card_money
    cards = f"{count} card{'s' if count > 1 else ''}."
    flow = (
        f"hand out {money} more than they take"
        if money > 0
        else f"take {-money} more than they hand out"
    )
    return f"{cards} In one pass through the deck, they {flow}." if money else cards


def earners(results: Figures) -> list[Earner]:
    """The amusements, the best first."""
    edition = results._plan.edition
    found = (Earner(edition.spaces[n], results.earnings[n]) for n in edition.find("amusement"))
    return sorted(found, key=lambda earner: -earner.earnings)
