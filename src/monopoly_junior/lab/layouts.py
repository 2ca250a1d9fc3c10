"""Lays a plan out in the record that its kernel reads."""

from typing import Any

import numpy as np

from monopoly_junior.engine.bots import SharpBot
from monopoly_junior.engine.editions import cards
from monopoly_junior.engine.editions.cards import FreeBooth, GoTo, Pay
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.rules.table import Setup, set_table
from monopoly_junior.lab.bot_specs import KERNEL_BOTS
from monopoly_junior.lab.luck import key_of
from monopoly_junior.lab.park_kernel import records as park_records
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.town_kernel import records

_NEVER = 2**62
_STATUSES = {"chance": park_records.CHANCE, "amusement": park_records.FOR_SALE}
_TOWN_KINDS = {"chance": records.CHANCE, "go-to-jail": records.GO_TO_JAIL}


def blank(shape: np.dtype[Any]) -> Any:
    return np.zeros(1, shape)[0]


def _with_players(shape: np.dtype[Any], plan: Plan) -> Any:
    """What both kernels are told: the seed, who plays with what, and for how long."""
    edition, house, seats = plan.edition, plan.rules, plan.seats
    table, rules = set_table(Setup(edition, house, seats, edition.deck)), blank(shape)
    rules["key"], rules["seats"], rules["booths"] = key_of(plan.seed), seats, table.booths_left[0]
    for seat, bot in enumerate(plan.bots):
        rules["cash"][seat] = table.cash[seat]
        rules["bots"][seat] = KERNEL_BOTS.index(str(bot))
        rules["next_seat"][seat] = (seat + 1) % seats
    rules["closing_turn"] = min((house.closing_round or _NEVER) * seats, _NEVER)
    rules["last_turn"] = min(rules["closing_turn"], plan.max_turns)
    return rules


def park(plan: Plan) -> Any:
    rules = _with_players(park_records.RULES, plan)
    _lay_out_board(plan, rules["board"])
    _lay_out_deck(plan.edition, rules)
    for rule in "optional_buying", "safe_booths", "chance_after_railroad", "two_dice":
        rules[rule] = getattr(plan.rules, rule)
    return rules


def _lay_out_board(plan: Plan, board: Any) -> None:
    edition = plan.edition
    fee_box = park_records.BANK if plan.rules.fees_to_bank else park_records.LOOSE_CHANGE
    for number, (space, laid) in enumerate(zip(edition.spaces, board, strict=True)):
        laid["price"], laid["twin"] = space.price, edition.twins.get(number, number)
        laid["fee"], laid["payee"] = (
            (0, park_records.BANK) if space.colour else (space.price, fee_box)
        )
        laid["status"] = _STATUSES.get(space.kind, park_records.SETTLED)
        laid["leads_to"] = edition.rest_rooms if space.kind == "go-to-rest-rooms" else number
        laid["ends_turn"] = space.kind != "railroad"
        if space.kind == "loose-change":
            laid["has_loose_change"], laid["payee"] = True, park_records.LOOSE_CHANGE


def _lay_out_deck(edition: Edition, rules: Any) -> None:
    rules["cards"], rules["cards_to"] = len(edition.cards), edition.cards_to
    rules["average_card"] = SharpBot.COIN * edition.card_money // len(edition.cards)
    for place, card in enumerate(edition.cards):
        if isinstance(card, GoTo):
            rules["deck"][place] = card.space
        elif isinstance(card, FreeBooth):
            rules["deck"][place] = park_records.FREE_BOOTH + edition.pairs[card.colour][0]
        elif isinstance(card, Pay | cards.Collect):
            rules["deck"][place] = park_records.MONEY + place
            rules["gains"][place] = -card.amount if isinstance(card, Pay) else card.amount


def town(plan: Plan) -> Any:
    edition, rules = plan.edition, _with_players(records.RULES, plan)
    for number, (space, laid) in enumerate(zip(edition.spaces, rules["board"], strict=True)):
        laid["kind"] = _TOWN_KINDS.get(space.kind, records.PLAIN)
        laid["price"] = laid["due"] = space.price
        laid["twin"], laid["owner"] = edition.twins.get(number, number), records.BANK
        laid["unsold"] = number in edition.places
    rules["properties"], rules["jail"] = edition.places, edition.jail
    rules["jail_card"] = edition.deck.index(cards.JAIL_FREE)
    rules["token_card"] = [edition.deck.index(cards.Token(car).id) for car in CARS]
    for card, laid in zip(edition.cards, rules["cards"], strict=True):
        about = edition.spaces_of(card)
        laid["kind"], laid["spaces"][: len(about)] = records.CARD_KINDS.index(card.kind), about
        laid["number"] = _number_on(card, about, plan.seats)
    return rules


def _number_on(card: cards.Card, about: tuple[int, ...], seats: int) -> int:
    match card:
        case GoTo(space) | cards.Free(space):
            return space
        case Pay(amount) | cards.Collect(amount) | cards.Birthday(amount) | cards.UpTo(amount):
            return amount
        case cards.Token(car):
            return CARS.index(car) if car in CARS[:seats] else records.BANK
        case cards.StepOrCard():
            return 1
    return len(about)
