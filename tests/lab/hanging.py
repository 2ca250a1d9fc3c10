"""A bot that hangs, at the place and in the way that the variable HANG names."""

import itertools
import os
import subprocess
import time
from contextlib import suppress

PLACE, WAY = os.environ["HANG"].split()
# Python acts on a Ctrl-C that comes just before a sleep only after it, and the test sends one.
_FIRST_NAP = iter([1])


def tell():
    os.write(2, b"hanging\n")


def spin():
    tell()
    while True:
        pass


def sleep():
    tell()
    time.sleep(next(_FIRST_NAP, 0))
    time.sleep(600)


def shrug():
    """Takes Ctrl-C as a reason to go on with the game."""
    with suppress(BaseException):
        sleep()


def swallow():
    while True:
        try:
            while True:
                try:
                    sleep()
                except BaseException:
                    continue
        except BaseException:
            continue


def blame():
    try:
        sleep()
    except BaseException:
        raise RuntimeError("something went wrong") from None


def compiled():
    """Python handles no signal until this returns."""
    tell()
    sum(itertools.repeat(0))


def program():
    """Waits for a program of its own, which it ends if it is given the chance."""
    with subprocess.Popen(["sleep", "600"]) as process:
        try:
            sleep()
        finally:
            process.kill()


def abandon():
    """As if Ctrl-C came before `subprocess.run` had hold of its program."""
    os.posix_spawnp("sleep", ["sleep", "600"], os.environ)
    sleep()


def cling():
    """Is told to stop where Python drops exceptions, and so has to be killed."""

    class Last:
        def __del__(self):
            abandon()

    Last()
    time.sleep(600)


def mutter():
    print("last words")
    compiled()


def hang_if(place):
    if place == PLACE:
        globals()[WAY]()


class Bot:
    def __init__(self):
        hang_if("constructor")

    def choose(self, state, rng):
        # Rare enough that, with seed 1, some games come first.
        if rng.random() < 0.01:
            hang_if("choose")
        return state.choices[0]


hang_if("import")
