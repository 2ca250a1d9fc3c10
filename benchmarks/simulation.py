"""The C baseline, the kernels and the engine side by side, in turns a second with four players."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from benchmarks import machine
from monopoly_junior.lab import simulate

ROUNDS = 15
BASELINE, ONE_CORE, TWO_CORES = "C baseline", "kernel, one core", "kernel, two cores"


def baseline_speed(program: Path) -> float:
    result = json.loads(subprocess.check_output([program, "4", "400000"]))
    return result["games"] * result["mean_turns"] / result["seconds"]


def our_speed(games: int, backend: str, workers: int, edition: str = "classic") -> float:
    results = simulate(4, games, seed=1, backend=backend, workers=workers, edition=edition)
    return games * results.mean_turns / results.seconds


def peak_megabytes(games: int) -> float:
    flags = ["--players", "4", "--games", str(games), "--json"]
    command = [sys.executable, "-m", "monopoly_junior", "simulate", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        most = 0.0
        while process.poll() is None:
            with suppress(OSError, IndexError, subprocess.TimeoutExpired):
                most = machine.peak_megabytes(process.pid)
                process.communicate(timeout=0.05)
    return most


def ratio(ours: list[float], theirs: list[float]) -> str:
    ratios = sorted(our / their for our, their in zip(ours, theirs, strict=True))
    low, middle, high = (
        f"{each:.2f}" if each > 0.1 else f"1/{1 / each:.0f}"
        for each in (ratios[0], statistics.median(ratios), ratios[-1])
    )
    return f"{middle} (from {low} to {high})"


def main() -> None:
    print(machine.describe())
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder) / "baseline", Path(__file__).with_name("baseline.c")
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
        runners: dict[str, Callable[[], float]] = {
            BASELINE: partial(baseline_speed, program),
            ONE_CORE: partial(our_speed, 400_000, "compiled", 1),
            TWO_CORES: partial(our_speed, 1_000_000, "compiled", 2),
            "engine, one core": partial(our_speed, 1000, "python", 1),
            "town's kernel, one core": partial(our_speed, 600_000, "compiled", 1, "town"),
            "town's engine, one core": partial(our_speed, 1500, "python", 1, "town"),
        }
        # They take turns, so that a busy moment slows them all alike.
        rounds = [[run() for run in runners.values()] for _ in range(ROUNDS)]
    speeds = dict(zip(runners, map(list, zip(*rounds, strict=True)), strict=True))
    for name, measured in speeds.items():
        against = "" if name == BASELINE else f"  {ratio(measured, speeds[BASELINE])} of C"
        print(f"{name:23} {statistics.median(measured):13,.0f} turns a second{against}")
    print("two cores against one:", ratio(speeds[TWO_CORES], speeds[ONE_CORE]))
    print(f"a million games on all cores: {simulate(4, 1_000_000).seconds:.2f} s")
    if sys.platform == "linux":
        for games in 1_000_000, 20_000_000:
            print(f"peak memory for {games:,} games: {peak_megabytes(games):.0f} MB")


if __name__ == "__main__":
    main()
