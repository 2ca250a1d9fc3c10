"""A game in progress: the rules, with a die, bots and a record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Self, TypeAlias

from monopoly_junior.engine import banknotes
from monopoly_junior.engine import record as records
from monopoly_junior.engine.bots import bot_action, roll_die
from monopoly_junior.engine.editions.reader import find_edition
from monopoly_junior.engine.players import Player, bot_of, check_line_up, names_of
from monopoly_junior.engine.position import setup_at
from monopoly_junior.engine.record import Record
from monopoly_junior.engine.rules.actions import Action, Roll
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import out_of_turns, set_table
from monopoly_junior.engine.state import State, picture_of, state_of
from monopoly_junior.events import Event, Paid
from monopoly_junior.language.catalogue import catalogue
from monopoly_junior.language.errors import IllegalAction, MalformedInput, Problem, at
from monopoly_junior.reading import checks, files

# The last action, and the trail before it. Copies share it, so they cost the same in any game.
_Trail: TypeAlias = "tuple[Action, _Trail] | None"


class Game:
    """One game. The same seed and the same choices give the same game."""

    def __init__(
        self,
        players: Sequence[Player],
        *,
        edition: str | PathLike[str] = "classic",
        rules: Mapping[str, object] | None = None,
        seed: int | None = None,
        first: int = 0,
    ) -> None:
        """`first` is the seat that starts in the town. The park rolls for it."""
        line_up, rng = check_line_up(players), Random(checks.plain_int(seed))
        board = find_edition(edition)
        rules, cars = {} if rules is None else rules, [player.car for player in line_up]
        setup = records.new_setup(board, rules, len(line_up), rng, first, cars)
        self._begin(Record(setup, line_up), rng)

    def _begin(self, record: Record, rng: Random) -> None:
        self._record = replace(record, actions=()) if record.actions else record
        self._rng = rng
        self._table = set_table(record.setup)
        self._trail: _Trail = None
        # A long record in an odd park tells of a hundred million events, so they are not kept
        # until someone asks for them.
        self._events: list[Event] | None = None if record.actions else []
        self._wallets: banknotes.Wallets | None = None
        self._events_settled = self._payments = 0
        try:
            for action in record.actions:
                self._apply(action)
        except Problem as problem:
            problem.add_place("action", number=len(self._actions()) + 1)
            raise

    @classmethod
    def from_record(cls, record: Mapping[str, object], *, seed: int | None = None) -> Self:
        """Replays a record. `seed` is for the rolls that follow it."""
        game = cls.__new__(cls)
        game._begin(records.record_from_json(record), Random(checks.plain_int(seed)))
        return game

    @classmethod
    def from_state(cls, state: State, *, seed: int | None = None) -> Self:
        """A game between people at that position. `seed` is for a fresh shuffle, and the rolls."""
        if not isinstance(state, State):
            raise MalformedInput("not_state", value=checks.shown(state))
        game, rng = cls.__new__(cls), Random(checks.plain_int(seed))
        setup = setup_at(state, rng)
        game._begin(Record(setup, _nameless(setup.cars)), rng)
        return game

    def copy(self, *, seed: int | None = None) -> Self:
        """The same game and deck, to be played on apart. `seed` is for the rolls that follow."""
        game = type(self).__new__(type(self))
        vars(game).update(vars(self))
        game._rng, game._events = Random(checks.plain_int(seed)), None
        return game

    def __getstate__(self) -> dict[str, Any]:
        # `pickle` and `deepcopy` would run out of stack on a long trail.
        return {**vars(self), "_trail": self._actions()}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _trail=None)
        for action in saved["_trail"]:
            self._trail = action, self._trail

    @classmethod
    def load(cls, path: str | PathLike[str], *, seed: int | None = None) -> Self:
        with at("file", file=str(path)):
            data = files.parse_json(files.read_text(Path(path), records.MAX_FILE_BYTES))
            return cls.from_record(data, seed=seed)  # type: ignore[arg-type]  # it checks the shape

    def to_record(self) -> dict[str, object]:
        return records.record_to_json(record_of(self))

    def save(self, path: str | PathLike[str]) -> None:
        files.write_text(Path(path), records.record_to_text(record_of(self)))

    @property
    def players(self) -> tuple[Player, ...]:
        return self._record.players

    @property
    def state(self) -> State:
        return state_of(self._table)

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, from the first roll."""
        return tuple(self._all_events())

    def _all_events(self) -> list[Event]:
        if self._events is None:
            self._events = list(story_of(self))
        return self._events

    def notes(self, holder: int | str) -> tuple[int, ...]:
        """The notes of a seat, or of `"loose-change"`, largest first."""
        events = self._all_events()
        wallets = self._wallets or banknotes.deal_for(set_table(self._record.setup))
        for event in events[self._events_settled :]:
            if isinstance(event, Paid):
                chosen = self._record.notes.get(self._payments)
                wallets, _ = banknotes.settle(wallets, event, chosen)
                self._payments += 1
        self._wallets, self._events_settled = wallets, len(events)
        held: dict[int | str, banknotes.Wallet] = dict(enumerate(wallets.seats))
        held["loose-change"] = wallets.loose_change
        return banknotes.notes_in(held[holder])

    def legal_actions(self) -> list[Action]:
        """What the seat to move may do. `Close()` is legal too, until the game is over."""
        if self._table.ending:
            return []
        if choice := self._table.choice:
            return [choice.question.answer(space) for space in choice.options]
        return [Roll()]

    def play(self, action: Action) -> list[Event]:
        """Takes one action for the seat to move. A refused action changes nothing."""
        table = self._table
        if type(action) is Roll and action.face is None and not (table.choice or table.ending):
            action = roll_die(self._rng)
        return self._apply(action)

    def play_bot(self) -> list[Event]:
        """Lets the bot whose move it is take one action."""
        if self._table.ending:
            raise IllegalAction("game_over")
        bot = bot_of(self._record.players[self._table.seat])
        if bot is None:
            raise IllegalAction("not_a_bot")
        return self._apply(bot_action(bot, self._table, self._rng))

    def play_bots(self, max_turns: int = 1000) -> list[Event]:
        """Plays on until a person must act, the game ends, or it has had `max_turns` turns."""
        events: list[Event] = []
        while self._a_bot_may_act(max_turns):
            events += self.play_bot()
        return events

    def _repr_svg_(self) -> str:
        """In a notebook, a game is drawn as its state, with the players' names."""
        return picture_of(self.state, self._names()).svg()

    def _repr_html_(self) -> str:
        return picture_of(self.state, self._names()).html()

    def _names(self) -> list[str]:
        return names_of(catalogue().worded_for(self._table.setup.ruleset_name), self.players)

    def _a_bot_may_act(self, max_turns: int) -> bool:
        table = self._table
        stopped = table.ending or out_of_turns(table, max_turns)
        return not stopped and self._record.players[table.seat].bot is not None

    def _apply(self, action: Action) -> list[Event]:
        self._table, events = apply(self._table, action)
        self._trail = action, self._trail
        if self._events is not None:
            self._events += events
        return events

    def _actions(self) -> list[Action]:
        actions, trail = [], self._trail
        while trail:
            action, trail = trail
            actions.append(action)
        return actions[::-1]


@cache
def _nameless(cars: tuple[str, ...]) -> tuple[Player, ...]:
    return tuple(map(Player, cars))


def record_of(game: Game) -> Record:
    return replace(game._record, actions=game._actions())


def reseat(game: Game, players: Sequence[Player]) -> None:
    """Changes who plays. The cars must stay as they are."""
    game._record = replace(game._record, players=tuple(players))


def dice_due(game: Game) -> int:
    """How many dice the seat to move has yet to roll before anything else can happen."""
    table = game._table
    if table.choice or table.ending:
        return 0
    return 2 if table.setup.rules.two_dice and table.due in ("first-roll", "railroad-roll") else 1


def story_of(game: Game) -> Iterator[Event]:
    """The same as `game.events`, one at a time."""
    table = set_table(game._record.setup)
    for action in game._actions():
        table, events = apply(table, action)
        yield from events
