"""Drawing one of the town's Chance cards, and following it."""

from typing import cast

from monopoly_junior import events
from monopoly_junior.engine.editions import cards
from monopoly_junior.engine.rules.choice import COLOUR, STEP_OR_CARD, UP_TO, Question
from monopoly_junior.engine.rules.draft import Draft, reused
from monopoly_junior.engine.rules.town import deck, spaces

_offered = reused(events.SpacesOffered)
_sent_back = reused(events.CardSentBack)


def draw(draft: Draft) -> None:
    """No card leads to another Chance space, since they are six apart."""
    while isinstance(card := deck.turn_over(draft), cards.Token):
        _hand_over(draft, card)
    seat = draft.seat
    match card:
        case cards.Colour():
            coloured = draft.setup.edition.spaces_of(card)
            offer(draft, COLOUR, spaces.unsold(draft, coloured) or coloured)
        case cards.GoTo(space):
            spaces.visit(draft, space, "card")
        case cards.Free(space):
            spaces.claim(draft, space)
        case cards.UpTo(most):
            near = (spaces.ahead(draft, steps) for steps in range(1, most + 1))
            offer(draft, UP_TO, tuple(sorted(near)))
        case cards.StepOrCard():
            offer(draft, STEP_OR_CARD, (spaces.ahead(draft, 1),))
        case cards.Pay(amount):
            spaces.charge(draft, seat, "bank", amount, "card")
        case cards.Collect(amount):
            draft.collect("bank", amount, "card", draft.position[seat])
        case cards.Birthday(amount):
            seats = draft.setup.seats
            for later in range(1, seats):
                spaces.charge(draft, (seat + later) % seats, seat, amount, "birthday")
        case cards.JailFree():
            deck.keep(draft, seat)


def _hand_over(draft: Draft, card: cards.Token) -> None:
    playing = draft.setup.cars[: draft.setup.seats]
    if card.car in playing:
        deck.keep(draft, playing.index(card.car))
    else:
        draft.events.append(_sent_back(draft.seat, card.id))


def offer(draft: Draft, question: Question, offered: tuple[int, ...]) -> None:
    draft.ask(question, offered)
    draft.events.append(_offered(draft.seat, cast("events.SpacesAsked", question.asks), offered))
