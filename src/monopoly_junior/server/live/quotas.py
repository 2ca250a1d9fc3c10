"""How much one address may ask of one process. docs/protocol.md lists these.

One address may be a school, whose 300 tablets all begin at the same bell.
"""

import ipaddress
import time
from collections import Counter
from collections.abc import Hashable

from monopoly_junior.rooms.refusal import Refusal

MAX_BODY_BYTES = 128_000
MAX_MESSAGE_BYTES = 256
MESSAGES_PER_SECOND = 20
SOCKETS_PER_ADDRESS = 1000
SOCKETS_PER_GAME = 100
SOCKETS_IN_ALL = 16_000


class Allowance:
    """So many in each period. Counts are dropped together, so they cannot pile up."""

    def __init__(self, most: int, seconds: float, refusal: str = "too_many_requests") -> None:
        self.most, self.seconds, self.refusal = most, seconds, refusal
        self._spent: Counter[Hashable] = Counter()
        self._began = time.monotonic()

    def check(self, who: Hashable) -> None:
        if time.monotonic() - self._began >= self.seconds:
            self._spent.clear()
            self._began = time.monotonic()
        if self._spent[who] >= self.most:
            raise Refusal(self.refusal)

    def spend(self, who: Hashable, amount: int = 1) -> None:
        self.check(who)
        self._spent[who] += amount

    def refund(self, who: Hashable) -> None:
        self._spent[who] = max(0, self._spent[who] - 1)


class OpenScreens:
    """Counts them for each game, for each address, and in all."""

    def __init__(self) -> None:
        self._open: Counter[str] = Counter()

    def add(self, game: str, address: str) -> bool:
        """Says whether there was room. If so, `remove` must follow."""
        keys, limits = _keys(game, address), (SOCKETS_PER_GAME, SOCKETS_PER_ADDRESS, SOCKETS_IN_ALL)
        if any(self._open[key] >= most for key, most in zip(keys, limits, strict=True)):
            return False
        self._open.update(keys)
        return True

    def remove(self, game: str, address: str) -> None:
        for key in _keys(game, address):
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


def _keys(game: str, address: str) -> tuple[str, str, str]:
    return f"game {game}", f"address {address}", "all"


class Quotas:
    def __init__(self) -> None:
        self.games = Allowance(1500, 600, "too_many_games")
        self.guesses = Allowance(1000, 600, "too_many_guesses")
        self.keys = Allowance(100, 600, "too_many_guesses")
        self.classes = Allowance(60, 600)
        self.knocks = Allowance(1500, 600)
        self.chores = Allowance(15_000, 600)
        self.edits = Allowance(60_000, 600)
        self.files = Allowance(600, 600)
        self.trials = Allowance(6000, 600)
        self.honks = Allowance(3, 6)
        self.screens = OpenScreens()
        self.long_answers = OpenScreens()


def network_of(address: str) -> str:
    """One home has a whole /64 of IPv6 addresses, which must count as one."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
