"""Tells a recorded game from start to finish."""

from collections.abc import Iterator

from monopoly_junior.engine.game import Game, record_of
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.rules.table import set_table
from monopoly_junior.engine.state import state_of
from monopoly_junior.events import TurnBegan
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.board import board_rows
from monopoly_junior.terminal.screen import Screen
from monopoly_junior.terminal.story import round_line, story_lines, whole_story


def replay_lines(game: Game, words: Catalogue) -> Iterator[str]:
    state, setup = game.state, record_of(game).setup
    narrator = Narrator(words, game.players, state.edition)
    if setup.start:
        yield words.say("terminal.from-position", turns=setup.start.turns)
        rows = board_rows(state_of(set_table(setup)), game.players, narrator)
        yield Screen().printable("\n".join(row.plain for row in rows).rstrip())
    closing_round, last_told = state.rules.closing_round, 0
    for event in whole_story(game):
        if closing_round and isinstance(event, TurnBegan) and event.round != last_told:
            last_told = event.round
            yield round_line(words, event.round, closing_round)
        yield from story_lines([event], narrator)
    if not state.over:
        yield words.say("terminal.unfinished", turns=state.turns)
    for name, cash in zip(narrator.names, state.cash, strict=True):
        yield inert(words.say("terminal.standing", player=name, amount=words.money(cash)))
