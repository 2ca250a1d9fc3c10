"""The phrases that a simulation's results use, in the terminal and in the web report."""

import json
from typing import NamedTuple, assert_never

from monopoly_junior.engine.editions import cards
from monopoly_junior.engine.editions.cards import Card
from monopoly_junior.engine.editions.model import Edition, Space
from monopoly_junior.engine.players import CARS
from monopoly_junior.lab.figures import Figures, Interval
from monopoly_junior.lab.plan import Plan

_PLACES = ("First", "Second", "Third", "Fourth")


class Terms(NamedTuple):
    """A ruleset's own words."""

    pieces: str
    place: str
    fees: str
    go_to: str
    landings: str


_TERMS = {
    "park": Terms("cars", "amusement", "Fees", "Drive to", "by die or by card"),
    "town": Terms("tokens", "property", "Rent", "Go to", "by die, by card or sent to jail"),
}
_TOKENS = dict(zip(CARS, ("toy car", "boat", "cat", "dog"), strict=True))


def terms(edition: Edition) -> Terms:
    return _TERMS[edition.ruleset.name]


class WinRate(NamedTuple):
    who: str
    rate: float
    interval: Interval

    @property
    def range(self) -> str:
        return between(self.interval)


class Earner(NamedTuple):
    space: Space
    earnings: float


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def between(interval: Interval) -> str:
    return "{:.2%} to {:.2%}".format(*interval)


def what_was_played(results: Figures) -> str:
    return games_of(results._plan, results.games)


def games_of(plan: Plan, games: int) -> str:
    rules = ", ".join(f"{key}={json.dumps(value)}" for key, value in plan.rules.to_json().items())
    how = f"with {rules}" if rules else "by the box"
    what = f"{counted(games, 'game')} of {plan.edition.name}"
    return f"{what} for {plan.seats} players, {how}. Seed {plan.seed}."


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
    match card:
        case cards.GoTo(space):
            return f"{terms(edition).go_to} {edition.spaces[space].name}"
        case cards.FreeBooth(colour):
            return f"Free booth: {colour.replace('-', ' ')}"
        case cards.Pay(amount) | cards.Collect(amount):
            return f"{card.kind.title()} {amount}"
        case cards.Free(space):
            return f"Free property: {edition.spaces[space].name}"
        case cards.Colour(colours):
            return f"Free property: {' or '.join(colours).replace('-', ' ')}"
        case cards.UpTo(amount):
            return f"Move up to {amount} spaces"
        case cards.StepOrCard():
            return "Move 1 space, or draw again"
        case cards.Birthday(amount):
            return f"Birthday: {amount} from each"
        case cards.JailFree():
            return "Get out of jail free"
        case cards.Token(car):
            return f"The {_TOKENS[car]} buys any property"
    assert_never(card)


def deck(edition: Edition) -> str:
    size, money = f"{counted(len(edition.cards), 'card')}.", edition.card_money
    flow = (
        f"hand out {money} more than they take"
        if money > 0
        else f"take {-money} more than they hand out"
    )
    return f"{size} In one pass through the deck, they {flow}." if money else size


def earners(results: Figures) -> list[Earner]:
    """The amusements or properties, the best first."""
    edition = results._plan.edition
    found = (Earner(edition.spaces[n], results.earnings[n]) for n in edition.places)
    return sorted(found, key=lambda earner: -earner.earnings)
