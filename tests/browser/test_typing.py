"""A slow answer takes no field from someone who has begun to type in it."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.scenes.album import CHILDREN
from tests.scenes.teacher import make_class, open_class
from tests.servers import wait_until

pytestmark = pytest.mark.slow


@contextmanager
def held_back(screen, method, address):
    """The first such request gets through only when the block ends."""
    held = []

    def hold(route):
        if route.request.method == method and not held:
            held.append(route)
        else:
            route.continue_()

    screen.page.route(address, hold)
    yield
    # Playwright hears of a request only while it is being asked something.
    wait_until(lambda: screen.page.evaluate("true") and held)
    held[0].continue_()


def begin_name(screen, field):
    field.fill("")
    screen.page.keyboard.type("Mary")


def end_name(screen):
    screen.page.keyboard.type(" Jo")
    expect(screen("input:focus")).to_have_value("Mary Jo")


def test_on_the_first_screen_as_it_is_drawn_afresh(screen):
    screen.open().choose("For grown-ups")
    screen(".home").evaluate("(home) => home.classList.add('old')")
    with held_back(screen, "GET", "**/private/games"):
        screen.choose("Close")
        begin_name(screen, screen.page.get_by_label("Red: name"))
    screen(".home:not(.old)").wait_for()
    end_name(screen)


def test_among_the_players_as_one_is_deleted(screen):
    screen.start(*CHILDREN[:2]).open().choose("For grown-ups", "Players")
    with held_back(screen, "DELETE", "**/profiles/*"):
        screen.choose("Delete Ada", "Delete")
        begin_name(screen, screen(".profiles").get_by_label("Ben: name"))
    expect(screen(".profiles li")).to_have_count(1)
    end_name(screen)


def test_among_the_pupils_as_one_is_deleted(screen):
    open_class(screen, make_class(screen, ["Ada", "Ben"]), "/pupils")
    with held_back(screen, "DELETE", "**/pupils/*"):
        screen.choose("More for Ada", "Delete this child", "Delete")
        begin_name(screen, screen.page.get_by_label("Ben: name"))
    expect(screen(".pupil-rows li")).to_have_count(1)
    end_name(screen)
