"""What a person is asked at the keyboard, and what each answer does."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from rich.text import Text

from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.prospects import prospect
from monopoly_junior.engine.rules.actions import DIE_FACES, Action, Booth, Choose, Roll
from monopoly_junior.engine.state import State
from monopoly_junior.reading.text import inert

# So that long names leave room on the line for what a die brings.
_SPACE_CELLS, _NAME_CELLS = 24, 12


class Question(NamedTuple):
    """`hint` follows a wrong answer. `options` are lines to show above the question."""

    text: str
    hint: str
    answers: Mapping[str, Sequence[Action]]
    options: Sequence[str] = ()


def question_for(state: State, narrator: Narrator, dice_due: int, real_die: bool) -> Question:
    assert state.to_move is not None
    player = narrator.names[state.to_move]
    if state.asks == "die":
        return _which_die(state, narrator, player)
    if state.asks:
        return _which_booth(state, narrator)
    say = narrator.words.say
    if real_die:
        return _which_faces(say, player, dice_due)
    text = say("terminal.roll-two" if dice_due > 1 else "terminal.roll", player=player)
    return Question(text, say("terminal.wrong-roll"), {"": [Roll()] * dice_due})


def _which_faces(say: Callable[..., str], player: str, dice: int) -> Question:
    answers = {
        between.join(map(str, faces)): [*map(Roll, faces)]
        for faces in product(range(1, DIE_FACES + 1), repeat=dice)
        for between in ("", " ", ",", ", ")
    }
    if dice > 1:
        return Question(say("terminal.faces", player=player), say("terminal.wrong-faces"), answers)
    return Question(say("terminal.face", player=player), say("terminal.wrong-face"), answers)


def _hint(narrator: Narrator, answers: Mapping[str, object]) -> str:
    return narrator.words.say("terminal.wrong-choice", answers=", ".join([*answers, "f", "q"]))


def _which_booth(state: State, narrator: Narrator) -> Question:
    say = narrator.words.say

    def option(number: int, space: int) -> str:
        name = narrator.space_name(space)
        if space not in state.owners:
            return say("terminal.option", number=number, space=name)
        owner = narrator.names[state.owners[space]]
        return say("terminal.option-owned", number=number, space=name, other=owner)

    answers = {str(number): [Booth(space)] for number, space in enumerate(state.choices, 1)}
    answers["n"] = [Booth(None)]
    options = ", ".join(option(*item) for item in enumerate(state.choices, 1))
    return Question(say("terminal.choose", options=options), _hint(narrator, answers), answers)


def _which_die(state: State, narrator: Narrator, player: str) -> Question:
    """It is answered with the die's face."""
    words = narrator.words
    drives = sorted((prospect(state, space) for space in state.choices), key=lambda d: d.steps)
    options = []
    for drive in drives:
        owner = "" if drive.owner is None else _cut(narrator.names[drive.owner], _NAME_CELLS)
        brings = words.say(f"brings.{drive.brings}", amount=words.money(drive.amount), other=owner)
        if drive.go_money:
            brings = f"+{words.money(drive.go_money)}, {brings}"
        space = _cut(narrator.space_name(drive.space), _SPACE_CELLS)
        options.append(words.say("terminal.drive", face=drive.steps, space=space, brings=brings))
    answers = {str(drive.steps): [Choose(drive.space)] for drive in drives}
    fewer, more = answers
    text = words.say("story.dice-offered", player=player, fewer=fewer, more=more)
    return Question(text, _hint(narrator, answers), answers, options)


def _cut(name: str, cells: int) -> str:
    text = Text(inert(name))
    text.truncate(cells, overflow="ellipsis")
    return text.plain
