"""What the machine was like during a run, without which its figures mean little."""

import os
import platform
import time
from collections.abc import Sequence
from contextlib import suppress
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


def _stat(process: int | str) -> list[str]:
    """Linux only. It is all zeros for a process that has ended."""
    with suppress(OSError):
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return ["0"] * 13


def family_of(parent: int) -> list[int]:
    running = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return [process for process in running if parent in (process, int(_stat(process)[1]))]


def cpu_seconds(processes: Sequence[int]) -> float:
    ticks = sum(int(field) for process in processes for field in _stat(process)[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")
