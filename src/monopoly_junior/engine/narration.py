"""Chooses the sentence for each event. The terminal and the browser fill in the same slots."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias, assert_never

from monopoly_junior import events as e
from monopoly_junior.engine.editions.cards import Card, FreeBooth, GoTo
from monopoly_junior.engine.editions.model import Edition, Kind
from monopoly_junior.engine.players import Player
from monopoly_junior.language.catalogue import Catalogue

Slots: TypeAlias = dict[str, int | tuple[int, ...]]

# The sentences that have the stock name of a kind of space in them.
_NAMED: dict[str, Kind] = {
    "moved-sent": "rest-rooms",
    "paid-go": "go",
    "paid-to-loose-change": "loose-change",
    "paid-loose-change": "loose-change",
    "no-loose-change": "loose-change",
}


class Line(NamedTuple):
    """A catalogue key. A slot's name says what its number is: a seat, a space or money."""

    key: str
    slots: Slots


def line_for(event: e.Event, edition: Edition) -> Line:
    key, slots = _sentence(event, edition)
    if kind := _NAMED.get(key):
        (space,) = edition.find(kind)
        if edition.spaces[space].key != kind:
            return Line(f"story.{key}@renamed", {**slots, "space": space})
    return Line(f"story.{key}", slots)


def _sentence(event: e.Event, edition: Edition) -> tuple[str, Slots]:
    match event:
        case e.OpeningRolled(seat, face) | e.Rolled(seat, face):
            return "rolled", {"player": seat, "face": face}
        case e.DiceMatched(seat):
            return "dice-matched", {"player": seat}
        case e.DiceOffered(seat, _, faces):
            return "dice-offered", {"player": seat, "fewer": min(faces), "more": max(faces)}
        case e.OpeningTied(seats):
            return "tied", {"players": seats}
        case e.OpeningWon(seat):
            return "starts", {"player": seat}
        case e.TurnBegan(seat):
            return "turn", {"player": seat}
        case e.Moved(seat, _, space, "card") if _is_an_order(edition, space):
            return "followed-card", {"player": seat}
        case e.Moved(seat, _, space, by):
            return f"moved-{by}", {"player": seat, "space": space}
        case e.Paid():
            return _payment(event)
        case e.RollAgain(seat):
            return "roll-again", {"player": seat}
        case e.Drew(seat):
            key, about = _reading(card_drawn(event, edition), edition)
            return key, {"player": seat, **about}
        case e.CardSentBack(seat):
            return "sent-back", {"player": seat}
        case e.BoothOffered(seat, spaces, price) if price:
            return "may-buy", {"player": seat, "space": spaces[0], "amount": price}
        case e.BoothOffered(seat):
            return "may-place", {"player": seat}
        case e.BoothPlaced(seat, space, replaced) if replaced is not None:
            return "replaced", {"player": seat, "space": space, "other": replaced}
        case e.BoothPlaced(seat, space):
            return "placed", {"player": seat, "space": space}
        case e.BoothDeclined(seat):
            return "declined", {"player": seat}
        case e.NothingHappened(seat, _, reason):
            return reason, {"player": seat}
        case e.GameOver(_, winners, bankrupt):
            ending = "closed" if bankrupt is None else "ran-out"
            slots: Slots = {} if bankrupt is None else {"player": bankrupt}
            return f"{ending}-{'tie' if winners[1:] else 'win'}", {**slots, "players": winners}
    assert_never(event)


def card_drawn(drew: e.Drew, edition: Edition) -> Card:
    return edition.copies[drew.card][drew.copy]


def _reading(card: Card, edition: Edition) -> tuple[str, Slots]:
    match card:
        case GoTo(space):
            return "drew-order" if _is_an_order(edition, space) else "drew-go-to", {"space": space}
        case FreeBooth(colour):
            first, second = edition.pairs[colour]
            return "drew-free-booth", {"space": first, "twin": second}
    return f"drew-{card.kind}", {"amount": card.amount}


def _is_an_order(edition: Edition, space: int) -> bool:
    """A name such as "Go to the Rest Rooms" cannot follow "go to"."""
    return edition.spaces[space].kind == "go-to-rest-rooms"


def _payment(paid: e.Paid) -> tuple[str, Slots]:
    mover = paid.payer if isinstance(paid.payer, int) else paid.payee
    assert isinstance(mover, int)
    slots: Slots = {"player": mover, "amount": paid.amount}
    if paid.amount < paid.owed:
        return "paid-short", {**slots, "owed": paid.owed}
    if isinstance(paid.payee, int) and paid.payee != mover:
        slots["other"] = paid.payee
    elif paid.reason in ("show", "rest-rooms", "card") and paid.payer == mover:
        return f"paid-to-{paid.payee}", slots
    return f"paid-{paid.reason}", slots


def _names(words: Catalogue, players: Sequence[Player]) -> list[str]:
    """A player with no name is called by their car, and namesakes are told apart by theirs."""
    called = [(player.name.strip(), words.say(f"car.{player.car}")) for player in players]
    bearers = Counter((name or car).lower() for name, car in called)
    return [
        words.say("language.namesake", name=name, car=car)
        if bearers[name.lower()] > 1
        else name or car
        for name, car in called
    ]


class Narrator:
    """Tells one game's events in one language."""

    def __init__(self, words: Catalogue, players: Sequence[Player], edition: Edition) -> None:
        self.words = words
        self.edition = edition
        self.names = _names(words, players)

    def tell(self, event: e.Event) -> str:
        key, slots = line_for(event, self.edition)
        line = self.words.say(key, **{slot: self._fill(slot, slots[slot]) for slot in slots})
        if isinstance(event, e.Drew) and (own := card_drawn(event, self.edition).words):
            return self.words.say("terminal.own-words", words=own, line=line)
        return line

    def space_name(self, space: int) -> str:
        return self.edition.spaces[space].name_in(self.words)

    def _fill(self, slot: str, value: int | tuple[int, ...]) -> str:
        if isinstance(value, tuple):
            return self.words.list_of([self.names[seat] for seat in value])
        if slot in ("player", "other"):
            return self.names[value]
        if slot in ("space", "twin"):
            return self.space_name(value)
        return self.words.money(value) if slot in ("amount", "owed") else str(value)
