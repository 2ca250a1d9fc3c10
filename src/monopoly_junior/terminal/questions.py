"""What a person is asked at the keyboard, and what each answer does."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.prospects import Prospect, can_afford, prospect
from monopoly_junior.engine.rules.actions import DIE_FACES, Action, Booth, Choose, Roll
from monopoly_junior.engine.state import State
from monopoly_junior.reading.text import inert

# So that long names leave room on the line for what a die brings.
_SPACE_CELLS, _NAME_CELLS = 24, 12
# More spaces than fit under the board, one to a row, are set in columns.
_MOST_ROWS, _COLUMNS, _COLUMN_CELLS = 5, 3, 26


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
    if state.asks in ("free-booth", "purchase"):
        return _which_booth(state, narrator)
    if state.asks:
        return _which_space(state, narrator, player)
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
    listed = [f"1-{len(answers)}"] if len(answers) > _MOST_ROWS else answers
    return narrator.words.say("terminal.wrong-choice", answers=", ".join([*listed, "f", "q"]))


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


def nearest_first(state: State) -> list[Prospect]:
    return sorted((prospect(state, space) for space in state.choices), key=lambda d: d.steps)


def _which_die(state: State, narrator: Narrator, player: str) -> Question:
    """It is answered with the die's face."""
    drives = nearest_first(state)
    options = [_told(drive.steps, drive, narrator) for drive in drives]
    answers = {str(drive.steps): [Choose(drive.space)] for drive in drives}
    fewer, more = answers
    text = narrator.words.say("story.dice-offered", player=player, fewer=fewer, more=more)
    return Question(text, _hint(narrator, answers), answers, options)


def _which_space(state: State, narrator: Narrator, player: str) -> Question:
    """The spaces are numbered from the nearest, so that for a few steps the number is the steps."""
    say, drives = narrator.words.say, dict(enumerate(nearest_first(state), 1))
    answers = {str(number): [Choose(drive.space)] for number, drive in drives.items()}
    marks = {number: "" if can_afford(state, drive) else " !" for number, drive in drives.items()}
    if len(drives) > _MOST_ROWS:
        options = _in_columns([_brief(n, drive, narrator, marks[n]) for n, drive in drives.items()])
    else:
        options = [
            _told(number, drive, narrator) + marks[number] for number, drive in drives.items()
        ]
    if state.asks == "step-or-card":
        answers["2"] = [Choose(None)]
        options.append(say("terminal.another-card", number=2))
    text = say(
        "terminal.where-warned" if any(marks.values()) else "terminal.where",
        player=_cut(player, _NAME_CELLS),
    )
    return Question(text, _hint(narrator, answers), answers, options)


def _told(number: int, drive: Prospect, narrator: Narrator) -> str:
    words = narrator.words
    owner = "" if drive.owner is None else _cut(narrator.names[drive.owner], _NAME_CELLS)
    brings = words.say(f"brings.{drive.brings}", amount=words.money(drive.amount), other=owner)
    if drive.go_money:
        brings = f"+{words.money(drive.go_money)}, {brings}"
    space = _cut(narrator.space_name(drive.space), _SPACE_CELLS)
    return words.say("terminal.drive", face=number, space=space, brings=brings)


def _brief(number: int, drive: Prospect, narrator: Narrator, mark: str) -> str:
    """A property for a token's card. The board shows whose it is."""
    price = f" {narrator.words.money(drive.amount)}{mark}"
    name = _cut(narrator.space_name(drive.space), _COLUMN_CELLS - cell_len(price) - 4)
    return f"{number:2} {name}{price}"


def _in_columns(cells: Sequence[str]) -> list[str]:
    rows = -(-len(cells) // _COLUMNS)
    padded = [set_cell_size(cell, _COLUMN_CELLS) for cell in cells]
    return ["".join(padded[row::rows]).rstrip() for row in range(rows)]


def _cut(name: str, cells: int) -> str:
    text = Text(inert(name))
    text.truncate(cells, overflow="ellipsis")
    return text.plain
