"""A turn in the park: moving, and doing what the space says."""

from monopoly_junior import events
from monopoly_junior.engine.editions.model import BOARD_SIZE
from monopoly_junior.engine.rules.choice import DIE, PURCHASE, Question
from monopoly_junior.engine.rules.draft import Draft, leaders, reused
from monopoly_junior.engine.rules.park import chance, opening
from monopoly_junior.events import Ending, Party, Travel

_rolled = reused(events.Rolled)
_dice_matched = reused(events.DiceMatched)
_dice_offered = reused(events.DiceOffered)
_roll_again = reused(events.RollAgain)
_declined = reused(events.BoothDeclined)


def roll(draft: Draft, face: int) -> None:
    if draft.due == "first-roll":
        draft.turns += 1
    elif draft.due == "opening-roll":
        opening.roll_to_start(draft, face)
        return
    draft.due = "nothing"
    draft.events.append(_rolled(draft.seat, face))
    if draft.setup.rules.two_dice:
        _roll_one_of_two(draft, face)
    else:
        _drive(draft, (draft.position[draft.seat] + face) % BOARD_SIZE, "roll")
    if draft.due == "nothing":
        _end_turn(draft)


def _roll_one_of_two(draft: Draft, face: int) -> None:
    seat, origin = draft.seat, draft.position[draft.seat]
    if not draft.dice:
        draft.due, draft.dice = "second-die", (face,)
    elif draft.dice == (face,):
        draft.dice = ()
        draft.events.append(_dice_matched(seat, face))
        _drive(draft, (origin + face) % BOARD_SIZE, "roll")
    else:
        draft.dice += (face,)
        faces = draft.dice
        spaces = (origin + faces[0]) % BOARD_SIZE, (origin + face) % BOARD_SIZE
        if spaces[0] > spaces[1]:
            spaces, faces = spaces[::-1], faces[::-1]
        draft.ask(DIE, spaces)
        draft.events.append(_dice_offered(seat, spaces, faces))


def choose(draft: Draft, question: Question, space: int | None) -> None:
    draft.due, draft.dice, draft.choice = "nothing", (), None
    if space is None:
        draft.events.append(_declined(draft.seat))
    elif question.asks == "die":
        _drive(draft, space, "roll")
    elif question.asks == "purchase":
        _buy(draft, space)
    else:
        draft.place_booth(space)
    if draft.due == "nothing":
        _end_turn(draft)


def _drive(draft: Draft, space: int, by: Travel) -> None:
    draft.move(space, by)
    here = draft.setup.edition.spaces[space]
    kind = here.kind
    if kind == "amusement":
        _visit_amusement(draft, space, here.price)
    elif kind == "chance":
        destination = chance.draw(draft)
        if destination is not None:
            _drive(draft, destination, "card")
    elif kind == "railroad":
        draft.due = "railroad-roll"
        draft.events.append(_roll_again(draft.seat))
    elif kind == "show":
        draft.pay(draft.seat, _fee_box(draft), here.price, "show", space)
    elif kind == "go-to-rest-rooms":
        draft.pay(draft.seat, _fee_box(draft), here.price, "rest-rooms", space)
        draft.send(draft.setup.edition.rest_rooms)
    elif kind == "rest-rooms":
        draft.do_nothing("rest-rooms")
    elif kind == "picnic":
        draft.do_nothing("picnic")
    elif kind == "loose-change":
        if draft.loose_change:
            draft.collect("loose-change", draft.loose_change, "loose-change", space)
        else:
            draft.do_nothing("no-loose-change")


def _visit_amusement(draft: Draft, space: int, price: int) -> None:
    seat, owner = draft.seat, draft.owners[space]
    if owner == seat:
        draft.do_nothing("own-amusement")
    elif owner is not None:
        draft.pay_owner(owner, price, space)
    elif not draft.booths_left[seat]:
        draft.do_nothing("no-booth-left")
    elif not draft.setup.rules.optional_buying:
        _buy(draft, space)
    elif draft.cash[seat] > price:
        draft.offer_booth(PURCHASE, (space,), price)
    else:
        draft.do_nothing("cannot-afford")


def _buy(draft: Draft, space: int) -> None:
    if draft.pay(draft.seat, "bank", draft.setup.edition.spaces[space].price, "purchase", space):
        draft.place_booth(space)


def _fee_box(draft: Draft) -> Party:
    return "bank" if draft.setup.rules.fees_to_bank else "loose-change"


def _end_turn(draft: Draft) -> None:
    # The game ends when anyone has no money. Only the mover ever pays, and paying ends the turn,
    # for a card as for a space, so this is the one place to look.
    setup = draft.setup
    closing_round = setup.rules.closing_round
    if not draft.cash[draft.seat]:
        end_game(draft, "bankrupt")
    elif closing_round and draft.turns == closing_round * setup.seats:
        end_game(draft, "closing-round")
    else:
        draft.begin_turn((draft.seat + 1) % setup.seats)


def end_game(draft: Draft, reason: Ending) -> None:
    """The most cash wins, and a tie is shared."""
    bankrupt = draft.seat if reason == "bankrupt" else None
    draft.end_game(reason, leaders(dict(enumerate(draft.cash))), bankrupt)
