"""Tells a recorded game from start to finish."""

from collections.abc import Iterator

from monopoly_junior.engine.game import Game
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.display import story_lines, whole_story


def replay_lines(game: Game, words: Catalogue) -> Iterator[str]:
    state = game.state
    narrator = Narrator(words, game.players, state.edition)
    yield from story_lines(whole_story(game), narrator)
    if not state.over:
        yield words.say("terminal.unfinished", turns=state.turns)
    for name, cash in zip(narrator.names, state.cash, strict=True):
        yield inert(words.say("terminal.standing", player=name, amount=words.money(cash)))
