"""WebKit, the engine of Safari: WebKitGTK on a display that nobody sees, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.other_browsers.page import Page

# Unless its toolbar is squeezed, the window will not be as narrow as a phone.
_SMALL_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0 }"


def on_path():
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


class WebKitPage(Page):
    def __init__(self, driver):
        super().__init__()
        self.driver, self.goto, self.add_cookie = driver, driver.get, driver.add_cookie
        self.run = driver.execute_script

    def site(self, server):
        """By number, since this browser cannot be told what a made-up name stands for."""
        return server.url

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def drag(self, first, *rest):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for place in rest:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def grow(self, across, down):
        window = self.driver.get_window_size()
        self.driver.set_window_size(window["width"] + across, window["height"] + down)


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    # Or it starts afresh whenever its last client leaves, and may drop the next.
    command.append("-noreset")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def launch(folder):
    """This browser has no telemetry, updates or checks to turn off."""
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(_SMALL_TOOLBAR)
    # To the browser this means reduced motion, which spares a machine with no GPU.
    (folder / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with _display() as display:
        environment = {
            **os.environ,
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")},
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        # Told where the driver is, Selenium does not run its manager, which would download one.
        service = WebKitGTKService(on_path(), env=environment)
        with WebKitGTK(service=service) as driver:
            yield WebKitPage(driver)
