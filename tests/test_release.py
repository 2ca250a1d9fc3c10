"""Today's package against samples from each release. New names, flags and keys may come."""

import json
import re

import pytest

from tests import public_surface

RELEASED = json.loads(public_surface.FROZEN.read_text("utf-8"))


def assert_kept(today, released):
    assert released
    assert {key: today.get(key) for key in released} == released


def test_every_public_name_is_called_as_it_was():
    today = public_surface.names()
    for name, released in [*RELEASED["names"].items(), *public_surface.promised("names").items()]:
        # A call written for the release still fits if parameters with defaults were added last.
        call = re.escape(released).removesuffix(r"\)") + r"(, \w+=[^,]+)*\)?"
        assert re.fullmatch(call, today[name]), name


def test_every_command_keeps_its_flags():
    assert_kept(public_surface.flags(), RELEASED["flags"])
    assert_kept(public_surface.flags(), public_surface.promised("flags"))


@pytest.mark.parametrize("name", RELEASED["games"])
def test_a_seed_gives_the_game_that_it_gave(name):
    today, released = public_surface.game(name), dict(RELEASED["games"][name])
    assert_kept(today["state"], released.pop("state"))
    assert_kept(today, released)


@pytest.mark.parametrize("command", RELEASED["simulations"])
def test_a_seed_gives_the_simulation_that_it_gave(command):
    today = public_surface.simulation(*command.split(" --backend "))
    assert_kept(today, RELEASED["simulations"][command])
