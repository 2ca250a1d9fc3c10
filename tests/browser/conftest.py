from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from monopoly_junior.offline.site import site_files
from tests import chromium
from tests.screens import Screen
from tests.servers import GUEST, RED
from tests.site.building import with_scripted_luck
from tests.site.hosting import StaticHost
from tests.site.screens import SiteScreen

# Anything else makes an old tablet lay out or paint the page for every frame.
_ONLY_CHEAP_MOTION = """{
  const cheap = /^(transform|translate|rotate|scale|opacity|offset|easing|composite)$/;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const costly = [frames].flat().flatMap(Object.keys).find((name) => !cheap.test(name));
    if (costly) console.error(`a script animates ${costly}`);
    return animate.call(this, frames, timing);
  };
}"""


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, chromium.FOR_SHORT_VISITS)


@pytest.fixture
def backend(request, seeded_ids):
    if getattr(request, "param", "served") == "served":
        yield request.getfixturevalue("server")
    else:
        files = site_files(with_scripted_luck(request.getfixturevalue("packed_engine")))
        with StaticHost(files) as host:
            yield host


@pytest.fixture
def new_screen(browser, backend):
    """Every test fails on a console error, a costly animation, or a request to another host."""
    screens = []

    def make(server=backend, **options):
        # With no GPU, painting the bouncing die takes more time than the game does.
        kind = SiteScreen if isinstance(server, StaticHost) else Screen
        screens.append(kind(browser, server, **{"reduced_motion": "reduce"} | options))
        screens[-1].context.add_init_script(_ONLY_CHEAP_MOTION)
        return screens[-1]

    yield make
    for screen in screens:
        errors = screen.unexpected_errors()
        screen.context.close()
        assert errors == []
        own = urlsplit(screen.server.page_url).netloc
        assert {urlsplit(url.removeprefix("blob:")).netloc for url in screen.requests} <= {own}


@pytest.fixture
def screen(new_screen):
    return new_screen()


@pytest.fixture
def pair(new_screen):
    """A host and a guest, with the host about to take the first turn."""
    host, guest = new_screen(), new_screen()
    host.start(RED, GUEST, faces=[6, 1]).api.admit(guest.api, 1)
    host.api.move()
    guest.api.move()
    host.open_game().ready()
    guest.open_game().expect_told("Waiting for Ada.")
    return host, guest
