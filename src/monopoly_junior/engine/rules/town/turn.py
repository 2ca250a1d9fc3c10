"""A turn in the town: leaving jail, playing a token's card or rolling, and passing the turn on."""

from monopoly_junior import events
from monopoly_junior.engine.editions.cards import JAIL_FREE
from monopoly_junior.engine.editions.rulesets import JAIL_FEE
from monopoly_junior.engine.rules.choice import TOKEN, Question
from monopoly_junior.engine.rules.draft import Draft, leaders, reused
from monopoly_junior.engine.rules.town import chance, deck, spaces
from monopoly_junior.events import Ending, Release, Travel

_rolled = reused(events.Rolled)
_left_jail = reused(events.LeftJail)


def roll(draft: Draft, face: int) -> None:
    _take_first_action(draft)
    draft.events.append(_rolled(draft.seat, face))
    _drive(draft, spaces.ahead(draft, face), "roll")
    _end_action(draft)


def choose(draft: Draft, question: Question, space: int | None) -> None:
    draft.due, draft.choice = "nothing", None
    if space is None:
        chance.draw(draft)
    elif question.asks == "token":
        _take_first_action(draft)
        draft.move(space, "card")
        spaces.buy(draft, space)
    elif question.asks == "colour":
        spaces.claim(draft, space)
    else:
        _drive(draft, space, "card")
    _end_action(draft)


def _drive(draft: Draft, space: int, by: Travel) -> None:
    spaces.visit(draft, space, by)
    if draft.setup.edition.spaces[space].kind == "chance":
        chance.draw(draft)


def _take_first_action(draft: Draft) -> None:
    """Nothing is spent until now, so that closing the game costs nobody a fee or a card."""
    draft.due = "nothing"
    draft.turns += 1
    seat = draft.seat
    if draft.jailed[seat]:
        draft.events.append(_left_jail(seat, _pay_to_leave(draft)))
        spaces.set_jailed(draft, False)
    if draft.held[seat] and (token := deck.token_held(draft)):
        deck.play_kept(draft, token)


def _pay_to_leave(draft: Draft) -> Release:
    seat = draft.seat
    if JAIL_FREE in draft.held[seat]:
        deck.play_kept(draft, JAIL_FREE)
        return "card"
    if draft.cash[seat] < JAIL_FEE:
        return "free"
    draft.pay(seat, "bank", JAIL_FEE, "jail", draft.position[seat])
    return "fee"


def _end_action(draft: Draft) -> None:
    if draft.choice:
        return
    setup = draft.setup
    closing_round = setup.rules.closing_round
    if draft.ran_out:
        end_game(draft, "bankrupt")
    elif closing_round and draft.turns == closing_round * setup.seats:
        end_game(draft, "closing-round")
    else:
        draft.begin_turn((draft.seat + 1) % setup.seats)
        if deck.token_held(draft) and draft.booths_left[draft.seat]:
            chance.offer(draft, TOKEN, _token_spaces(draft))
            draft.due = "first-answer"


def _token_spaces(draft: Draft) -> tuple[int, ...]:
    """There are more properties than one player has signs, so there is always one to offer."""
    places = draft.setup.edition.places
    return spaces.unsold(draft, places) or tuple(n for n in places if draft.owners[n] != draft.seat)


def end_game(draft: Draft, reason: Ending) -> None:
    """Of those who could pay, the most cash wins. Their properties' prices break a tie."""
    out = draft.ran_out
    winners = leaders({seat: cash for seat, cash in enumerate(draft.cash) if seat not in out})
    if len(winners) > 1:
        worth = {seat: _worth(draft, seat) for seat in winners}
        draft.events.append(events.TieBroken(winners, tuple(worth.values())))
        winners = leaders(worth)
    draft.end_game(reason, winners, out[0] if out else None)


def _worth(draft: Draft, seat: int) -> int:
    board = zip(draft.setup.edition.spaces, draft.owners, strict=True)
    return sum(space.price for space, owner in board if owner == seat)
