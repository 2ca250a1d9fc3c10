"""What `replay --step` costs in a very long record, against a short one, in CPU time."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from random import Random
from time import process_time

from monopoly_junior import Game
from monopoly_junior.engine.record import record_from_json
from monopoly_junior.language.catalogue import catalogue
from monopoly_junior.terminal.stepping import Stepper
from monopoly_junior.terminal.timeline import Timeline

JUMPS = 200


def endless(turns: int) -> Game:
    """With nothing to pay for, nobody runs out."""
    picnic = {"kind": "picnic", "name": "Picnic", "picture": "picnic"}
    spaces = [{"kind": "go", "name": "GO", "picture": "go"}, *[picnic] * 31]
    record = {
        "format": 1,
        "edition": {"name": "Picnics", "spaces": spaces, "deck": ["go-to:0"]},
        "players": [{"car": car, "bot": "random"} for car in ("red", "blue")],
        "deck": ["go-to:0"],
        "actions": [],
    }
    game = Game.from_record(record, seed=1)
    game.play_bots(turns)
    return game


def measure(turns: int) -> float:
    record, luck, words = endless(turns).to_record(), Random(1), catalogue()
    began = process_time()
    timeline = Timeline(record_from_json(record))
    opened = process_time()
    sys.stdin = io.StringIO("".join(f"{luck.randrange(turns)}\n" for _ in range(JUMPS)) + "n\n")
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        Stepper(timeline, words).run()
    jump = (process_time() - opened) / JUMPS
    print(f"{turns:7,} turns: opens in {opened - began:.2f} s, a jump takes {jump * 1000:.1f} ms")
    return jump


if __name__ == "__main__":
    short, long = measure(100), measure(200_000)
    print(f"A jump in the long game takes {long / short:.2f} times as long.")
