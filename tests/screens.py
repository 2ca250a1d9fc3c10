"""A device with a browser, driven as a child or a parent would."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.servers import wait_until

TABLET, PHONE = (1024, 768), (390, 664)
SIZES = [TABLET, (768, 1024), PHONE, (844, 340), (1920, 1080)]
# Far quicker than the menu's "fast", so that a whole game takes seconds.
TEST_PACE = 0.004
# A tip goes by itself, so a tap that was meant for it could land on whatever comes next.
READY = 'main button[data-main][aria-disabled="false"]:not(.tip-card)'
_FADED_IN = """async () => {
  const brief = document.getAnimations().filter((each) =>
    each.playState === "running" && each.effect.getComputedTiming().endTime <= 1000);
  await Promise.allSettled(brief.map((each) => each.finished));
}"""
# Polled in the page: Playwright's own waiting backs off, which triples the length of a game.
_WHERE_READY = """(selector) => {
  const shown = (control) => control.checkVisibility({ visibilityProperty: true });
  const box = [...document.querySelectorAll(selector)].find(shown)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2} ${box.y + box.height / 2}`;
}"""
_SETTLED = f"""(selector) =>
  ({_WHERE_READY})(selector) || document.querySelector(".die :is(.art-waiting, .art-offline)")"""
# Voices that arrive late, one of which would send names away, and speech that never ends.
STUCK_VOICES = """
  window.spoken = [];
  window.voices = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => window.voices,
    speak: ({ text, voice }) => window.spoken.push([voice.name, text]),
    cancel() {},
  }});
"""
VOICES = [
    {"name": "remote", "lang": "en-US", "localService": False, "default": True},
    {"name": "german", "lang": "de_DE", "localService": True},
    {"name": "english", "lang": "en-GB", "localService": True},
]

expect.set_options(timeout=30_000)


def _tapped(control):
    """A page that is drawn afresh can take the control away between finding it and tapping it."""
    try:
        control.tap(force=True)
    except Error as error:
        if "not visible" in error.message or "not attached" in error.message:
            return False
        raise
    return True


class Screen:
    def __init__(self, browser, server, size=TABLET, pace=TEST_PACE, preferences=(), **options):
        self.server = server
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"viewport": viewport, "has_touch": True, "locale": "en-US"} | options
        self.context = browser.new_context(**options)
        self.errors, self.requests, self.actions = [], [], []
        # The browser itself logs each refusal and each lost connection. Some tests cause them.
        self.expects_failed_requests = False
        self.context.on("request", self._requested)
        self.context.on("page", lambda page: page.on("websocket", self._socket_opened))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error.stack)))
        self.context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        # A script that is the same device, to set scenes and to look behind the screen.
        self.api = self._same_device({"pace": pace, "music": False, **dict(preferences)})
        self.page = self.context.new_page()

    def _same_device(self, preferences):
        api, url = self.server.client(), self.server.page_url
        api.http.put("/api/private/preferences", json=preferences)
        cookies = api.http.cookies.items()
        self.context.add_cookies([{"name": n, "value": value, "url": url} for n, value in cookies])
        return api

    def _requested(self, request):
        self.requests.append(request.url)
        if request.url.endswith("/actions"):
            self.actions.append("http")

    def _socket_opened(self, socket):
        def sent(frame):
            if json.loads(frame)["type"] == "act":
                self.actions.append("socket")

        socket.on("framesent", sent)

    def unexpected_errors(self):
        failures = ("Failed to load resource", "WebSocket connection")
        excused = failures if self.expects_failed_requests else ()
        return [error for error in self.errors if not error.startswith(excused)]

    def open(self, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(f"{self.server.page_url}/#{fragment}".rstrip("#"))
        return self

    def open_game(self):
        return self.open(f"game={self.api.game}")

    def start(self, *players, faces=(), cards=(), **more):
        self.server.luck.top_cards = list(cards)
        self.server.luck.faces.extend(faces)
        self.api.start(*players, **more)
        return self

    def after(self, moves):
        for _ in range(moves):
            assert self.api.move().status_code == 200
        return self.open_game()

    def follow_game(self):
        """Points the script at the game that the page has gone to."""
        self.page.wait_for_url("**/#game=*")
        self.api.game = self.page.url.rpartition("=")[2]

    def expect_in_game(self, game):
        expect(self.page).to_have_url(f"{self.server.page_url}/#game={game}")
        self.api.game = game

    def choose(self, *names):
        for name in names:
            self.button(name).tap()

    def saving(self):
        """A context that ends once the page has saved its preferences."""
        return self.page.expect_response(lambda answer: answer.request.method == "PUT")

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def button(self, name):
        """In the top dialog, if one is open at the moment when the button is looked for."""
        return self("body, dialog[open]").last.get_by_role("button", name=name, exact=True)

    def ready(self):
        """Waits for the main control to want a tap, and gives its middle."""
        found = self.page.wait_for_function(_WHERE_READY, arg=READY, polling=5)
        return [float(number) for number in str(found).split()]

    def tap(self, control=None):
        """Taps where the control is, without waiting for its bouncing to stop."""
        if control:
            wait_until(lambda: _tapped(control))
        else:
            self.page.touchscreen.tap(*self.ready())

    def tap_until(self, selector):
        while self.ready() and not self(selector).count():
            self.tap()

    def take_turn(self):
        """Taps until the next turn has begun."""
        self.ready()
        self("[role=log] p").evaluate_all("all => all.map((line) => line.dataset.old = true)")
        began = self("[role=log] p:not([data-old])", has_text="'s turn!")
        for _ in range(1000):
            if began.count():
                return
            self.tap_if_asked()
            self.page.wait_for_function(_SETTLED, arg=READY, polling=5)
        raise AssertionError("the turn did not end")

    def tap_if_asked(self):
        """Waits until this screen wants a tap, which it gets, or is waiting for another."""
        self.page.wait_for_function(_SETTLED, arg=READY, polling=5)
        if (middle := self.page.evaluate(_WHERE_READY, READY)) and not self.ended():
            self.page.touchscreen.tap(*map(float, middle.split()))

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        frame = "new Promise(requestAnimationFrame)"
        self.page.evaluate(f"async () => {{ await {frame}; await {frame}; }}")

    def ended(self):
        return self(".ending").count() > 0

    def play_to_the_end(self, press=None):
        for _ in range(2000):
            self.ready()
            if self.ended():
                return
            (press or self.tap)()
        raise AssertionError("the game did not end")

    def press_enter(self):
        self.page.keyboard.press("Enter")

    def version(self):
        return self.api.get().json()["version"]

    def state(self):
        return self.api.get().json()["state"]

    def expect_in_step(self):
        expect(self(".cash")).to_have_text([f"${cash}" for cash in self.state()["cash"]])

    def expect_told(self, line):
        expect(self("[role=log]")).to_contain_text(line)

    def expect_accessible(self):
        # Whatever is still fading in has too little contrast.
        self.page.evaluate(_FADED_IN)
        found = Axe().run(self.page, options={"resultTypes": ["violations"]})
        assert found.violations_count == 0, found.generate_report()
