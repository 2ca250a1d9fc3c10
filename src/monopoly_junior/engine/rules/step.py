"""The one way in which a game changes."""

from monopoly_junior.engine.rules import opening, turn
from monopoly_junior.engine.rules.actions import Action, Booth, Choose, Close, Roll
from monopoly_junior.engine.rules.draft import Draft
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.events import Event
from monopoly_junior.language.errors import IllegalAction, MalformedInput
from monopoly_junior.reading.checks import shown


def apply(table: Table, action: Action) -> tuple[Table, list[Event]]:
    """The table after an action, and what happened. A roll must come with its face."""
    if table.ending:
        raise IllegalAction("game_over")
    draft = Draft(table)
    if isinstance(action, Roll):
        if draft.choice:
            raise IllegalAction("choice_waits")
        if action.face is None:
            raise MalformedInput("no_face")
        if draft.due == "opening-roll":
            opening.roll_to_start(draft, action.face)
        else:
            turn.roll(draft, action.face)
    elif isinstance(action, (Booth, Choose)):
        if not draft.choice:
            raise IllegalAction("roll_due")
        draft.choice.check(action)
        turn.choose(draft, draft.choice.question, action.space)
    elif isinstance(action, Close):
        draft.end_game("closed")
    else:
        raise MalformedInput("not_action", value=shown(action))
    return draft.freeze(), draft.events
