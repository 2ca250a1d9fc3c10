"""The process that holds one `OwnBot`. Its standard streams carry pickled questions and replies."""

import os
import pickle
import sys
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import BinaryIO

from monopoly_junior.engine.rules.actions import Choose
from monopoly_junior.engine.state import State
from monopoly_junior.lab.bot_specs import bot_maker, naming_faults
from monopoly_junior.language.errors import Problem
from monopoly_junior.terminal.process_groups import end_with_its_programs


def serve(spec: str) -> None:
    questions, replies = _take_streams()
    waiting: SimpleQueue[tuple[State, Random]] = SimpleQueue()
    Thread(target=_listen, args=(questions, waiting), daemon=True).start()

    def reply(answer: object) -> None:
        sys.stdout.flush()
        pickle.dump(answer, replies)
        replies.flush()

    # As for `simulate`: a bot lies in the current folder, unless it is installed.
    sys.path.append(os.curdir)
    try:
        bot = bot_maker(spec)()
        reply(None)
        while True:
            state, rng = waiting.get()
            with naming_faults(spec):
                space = Choose(bot.choose(state, rng)).space
            reply((space, rng.getstate()))
    except Problem as problem:
        reply(problem)
    finally:
        # Whatever else ends the bot, the game tells of it in one line.
        end_with_its_programs(os.getpid())


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """What the bot prints goes to standard error, and it has nothing to read."""
    ours = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return ours


def _listen(questions: BinaryIO, waiting: SimpleQueue[tuple[State, Random]]) -> None:
    """When the game is gone, so is this process, even if the bot is still thinking."""
    try:
        while True:
            waiting.put(pickle.load(questions))
    finally:
        end_with_its_programs(os.getpid())


if __name__ == "__main__":
    serve(sys.argv[1])
