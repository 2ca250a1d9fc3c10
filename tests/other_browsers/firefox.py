"""The machine's own Firefox, driven by Mozilla's Marionette, which needs no other program."""

import shutil
from contextlib import contextmanager

from marionette_driver.marionette import Marionette

from tests.other_browsers.page import Page
from tests.servers import HOST_NAME, free_port

# Marionette's profile already turns off telemetry, updates and checks. No name resolves but the
# tests' own, so whatever that misses cannot leave the machine either.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.dns.localDomains": HOST_NAME,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "devtools.jsonview.enabled": False,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "ui.prefersReducedMotion": 1,
    "gfx.webrender.software": True,
}
# With its toolbars, the window will not be as narrow as a phone.
_NO_TOOLBARS = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"


def on_path():
    return shutil.which("firefox-esr") or shutil.which("firefox")


class FirefoxPage(Page):
    def __init__(self, driver):
        super().__init__()
        self.driver, self.goto, self.add_cookie = driver, driver.navigate, driver.add_cookie

    def site(self, server):
        return server.page_url

    def run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def click(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y), duration=0).click().perform()

    def drag(self, first, *rest):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*map(round, first), duration=0).pointer_down()
        for place in rest:
            mouse.pointer_move(*map(round, place), duration=0)
        mouse.pointer_up().perform()

    def type(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(keys).perform()

    def grow(self, across, down):
        window = self.driver.window_rect
        self.driver.set_window_rect(width=window["width"] + across, height=window["height"] + down)


@contextmanager
def launch(folder):
    styles = folder / "profile" / "chrome" / "userChrome.css"
    styles.parent.mkdir(parents=True)
    styles.write_text(_NO_TOOLBARS)
    driver = Marionette(
        app="fxdesktop",
        bin=on_path(),
        port=free_port(),
        headless=True,
        prefs=PREFERENCES,
        profile=str(folder / "profile"),
        workspace=str(folder),
        gecko_log=str(folder),
    )
    try:
        driver.start_session()
        yield FirefoxPage(driver)
    finally:
        driver.cleanup()
