"""What is in the box, as messages: the rulesets, and each edition's board and cards."""

from functools import cache
from typing import cast, get_args

from monopoly_junior.engine import banknotes, record
from monopoly_junior.engine.bots import BOTS
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.cards import (
    Birthday,
    Card,
    Collect,
    FreeBooth,
    Pay,
    Token,
    UpTo,
)
from monopoly_junior.engine.editions.model import GO_MONEY, Edition, Space
from monopoly_junior.engine.editions.rulesets import JAIL_FEE, RULESETS, Ruleset
from monopoly_junior.engine.players import CARS, LEAST_PLAYERS
from monopoly_junior.engine.rules import house_rules
from monopoly_junior.engine.rules.actions import DIE_FACES
from monopoly_junior.rooms import messages as m
from monopoly_junior.rooms.drivers import DRIVERS
from monopoly_junior.rooms.rides import STICKERS, ride_at
from monopoly_junior.rooms.seating import STAND_IN


@cache
def box() -> m.Box:
    return {
        "cars": CARS,
        "drivers": DRIVERS,
        # In the order that they are offered, with the one that has no plan last.
        "bots": sorted(BOTS, key=lambda bot: bot == "random"),
        "stand_in": STAND_IN,
        "levels": get_args(m.Level),
        "notes": banknotes.VALUES,
        "die_faces": DIE_FACES,
        "least_players": LEAST_PLAYERS,
        "most_starting_cash": house_rules.MAX_STARTING_CASH,
        "short_rounds": m.SHORT_ROUNDS,
        "dice_rounds": m.DICE_ROUNDS,
        "most_rounds": m.MOST_ROUNDS,
        "most_minutes": m.MOST_MINUTES,
        "most_park_bytes": reader.MAX_FILE_BYTES,
        "most_record_bytes": record.MAX_FILE_BYTES,
        "most_upload_bytes": m.MOST_UPLOAD_BYTES,
        "rulesets": {name: _ruleset(each) for name, each in RULESETS.items()},
        "editions": {name: board(reader.built_in(name)) for name in reader.BUILT_IN},
    }


def _ruleset(ruleset: Ruleset) -> m.Ruleset:
    return {
        "switches": ruleset.switches,
        "deals": {str(seats): _deal(ruleset, seats) for seats in ruleset.starting_cash},
        "rides": STICKERS[ruleset.name],
        "youngest_starts": not ruleset.rolls_to_start,
        "jail_fee": JAIL_FEE if "jail" in ruleset.kinds else 0,
    }


def _deal(ruleset: Ruleset, seats: int) -> m.Deal:
    cash = ruleset.starting_cash[seats]
    notes = banknotes.notes_in(banknotes.deal([cash], ruleset.notes).seats[0])
    return {"cash": cash, "notes": notes, "pieces": ruleset.pieces[seats]}


def board(edition: Edition) -> m.Board:
    """The edition may be a draft that cannot be played yet."""
    return {
        "ruleset": edition.ruleset.name,
        "spaces": [_space(space) for space in edition.spaces],
        "columns": edition.ring.columns,
        "rows": edition.ring.rows,
        "cells": edition.ring.cells,
        "deck": [card_of(card, edition) for card in edition.cards],
    }


def card_of(card: Card, edition: Edition) -> m.Card:
    return {
        "id": card.id,
        "kind": card.kind,
        "spaces": edition.spaces_of(card),
        "colour": card.colour if isinstance(card, FreeBooth) else None,
        "amount": card.amount if isinstance(card, Pay | Collect | UpTo | Birthday) else 0,
        "car": card.car if isinstance(card, Token) else None,
        "words": card.words,
        "picture": card.picture,
    }


def card_named(id: str, edition: Edition) -> m.Card:
    """The town has each card once, so its id is enough."""
    return card_of(next(card for card in edition.cards if card.id == id), edition)


def _space(space: Space) -> m.Space:
    price = GO_MONEY if space.kind == "go" else space.price
    more = {"price": price, "key": space.key, "ride": ride_at(space)}
    return cast("m.Space", {**space.to_json(), **more})
