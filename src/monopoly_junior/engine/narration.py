"""Chooses the sentence for each event. The terminal and the browser fill in the same slots."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias, assert_never

from monopoly_junior import events as e
from monopoly_junior.engine.editions import cards
from monopoly_junior.engine.editions.cards import Card
from monopoly_junior.engine.editions.model import Edition, Kind
from monopoly_junior.engine.players import Player, names_of
from monopoly_junior.language.catalogue import Catalogue

Slots: TypeAlias = dict[str, int | tuple[int, ...]]

# The sentences that have the stock name of a kind of space in them.
_NAMED: dict[str, Kind] = {
    "moved-sent": "rest-rooms",
    "moved-jail": "jail",
    "paid-go": "go",
    "paid-to-loose-change": "loose-change",
    "paid-loose-change": "loose-change",
    "no-loose-change": "loose-change",
}


class Line(NamedTuple):
    """A catalogue key. A slot's name says what its number is: a seat, a space or money.

    A colour is given by a space that has it.

    Where the line has a form for the edition's ruleset, such as `key@town`, that one is said.
    """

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
        case e.Moved():
            return _move(event, edition)
        case e.Paid():
            return _payment(event)
        case e.RollAgain(seat):
            return "roll-again", {"player": seat}
        case e.Drew(seat):
            key, about = _reading(card_drawn(event, edition), edition)
            return key, {"player": seat, **about}
        case e.CardSentBack(seat):
            return "sent-back", {"player": seat}
        case e.CardKept(seat, card):
            return f"kept-{edition.copies[card][0].kind}", {"player": seat}
        case e.CardPlayed(seat, card):
            return f"played-{edition.copies[card][0].kind}", {"player": seat}
        case e.SpacesOffered(seat, asks):
            return f"asks-{asks}", {"player": seat}
        case e.Jailed(seat):
            return "jailed", {"player": seat}
        case e.LeftJail(seat, by):
            return "left-jail-free" if by == "free" else "left-jail", {"player": seat}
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
        case e.RanOut(seat):
            return "ran-out", {"player": seat}
        case e.TieBroken(seats):
            return "tie-broken", {"players": seats}
        case e.GameOver(_, winners, bankrupt):
            ending = "closed" if bankrupt is None else "ran-out"
            slots: Slots = {} if bankrupt is None else {"player": bankrupt}
            return f"{ending}-{'tie' if winners[1:] else 'win'}", {**slots, "players": winners}
    assert_never(event)


def _move(moved: e.Moved, edition: Edition) -> tuple[str, Slots]:
    slots: Slots = {"player": moved.seat, "space": moved.space}
    kind = edition.spaces[moved.space].kind
    if moved.by == "card" and _is_an_order(edition, moved.space):
        return "followed-card", {"player": moved.seat}
    if moved.by == "sent":
        return "moved-jail" if kind == "jail" else "moved-sent", slots
    if moved.origin == moved.space:
        return "moved-lap", slots
    # One can land on Go to Jail, but not go to it.
    return "moved-roll" if kind == "go-to-jail" else f"moved-{moved.by}", slots


def card_drawn(drew: e.Drew, edition: Edition) -> Card:
    return edition.copies[drew.card][drew.copy]


def _reading(card: Card, edition: Edition) -> tuple[str, Slots]:
    match card:
        case cards.GoTo(space):
            return "drew-order" if _is_an_order(edition, space) else "drew-go-to", {"space": space}
        case cards.FreeBooth(colour):
            first, second = edition.pairs[colour]
            return "drew-free-booth", {"space": first, "twin": second}
        case cards.Free(space):
            return "drew-free", {"space": space}
        case cards.Colour((colour,)):
            first, second = edition.pairs[colour]
            return "drew-colour", {"space": first, "twin": second}
        case cards.Colour(colours):
            first, second = (edition.pairs[colour][0] for colour in colours)
            return "drew-colours", {"colour": first, "other_colour": second}
        case cards.UpTo(most):
            return "drew-up-to", {"more": most}
        case cards.Token(car):
            return f"drew-token-{car}", {}
        case cards.StepOrCard() | cards.JailFree():
            return f"drew-{card.kind}", {}
    return f"drew-{card.kind}", {"amount": card.amount}


def _is_an_order(edition: Edition, space: int) -> bool:
    """A name such as "Go to the Rest Rooms" cannot follow "go to"."""
    return edition.spaces[space].kind == "go-to-rest-rooms"


def _payment(paid: e.Paid) -> tuple[str, Slots]:
    mover = paid.payer if isinstance(paid.payer, int) else paid.payee
    assert isinstance(mover, int)
    slots: Slots = {"player": mover, "amount": paid.amount}
    if paid.amount < paid.owed:
        return "paid-short" if paid.amount else "paid-nothing", {**slots, "owed": paid.owed}
    if isinstance(paid.payee, int) and paid.payee != mover:
        slots["other"] = paid.payee
    elif paid.reason in ("show", "rest-rooms", "card") and paid.payer == mover:
        return f"paid-to-{paid.payee}", slots
    return f"paid-{paid.reason}", slots


class Narrator:
    """Tells one game's events in one language."""

    def __init__(self, words: Catalogue, players: Sequence[Player], edition: Edition) -> None:
        self.words = words.worded_for(edition.ruleset.name)
        self.edition = edition
        self.names = names_of(self.words, players)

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
        if slot.endswith("colour"):
            return self.words.say(f"card-colour.{self.edition.spaces[value].colour}")
        return self.words.money(value) if slot in ("amount", "owed") else str(value)
