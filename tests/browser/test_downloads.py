"""What a first visit costs."""

import gzip

import pytest

from monopoly_junior.offline.site import site_files
from monopoly_junior.web import files as client

FIRST_LOAD_BYTES, SITE_BYTES = 250_000, 7_000_000
# As the browser counts it, which is with 300 bytes of headers for each file.
_TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .map((entry) => [entry.name, entry.transferSize])"""


def test_the_first_screen_is_under_its_limit_and_needs_no_ride(new_screen):
    # French has the longest catalogue.
    screen = new_screen(locale="fr-FR").open()
    screen(".home").wait_for()
    screen.page.wait_for_load_state("networkidle")
    sizes = dict(screen.page.evaluate(_TRANSFERRED))
    assert [size for url, size in sizes.items() if url.endswith("/typeface.ttf")] > [20_000]
    assert sum(sizes.values()) < FIRST_LOAD_BYTES
    assert [url for url in sizes if "/js/rides/" in url or url.endswith("/rides.json")] == []


@pytest.mark.slow
def test_the_whole_site_is_under_its_limit_from_a_host_that_compresses_text(packed_engine):
    text = (".js", ".json", ".css")
    files = site_files(packed_engine)
    sent = [gzip.compress(body) if name.endswith(text) else body for name, body in files.items()]
    assert sum(map(len, sent)) < SITE_BYTES


def test_leaving_out_comments_changes_no_code():
    sources, served = client.read("js/**/*.js"), client.read_code("js/**/*.js")
    assert sum(map(len, served.values())) < sum(map(len, sources.values()))
    for name, source in sources.items():
        in_template = False
        for written, sent in zip(source.split(b"\n"), served[name].split(b"\n"), strict=True):
            if sent != written:
                assert (sent, in_template) == (b"", False), name
                assert written.lstrip().startswith((b"//", b"/*", b"*")), name
            in_template ^= sent.count(b"`") % 2 == 1
