from pathlib import Path

import pytest

from monopoly_junior.server.http import assets
from tests.other_browsers import firefox, webkit
from tests.other_browsers.page import OtherScreen
from tests.scenes import with_long_names
from tests.servers import require

BROWSERS = {"Firefox": firefox, "WebKit": webkit}


@pytest.fixture(scope="package", params=BROWSERS)
def page(request, tmp_path_factory):
    browser = BROWSERS[request.param]
    require(browser.on_path(), request.param)
    with browser.launch(tmp_path_factory.mktemp(request.param)) as page:
        yield page


@pytest.fixture
def witness(monkeypatch):
    """Neither driver tells of a script's errors, so the page is served with one that does."""
    script = f'<script src="/static/{assets.build()}/witness.js"></script>'
    html = assets.page().replace("<title>", f"{script}<title>")
    source = Path(__file__).with_name("witness.js").read_bytes()
    monkeypatch.setitem(assets.files(), "witness.js", source)
    monkeypatch.setattr(assets, "page", lambda: html)


@pytest.fixture
def screen(page, witness, server, seeded_ids):
    yield with_long_names(OtherScreen(page, server, preferences={"language": "de"}))
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
