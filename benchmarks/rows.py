"""What `simulate --each` costs, in time and in memory, against the same run without it."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks import machine
from benchmarks.simulation import peak_megabytes, simulate, spread, timed

GAMES, ROUNDS = 1_000_000, 3


def main() -> None:
    print(machine.describe())
    with tempfile.TemporaryDirectory() as folder:
        each = "--each", str(Path(folder) / "games.csv")
        plain = simulate(f"--games {GAMES}")
        # They take turns, so that a busy moment slows both alike.
        rounds = [(timed([*plain, *each]).playing, timed(plain).playing) for _ in range(ROUNDS)]
        print(f"rows a second: {GAMES / median(rows for rows, _ in rounds):,.0f}")
        print("time against no rows:", spread([rows / none for rows, none in rounds]))
        if sys.platform == "linux":
            for games in GAMES, 10 * GAMES:
                print(f"peak memory for {games:,} rows: {peak_megabytes(games, *each):.0f} MB")


if __name__ == "__main__":
    main()
