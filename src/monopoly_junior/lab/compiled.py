"""The compiled back end: lays a plan out for the kernel, and reads its totals."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from monopoly_junior.engine.editions.cards import FreeBooth, GoTo, Pay
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.rules.table import Setup, set_table
from monopoly_junior.lab import kernel
from monopoly_junior.lab.luck import key_of
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.tally import Tally

_NEVER = 2**62
_STATUSES = {"chance": kernel.CHANCE, "amusement": kernel.FOR_SALE}


def _blank(shape: np.dtype[Any]) -> Any:
    return np.zeros(1, shape)[0]


def _lay_out_board(plan: Plan, board: Any) -> None:
    edition = plan.edition
    fee_box = kernel.BANK if plan.rules.fees_to_bank else kernel.LOOSE_CHANGE
    for number, (space, laid) in enumerate(zip(edition.spaces, board, strict=True)):
        laid["price"], laid["twin"] = space.price, edition.twins.get(number, number)
        laid["fee"], laid["payee"] = (0, kernel.BANK) if space.colour else (space.price, fee_box)
        laid["status"] = _STATUSES.get(space.kind, kernel.SETTLED)
        laid["leads_to"] = edition.rest_rooms if space.kind == "go-to-rest-rooms" else number
        laid["ends_turn"] = space.kind != "railroad"
        laid["has_loose_change"] = space.kind == "loose-change"


def _lay_out_deck(edition: Edition, rules: Any) -> None:
    rules["cards"], rules["cards_to"] = len(edition.cards), edition.cards_to
    rules["average_card"] = kernel.COIN * edition.card_money // len(edition.cards)
    for place, card in enumerate(edition.cards):
        if isinstance(card, GoTo):
            rules["deck"][place] = card.space
        elif isinstance(card, FreeBooth):
            rules["deck"][place] = kernel.FREE_BOOTH + edition.pairs[card.colour][0]
        else:
            rules["deck"][place] = kernel.MONEY + place
            rules["gains"][place] = -card.amount if isinstance(card, Pay) else card.amount


def _lay_out(plan: Plan) -> Any:
    edition, house, seats = plan.edition, plan.rules, plan.seats
    table, rules = set_table(Setup(edition, house, seats, edition.deck)), _blank(kernel.RULES)
    rules["key"], rules["seats"], rules["booths"] = key_of(plan.seed), seats, table.booths_left[0]
    for seat, bot in enumerate(plan.bots):
        rules["cash"][seat] = table.cash[seat]
        rules["bots"][seat] = kernel.BOT_NAMES.index(str(bot))
        rules["next_seat"][seat] = (seat + 1) % seats
    _lay_out_board(plan, rules["board"])
    _lay_out_deck(edition, rules)
    rules["closing_turn"] = min((house.closing_round or _NEVER) * seats, _NEVER)
    rules["last_turn"] = min(rules["closing_turn"], plan.max_turns)
    for rule in "optional_buying", "safe_booths", "chance_after_railroad", "two_dice":
        rules[rule] = getattr(house, rule)
    return rules


def _counted(pairs: Iterable[tuple[int, int]]) -> Counter[int]:
    return Counter({key: count for key, count in pairs if count})


class Compiled:
    """Any number of threads may play at once."""

    def __init__(self, plan: Plan) -> None:
        self._edition, self._rules = plan.edition, _lay_out(plan)

    def play(self, games: range) -> Tally:
        return self.play_and_look(games)[0]

    def play_and_look(self, games: range) -> tuple[Tally, Any]:
        """The tally, and how the last game stood at its end."""
        game, totals, lengths = (
            _blank(kernel.GAME),
            _blank(kernel.TOTALS),
            np.zeros(len(games), int),
        )
        kernel.play_games(self._rules, game, totals, games.start, lengths)
        landings, earnings = totals["landings"].tolist(), totals["paid"].tolist()
        for space in self._edition.find("go-to-rest-rooms"):
            landings[self._edition.rest_rooms] += landings[space]
        tally = Tally(
            unfinished=int(totals["unfinished"]),
            seat_wins=_counted(enumerate(totals["seat_wins"].tolist())),
            place_wins=_counted(enumerate(totals["place_wins"].tolist())),
            lengths=_counted(enumerate(np.bincount(lengths).tolist())),
            landings=_counted(enumerate(landings)),
            earnings=_counted((space, earnings[space]) for space in self._edition.twins),
        )
        return tally, game
