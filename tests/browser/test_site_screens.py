"""The screens that only the site has, checked as the scenes of the served game are."""

import threading

import pytest

from tests import layout
from tests.scenes import press


def starting_up(screen, site):
    network_is_back = threading.Event()

    def spoil(name, content):
        broken = name.endswith("python.bin") and not network_is_back.is_set()
        return content[: len(content) // 2] if broken else content

    site.spoil = spoil
    screen.open()(".home").wait_for()
    yield "home"
    press(screen, "play")
    screen(".starting-up .track").wait_for()
    yield "starting-up"
    network_is_back.set()


def unsaved(screen, site):
    block = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };'
    screen.context.add_init_script(f"{block} delete Navigator.prototype.serviceWorker")
    screen.open()(".unsaved").wait_for()
    yield "unsaved"


def too_old(screen, site):
    screen.context.add_init_script("delete window.DecompressionStream")
    screen.open()(".sorry:visible").wait_for()
    yield "too-old"


@pytest.mark.slow
@pytest.mark.parametrize("scene", [starting_up, unsaved, too_old])
@pytest.mark.parametrize(("locale", "font"), [("de-DE", 16), ("fr-FR", 32)])
def test_it_fits_down_to_a_small_phone(new_screen, site, scene, locale, font):
    screen = new_screen(site, locale=locale)
    screen.expects_failed_requests = True
    layout.set_font(screen, font)
    layout.expect_none(layout.sweep(screen, lambda screen: scene(screen, site)))
