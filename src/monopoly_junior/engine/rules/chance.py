"""Drawing a Chance card, which sends the car somewhere or offers a free booth."""

from monopoly_junior import events
from monopoly_junior.engine.rules.choice import FREE_BOOTH
from monopoly_junior.engine.rules.draft import Draft, reused

_drew = reused(events.Drew)
_sent_back = reused(events.CardSentBack)


def draw(draft: Draft) -> int | None:
    """Draws and follows a card. Returns the space that it sends the car to, if it does."""
    setup = draft.setup
    if draft.has_drawn and not setup.rules.chance_after_railroad:
        draft.do_nothing("already-drew")
        return None
    draft.has_drawn = True
    for _ in setup.deck:
        card = setup.deck[draft.top_card]
        draft.top_card = (draft.top_card + 1) % len(setup.deck)
        draft.events.append(_drew(draft.seat, card))
        pair = setup.edition.free_booth_cards.get(card)
        if pair is None:
            return setup.edition.go_to_cards[card]
        if spaces := _open_spaces(draft, pair):
            if draft.booths_left[draft.seat]:
                draft.offer_booth(FREE_BOOTH, spaces, 0)
            else:
                draft.do_nothing("no-booth-left")
            return None
        draft.events.append(_sent_back(draft.seat, card))
    draft.do_nothing("no-card-fits")
    return None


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
