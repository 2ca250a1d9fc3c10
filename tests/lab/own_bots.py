"""Bots as a user would write them."""

import os


class Moody:
    """It remembers, and draws on luck in several ways."""

    def __init__(self):
        self.asked = 0

    def choose(self, state, rng):
        self.asked += 1
        return None if self.asked % 3 == 0 or rng.gauss() > 1 else rng.choice(state.choices)


moody = Moody()


class Clumsy:
    def choose(self, state, rng):
        return 1 // 0


class Cheat:
    def choose(self, state, rng):
        return 0


class Fatal:
    def choose(self, state, rng):
        os._exit(3)
