"""What the machine was like during a run, without which its figures mean little."""

import os
import platform
import time
from collections.abc import Sequence
from pathlib import Path


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def spread(seconds: Sequence[float]) -> str:
    shares = {"median": 0.5, "p99": 0.99, "worst": 1}
    return ", ".join(f"{name} {percentile(seconds, s) * 1000:.2f} ms" for name, s in shares.items())


def fsync_times(folder: Path) -> list[float]:
    times = []
    with (folder / "fsync").open("wb", buffering=0) as file:
        for _ in range(200):
            file.write(bytes(4096))
            began = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    return times


def describe(folder: Path | None = None) -> str:
    cores = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    disk = f"; fsync {spread(fsync_times(folder))}" if folder else ""
    return f"machine: {cores}; load {os.getloadavg()[0]:.2f}{disk}"


def peak_megabytes(process: int) -> float:
    """Linux only."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def cpu_seconds(process: int) -> float:
    """Linux only."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
