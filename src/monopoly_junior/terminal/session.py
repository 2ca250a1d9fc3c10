"""Plays a game at the keyboard, saving after every action."""

import sys
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from monopoly_junior.engine.game import Game, dice_due, record_of
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.rules.actions import Action, Close
from monopoly_junior.engine.rules.table import TURN_IS_DUE
from monopoly_junior.engine.state import State
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.language.command_line import how_to_type
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal import saves
from monopoly_junior.terminal.ctrl_c import catching_ctrl_c
from monopoly_junior.terminal.display import Display
from monopoly_junior.terminal.line_up import bot_flag, was_own_bot
from monopoly_junior.terminal.own_bot import OwnBot
from monopoly_junior.terminal.questions import question_for
from monopoly_junior.terminal.story import whole_story


class Session:
    def __init__(
        self, game: Game, path: Path, words: Catalogue, pause: float, real_die: bool = False
    ) -> None:
        self.game, self.path, self.real_die = game, path, real_die
        self.narrator = Narrator(words, game.players, game.state.edition)
        self.words = self.narrator.words
        self.display = Display(game, self.narrator, pause)
        self._saved_its_end = game.state.over

    def run(self, max_turns: int) -> None:
        """`max_turns` bounds a game of bots alone, which nobody else would stop."""
        try:
            with catching_ctrl_c():
                self._save()
                self._play(max_turns)
        except EOFError:
            pass
        except KeyboardInterrupt:
            print(file=sys.stderr)
        finally:
            # Also when the disk is full or the output is gone: the last save is still good.
            print(inert(self._parting_line()), file=sys.stderr)

    def _save(self) -> None:
        saves.save(self.game, self.path)
        self._saved_its_end = self.game.state.over

    def _parting_line(self) -> str:
        if self._saved_its_end:
            return self.words.say("terminal.saved", command=how_to_type("replay", self.path))
        own = [(each.car, each.bot) for each in self.game.players if isinstance(each.bot, OwnBot)]
        flags = [word for car, bot in own for word in bot_flag(car, bot.spec)]
        command = how_to_type("play", "--resume", self.path, *flags)
        return self.words.say("terminal.resume", command=command)

    def _recall(self) -> None:
        """What a resumed game was doing, and which of its seats have lost their bots."""
        record, say = record_of(self.game), self.words.say
        if record.setup.start and not record.actions:
            self.display.say(say("terminal.from-position", turns=record.setup.start.turns))
        self.display.tell(deque(whole_story(self.game), maxlen=8))
        if record.actions and not self.game.state.over:
            for player in filter(was_own_bot, record.players):
                flag = " ".join(bot_flag(player.car, player.name))
                self.display.say(say("terminal.bot-away", flag=flag))

    def _play(self, max_turns: int) -> None:
        game = self.game
        bots_alone = all(player.bot for player in game.players)
        last_turn = game.state.turns + max_turns
        self._recall()
        while (seat := (state := game.state).to_move) is not None:
            if bots_alone and state.turns >= last_turn and state.due in TURN_IS_DUE:
                self.display.say(self.words.say("terminal.stopped", count=last_turn))
                break
            if game.players[seat].bot:
                # Two dice are one throw, with no pause between them.
                if len(state.dice) != 1:
                    self.display.linger()
                events = game.play_bot()
            else:
                events = [event for action in self._ask(state) for event in game.play(action)]
            self._save()
            self.display.tell(events)
        self.display.draw(spare_rows=2)

    def _ask(self, state: State) -> Sequence[Action]:
        question = question_for(state, self.narrator, dice_due(self.game), self.real_die)
        while (answer := self.display.ask(question.text, question.options)) not in question.answers:
            if answer == "q":
                raise EOFError
            if answer != "f":
                self.display.say(question.hint)
            elif self.display.ask(self.words.say("terminal.really-finish")) == "f":
                return [Close()]
        return question.answers[answer]
