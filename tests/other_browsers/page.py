"""A screen in a browser that Playwright cannot drive, since it drives only its own builds.

`Page` and `Locator` answer to as much of Playwright's interface as the main scenes use.
"""

import json
from types import SimpleNamespace

from tests.screens import TABLET, TEST_PACE, Screen
from tests.servers import wait_until

_FIND = """(steps) => {
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const ways = {
    within: (found, css) => found.flatMap((element) => [...element.querySelectorAll(css)]),
    nth: (found, index) => (found.at(index) ? [found.at(index)] : []),
    visible: (found, wanted) => found.filter((element) => shown(element) === wanted),
  };
  return steps.reduce((found, [way, how]) => ways[way](found, how), [document]);
}"""
_COUNT = f"(steps) => ({_FIND})(steps).length"
_MIDDLE = f"""(steps) => {{
  const [element] = ({_FIND})(steps);
  // A board is fitted to the screen just before it is first painted.
  if (!element || element.closest(".board-view:not(.wide, .tall)")) return null;
  element.scrollIntoView({{ block: "nearest" }});
  const {{ x, y, width, height }} = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}}"""
# WebDriver's codes.
_KEYS = {"Enter": "\ue007", "Escape": "\ue00c"}
# On a busy machine, WebKit takes half a minute to start the site's Python.
PATIENCE = 120


class Locator:
    def __init__(self, page, steps=()):
        self.page, self.steps = page, steps

    def _then(self, way, how):
        return Locator(self.page, (*self.steps, (way, how)))

    def locator(self, css):
        return self._then("within", css)

    def nth(self, index):
        return self._then("nth", index)

    def filter(self, *, visible):
        return self._then("visible", visible)

    first = property(lambda self: self.nth(0))
    last = property(lambda self: self.nth(-1))

    def count(self):
        return self.page.evaluate(_COUNT, self.steps)

    def evaluate(self, script, arg=None):
        self.wait_for()
        on_first = f"([steps, arg]) => ({script})(({_FIND})(steps)[0], arg)"
        return self.page.evaluate(on_first, [self.steps, arg])

    def wait_for(self):
        wait_until(self.filter(visible=True).count, PATIENCE)

    def click(self, force=True):
        middle = self.page.wait_for_function(_MIDDLE, self.filter(visible=True).steps)
        self.page.click(*middle)

    tap = click

    def fill(self, text):
        self.click()
        self.page.type(text)


class Page:
    """A browser adds `goto`, `run`, `click`, `drag`, `type`, `add_cookie` and `grow`."""

    def __init__(self):
        self.keyboard = SimpleNamespace(press=lambda key: self.type(_KEYS[key]))
        self.touchscreen = SimpleNamespace(tap=self.click)
        self.locator = Locator(self).locator

    def evaluate(self, script, arg=None):
        value = f"const value = (\n{script.rstrip().rstrip(';')}\n);"
        called = f"typeof value === 'function' ? value({json.dumps(arg)}) : value"
        return self.run(f"{value} return {called};")

    def wait_for_function(self, script, arg=None, polling=None):
        return wait_until(lambda: self.evaluate(script, arg), PATIENCE)

    def set_viewport_size(self, size):
        def lacking():
            width, height = self.evaluate("[innerWidth, innerHeight]")
            return size["width"] - width, size["height"] - height

        if any(lacking()):
            self.grow(*lacking())
            wait_until(lambda: not any(lacking()))


class OtherScreen(Screen):
    def __init__(self, page, server, preferences=()):
        self.page, self.server, self.api = page, server, server.client()
        self.api.http.put("/api/private/preferences", json={"pace": TEST_PACE, **dict(preferences)})
        # A cookie can be given only to the site that is open.
        self._leave()
        for name, value in self.api.http.cookies.items():
            page.add_cookie({"name": name, "value": value, "path": "/", "httpOnly": True})
        self.resize(TABLET)

    def _leave(self):
        self.page.goto(f"{self.page.site(self.server)}/healthz")

    def open(self, fragment=""):
        self._leave()
        self.page.goto(f"{self.page.site(self.server)}/#{fragment}".rstrip("#"))
        return self

    def unexpected_errors(self):
        return json.loads(self.page.evaluate("sessionStorage.errors ?? '[]'"))
