"""More bots as a user would write them."""

from tests.lab.own_bots import Moody


class Chatty(Moody):
    def choose(self, state, rng):
        print("Let me think")
        return super().choose(state, rng)


class Wordy:
    def choose(self, state, rng):
        return "the red one"


class Absorbed:
    def choose(self, state, rng):
        """No signal handler or other thread gets a turn while this is worked out."""
        return 10**10**10
