"""Where the town's cards are: in the pile, or kept by a player."""

from monopoly_junior import events
from monopoly_junior.engine.editions.cards import JAIL_FREE, Card
from monopoly_junior.engine.rules.draft import Draft, reused

_drew = reused(events.Drew)
_kept = reused(events.CardKept)
_played = reused(events.CardPlayed)


def turn_over(draft: Draft) -> Card:
    """The top card, which goes under the pile before it is followed."""
    top = draft.pile[0]
    draft.pile = (*draft.pile[1:], top)
    draft.events.append(_drew(draft.seat, top, 0))
    return draft.setup.edition.copies[top][0]


def keep(draft: Draft, seat: int) -> None:
    """Gives `seat` the card that was just turned over."""
    draft.pile, card = draft.pile[:-1], draft.pile[-1]
    _hold(draft, seat, sorted((*draft.held[seat], card)))
    draft.events.append(_kept(seat, card))


def play_kept(draft: Draft, card: str) -> None:
    draft.pile += (card,)
    _hold(draft, draft.seat, [kept for kept in draft.held[draft.seat] if kept != card])
    draft.events.append(_played(draft.seat, card))


def token_held(draft: Draft) -> str | None:
    """The mover's token's card, if they hold it. The jail card is the only other that is kept."""
    for card in draft.held[draft.seat]:
        if card != JAIL_FREE:
            return card
    return None


def _hold(draft: Draft, seat: int, cards: list[str]) -> None:
    draft.held = (*draft.held[:seat], tuple(cards), *draft.held[seat + 1 :])
