"""The one way in which a game changes."""

from typing import Protocol

from monopoly_junior.engine.rules.actions import Action, Booth, Choose, Close, Roll
from monopoly_junior.engine.rules.choice import Question
from monopoly_junior.engine.rules.draft import Draft
from monopoly_junior.engine.rules.park import turn as park
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.engine.rules.town import turn as town
from monopoly_junior.events import Ending, Event
from monopoly_junior.language.errors import IllegalAction, MalformedInput
from monopoly_junior.reading.checks import shown


class Play(Protocol):
    """What a ruleset does with each action, once that is known to be legal."""

    def roll(self, draft: Draft, face: int) -> None: ...
    def choose(self, draft: Draft, question: Question, space: int | None) -> None: ...
    def end_game(self, draft: Draft, reason: Ending) -> None: ...


PLAYS: dict[str, Play] = {"park": park, "town": town}


def apply(table: Table, action: Action) -> tuple[Table, list[Event]]:
    """The table after an action, and what happened. A roll must come with its face."""
    draft = Draft(table)
    act(draft, action)
    return draft.freeze(), draft.events


def act(draft: Draft, action: Action) -> None:
    """The same in place, for a simulation, which has no use for the tables between actions."""
    if draft.ending:
        raise IllegalAction("game_over")
    play = PLAYS[draft.setup.ruleset_name]
    if isinstance(action, Roll):
        if draft.choice:
            raise IllegalAction("choice_waits")
        if action.face is None:
            raise MalformedInput("no_face")
        play.roll(draft, action.face)
    elif isinstance(action, (Booth, Choose)):
        if not draft.choice:
            raise IllegalAction("roll_due")
        draft.choice.check(action)
        play.choose(draft, draft.choice.question, action.space)
    elif isinstance(action, Close):
        play.end_game(draft, "closed")
    else:
        raise MalformedInput("not_action", value=shown(action))
