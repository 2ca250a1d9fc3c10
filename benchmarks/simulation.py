"""Fresh `simulate` commands against the C baseline, in turns a second with four players."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import machine

ONE_CORE, TWO_CORES = "kernel, one core", "kernel, two cores"
CONTENDERS = {
    ONE_CORE: "--games 1000000 --backend compiled --workers 1",
    TWO_CORES: "--games 1000000 --backend compiled --workers 2",
    "engine, one core": "--games 3000 --backend python --workers 1",
    "town's kernel, one core": "--games 1000000 --backend compiled --workers 1 --edition town",
    "town's engine, one core": "--games 3000 --backend python --workers 1 --edition town",
}
BASELINE_GAMES = 200_000


class Timing(NamedTuple):
    """`playing` is the `seconds` that a command reports, and `whole` is from its start to exit."""

    turns: float
    playing: float
    whole: float

    @property
    def speed(self) -> float:
        return self.turns / self.playing


def timed(command: Sequence[str]) -> Timing:
    began = time.perf_counter()
    result = json.loads(subprocess.check_output(command))
    whole = time.perf_counter() - began
    return Timing(result["games"] * result["mean_turns"], result["seconds"], whole)


def simulate(flags: str) -> list[str]:
    arguments = f"simulate --players 4 --seed 1 --json {flags}"
    return [sys.executable, "-m", "monopoly_junior", *arguments.split()]


def built_baseline(folder: Path) -> list[str]:
    program, source = folder / "baseline", Path(__file__).with_name("baseline.c")
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
    return [str(program), "4", str(BASELINE_GAMES)]


def python_pace() -> float:
    """Of a loop with none of our code. On a shared host it varies far more than C's does."""
    return 1 / timeit.timeit(
        "{number & 255: (number, str(number)) for number in range(1000)}", number=300
    )


def peak_megabytes(games: int, *more: str) -> float:
    with subprocess.Popen(
        [*simulate(f"--games {games}"), *more], stdout=subprocess.PIPE
    ) as process:
        most = 0.0
        while process.poll() is None:
            with suppress(OSError, IndexError, subprocess.TimeoutExpired):
                most = machine.peak_megabytes(process.pid)
                process.communicate(timeout=0.05)
    return most


def spread(ratios: Sequence[float]) -> str:
    low, middle, high = (
        f"{each:.2f}" if each > 0.1 else f"1/{1 / each:.0f}"
        for each in (min(ratios), median(ratios), max(ratios))
    )
    return f"{middle} (from {low} to {high})"


def report(name: str, pairs: Sequence[tuple[Timing, float]]) -> None:
    """Each of our timings comes with the baseline's speed of that moment."""
    runs = [run for run, _ in pairs]
    print(f"{name} ({CONTENDERS[name]}): {median(run.speed for run in runs):,.0f} turns a second")
    playing, whole = median(run.playing for run in runs), median(run.whole for run in runs)
    by_seconds = [run.speed / theirs for run, theirs in pairs]
    by_whole = [run.turns / run.whole / theirs for run, theirs in pairs]
    print(f"  as reported   {playing:5.2f} s, {spread(by_seconds)} of C")
    print(f"  whole command {whole:5.2f} s, {spread(by_whole)} of C")


def race(baseline: Sequence[str], rounds: int) -> None:
    pairs: dict[str, list[tuple[Timing, float]]] = {name: [] for name in CONTENDERS}
    speeds, paces = [timed(baseline).speed], []
    # The baseline runs before and after each command, so that a busy moment slows both.
    for _ in range(rounds):
        for name, flags in CONTENDERS.items():
            ours = timed(simulate(flags))
            speeds.append(timed(baseline).speed)
            paces.append(python_pace())
            pairs[name].append((ours, (speeds[-2] + speeds[-1]) / 2))
    print(f"C baseline: {median(speeds):,.0f} turns a second")
    for name in CONTENDERS:
        report(name, pairs[name])
    both = zip(pairs[ONE_CORE], pairs[TWO_CORES], strict=True)
    print("two cores against one:", spread([two.speed / one.speed for (one, _), (two, _) in both]))
    for name, measured in ("C baseline", speeds), ("plain Python loop", paces):
        print(f"{name} against its own best:", spread([each / max(measured) for each in measured]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    print(machine.describe())
    with tempfile.TemporaryDirectory() as folder:
        # As after a user's install: bytecode is kept, and no kernel has been compiled yet.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["NUMBA_CACHE_DIR"] = folder
        for edition in "classic", "town":
            first = timed(simulate(f"--games 1 --backend compiled --edition {edition}"))
            print(f"the first command for {edition}, which compiles: {first.whole:.1f} s")
        race(built_baseline(Path(folder)), rounds)
        if sys.platform == "linux":
            for games in 1_000_000, 20_000_000:
                print(f"peak memory for {games:,} games: {peak_megabytes(games):.0f} MB")


if __name__ == "__main__":
    main()
