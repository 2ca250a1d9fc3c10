"""How one server is run."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

DEFAULT_PORT = 8642
HOSTED_KEEP_DAYS = 90


@dataclass(frozen=True)
class Settings:
    database: str | None = None
    port: int | None = None
    share: bool = False
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    keep_days: int | None = None
    # Rolls the die and shuffles the deck.
    luck: Random = field(default_factory=SystemRandom)

    @property
    def idle_days(self) -> int:
        """When an idle game is deleted; 0 is never.

        A family that shares its own database through a tunnel has not asked to lose anything.
        """
        if self.keep_days is None:
            return HOSTED_KEEP_DAYS if self.public_url and self.database else 0
        return self.keep_days
