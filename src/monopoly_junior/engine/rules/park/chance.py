"""Drawing a Chance card, which sends the car somewhere, offers a free booth or moves money."""

from monopoly_junior import events
from monopoly_junior.engine.editions.cards import Collect, Pay
from monopoly_junior.engine.rules.choice import FREE_BOOTH
from monopoly_junior.engine.rules.draft import Draft, reused
from monopoly_junior.engine.rules.table import Setup

_drew = reused(events.Drew)
_sent_back = reused(events.CardSentBack)


def draw(draft: Draft) -> int | None:
    """Draws and follows a card. Returns the space that it sends the car to, if it does."""
    setup = draft.setup
    if draft.has_drawn and not setup.rules.chance_after_railroad:
        draft.do_nothing("already-drew")
        return None
    draft.has_drawn = True
    edition = setup.edition
    for _ in setup.deck:
        top = setup.deck[draft.top_card]
        copy = _copy_at(setup, draft.top_card) if top in edition.varied else 0
        draft.top_card = (draft.top_card + 1) % len(setup.deck)
        draft.events.append(_drew(draft.seat, top, copy))
        card = edition.copies[top][copy]
        if card.kind == "go-to":
            return card.space
        if card.kind != "free-booth":
            assert isinstance(card, Pay | Collect)
            _move_money(draft, card)
            return None
        if spaces := _open_spaces(draft, edition.pairs[card.colour]):
            if draft.booths_left[draft.seat]:
                draft.offer_booth(FREE_BOOTH, spaces, 0)
            else:
                draft.do_nothing("no-booth-left")
            return None
        draft.events.append(_sent_back(draft.seat, top))
    draft.do_nothing("no-card-fits")
    return None


def _copy_at(setup: Setup, place: int) -> int:
    """Which copy of a card lies at this place, since a record's deck has only ids.

    The copies lie in the edition's order, and the place of the first decides where that begins.
    """
    deck, card = setup.deck, setup.deck[place]
    return (deck.index(card) + deck[:place].count(card)) % len(setup.edition.copies[card])


def _move_money(draft: Draft, card: Pay | Collect) -> None:
    here = draft.position[draft.seat]
    if isinstance(card, Pay):
        draft.pay(draft.seat, "bank", card.amount, "card", here)
    else:
        draft.collect("bank", card.amount, "card", here)


def _open_spaces(draft: Draft, pair: tuple[int, ...]) -> tuple[int, ...]:
    """Where a free booth may go: on an empty space of the pair, or else in place of a rival's.

    A pair that one player holds is safe. With nowhere to go, the card is sent back.
    """
    owners = draft.owners
    first, second = pair
    if owners[first] is None:
        return pair if owners[second] is None else (first,)
    if owners[second] is None:
        return (second,)
    if owners[first] == owners[second] or draft.setup.rules.safe_booths:
        return ()
    return tuple(space for space in pair if owners[space] != draft.seat)
