"""What a worker is asked to play, and what it hands back."""

from typing import NamedTuple, Protocol

from monopoly_junior.lab.outcomes import Outcomes
from monopoly_junior.lab.tally import Tally


class Job(NamedTuple):
    """`plan` is a place in the run's plans, and `games` count from 0. `each` asks for outcomes."""

    plan: int
    games: range
    each: bool


class Batch(NamedTuple):
    """A job, done. `outcomes` is empty unless they were asked for."""

    plan: int
    games: range
    tally: Tally
    outcomes: Outcomes
    seconds: float


class Pool(Protocol):
    """Hands batches back in the order of their jobs."""

    # How many jobs it should hold, for no worker to be idle.
    depth: int

    def start(self) -> None: ...
    def submit(self, job: Job) -> None: ...
    def take(self) -> Batch: ...
    def close(self) -> None: ...
    def waiting_for(self) -> str | None:
        """In words, the user's bot that holds up the next batch, if one does."""
