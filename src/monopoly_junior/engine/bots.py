"""Computer players."""

from functools import cached_property
from pkgutil import resolve_name
from random import Random
from typing import Protocol

from monopoly_junior.engine import town_bots
from monopoly_junior.engine.editions.rulesets import TOWN
from monopoly_junior.engine.prospects import can_afford, prospect
from monopoly_junior.engine.rules.actions import DIE_FACES, ROLLS, Action
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.engine.state import State, state_of


class Bot(Protocol):
    def choose(self, state: State, rng: Random, /) -> int | None:
        """One of `state.choices`, or None to decline. Any luck should come from `rng`."""


class RandomBot:
    """Picks evenly among the spaces offered, and never declines."""

    def choose(self, state: State, rng: Random) -> int | None:
        choices = state.choices
        return choices[int(rng.random() * len(choices))] if len(choices) > 1 else choices[0]


class GentleBot:
    """Never takes anyone's booth away.

    Of two dice, it takes the one to another player's amusement, or else the smaller. It does not
    spend its last money if the other die would spare it, so a win against it is still earned.
    """

    def choose(self, state: State, rng: Random) -> int | None:
        if state.edition.ruleset is TOWN:
            return town_bots.gentle(state)
        if state.asks == "die":
            return max(state.choices, key=lambda space: self._appeal(state, space))
        return next((space for space in state.choices if space not in state.owners), None)

    def _appeal(self, state: State, space: int) -> tuple[bool, bool, int]:
        drive = prospect(state, space)
        affordable = can_afford(state, drive)
        return affordable, affordable and drive.owner is not None, -drive.steps


class SharpBot:
    """Takes every free booth: of two, the richer owner's, or else the busier.

    It buys what has time to pay for itself, if that leaves it a reserve. It never buys just to
    block another's pair. Of two dice, it takes the one that puts it furthest ahead of the others,
    counting what a booth will earn before closing time. The numbers were tuned by simulation.
    """

    RESERVE = 3
    # A booth earns its price back in about so many turns, or half as many if it makes a pair.
    PAYBACK_TURNS = 20

    # A drive is weighed in points, which are whole numbers so that the kernel agrees exactly.
    COIN, TRAIN, RUIN = 40, 20, -(10**6)
    # Each space driven brings GO nearer. In its last turn, only reaching GO counts.
    STEP = 2
    # For each turn to come, up to HORIZON, a booth is worth its price and a card is worth CARD.
    HORIZON, CARD = 60, 3

    def choose(self, state: State, rng: Random) -> int | None:
        if state.edition.ruleset is TOWN:
            return town_bots.sharp(state)
        seat = state.to_move
        assert seat is not None
        if state.asks == "die":
            return max(state.choices, key=lambda space: self._points(state, seat, space))
        if state.asks == "purchase":
            (space,) = state.choices
            return space if self._worth_buying(state, seat, space, state.cash[seat]) else None

        def worth(space: int) -> tuple[int, int, int]:
            owner = state.owners.get(space)
            owner_cash = 0 if owner is None else state.cash[owner]
            return owner_cash, state.edition.cards_to[space], state.fee(space)

        return max(state.choices, key=worth)

    def _worth_buying(self, state: State, seat: int, space: int, cash: int) -> bool:
        payback = self.PAYBACK_TURNS // (2 if _makes_pair(state, seat, space) else 1)
        left = cash - state.edition.spaces[space].price
        return left >= self.RESERVE and self._turns_ahead(state) >= payback

    def _points(self, state: State, seat: int, space: int) -> int:
        drive = prospect(state, space)
        cash, spent = state.cash[seat] + drive.go_money, drive.go_money - drive.gain
        if drive.brings == "may-buy" and not self._worth_buying(state, seat, space, cash):
            spent = 0
        if spent >= cash:
            return self.RUIN - drive.steps
        ahead = self._turns_ahead(state)
        last_turn = ahead < len(state.cash)
        points = self.COIN * drive.go_money if last_turn else self.STEP * drive.steps
        points -= self.COIN * spent
        if drive.owner is not None:
            # A fee also makes one of the rivals richer.
            points -= self.COIN * spent // (len(state.cash) - 1)
        elif drive.brings in ("purchase", "may-buy"):
            points += spent * ahead * (2 if _makes_pair(state, seat, space) else 1)
        elif drive.brings == "card":
            # What is in the deck is no secret, so the average card's money counts.
            points += self.COIN * state.edition.card_money // len(state.edition.cards)
            points += self.CARD * ahead if state.booths_left[seat] else 0
        elif drive.brings == "train":
            points += self.TRAIN
        return points

    def _turns_ahead(self, state: State) -> int:
        if rounds := state.rules.closing_round:
            return min(rounds * len(state.cash) - state.turns, self.HORIZON)
        return self.HORIZON


def _makes_pair(state: State, seat: int, space: int) -> bool:
    return state.owners.get(state.edition.twins[space]) == seat


class PluggedIn:
    """A bot that is built on `Game`, as a user's is, and so can only be imported after it."""

    def __init__(self, path: str) -> None:
        self._path = path

    @cached_property
    def _bot(self) -> Bot:
        bot: Bot = resolve_name(self._path)()
        return bot

    def choose(self, state: State, rng: Random) -> int | None:
        return self._bot.choose(state, rng)


BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "gentle": GentleBot(),
    "sharp": SharpBot(),
    "clever": PluggedIn("monopoly_junior.engine.clever:CleverBot"),
}
# The one that a child meets, unless another is chosen.
DEFAULT_BOT = "gentle"


def roll_die(rng: Random) -> Action:
    return ROLLS[rng.randrange(DIE_FACES)]


def bot_action(bot: Bot, table: Table, rng: Random) -> Action:
    if not (choice := table.choice):
        return roll_die(rng)
    space = bot.choose(state_of(table), rng)
    if space is None and not choice.question.may_decline:
        space = _undeclined(table)
    return choice.question.answer(space)


def _undeclined(table: Table) -> int:
    """A bot that knows only of booths may decline. By its first die, it moves as with one."""
    if table.dice:
        return (table.position[table.seat] + table.dice[0]) % len(table.owners)
    return town_bots.nearest(state_of(table))
