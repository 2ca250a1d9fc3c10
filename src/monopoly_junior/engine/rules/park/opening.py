"""Rolling to see who starts. Those who tie for the top roll go again."""

from monopoly_junior import events
from monopoly_junior.engine.rules.draft import Draft, reused
from monopoly_junior.engine.rules.table import Opening

_rolled = reused(events.OpeningRolled)


def roll_to_start(draft: Draft, face: int) -> None:
    draft.events.append(_rolled(draft.seat, face))
    seats, faces = draft.opening.seats, (*draft.opening.faces, face)
    if len(faces) == len(seats):
        highest = max(faces)
        seats = tuple(seat for seat, rolled in zip(seats, faces, strict=True) if rolled == highest)
        faces = ()
        if len(seats) > 1:
            draft.events.append(events.OpeningTied(seats))
    draft.opening = Opening(seats, faces)
    if len(seats) == 1:
        draft.events.append(events.OpeningWon(seats[0]))
        draft.begin_turn(seats[0])
    else:
        draft.seat = seats[len(faces)]
