"""Every driver in the box can be drawn and named."""

import gzip
import re
import tomllib

import pytest

from monopoly_junior.engine.bots import BOTS
from monopoly_junior.engine.players import CARS
from monopoly_junior.rooms.drivers import DRIVERS
from monopoly_junior.web.files import WEB

EVERYONE = {*DRIVERS, *(f"bot-{bot}" for bot in BOTS)}
FOLDER = WEB / "art" / "drivers"


def test_each_driver_has_a_bust_with_one_face_and_a_skin():
    busts = {path.stem: path.read_text("utf-8") for path in FOLDER.glob("driver-*.svg")}
    assert set(busts) == {f"driver-{driver}" for driver in EVERYONE}
    css = (WEB / "css" / "drivers.css").read_text("utf-8")
    assert set(re.findall(r"\.(driver-[a-z-]+) {\s+--own-skin", css)) == set(busts)
    for bust in busts.values():
        assert 'viewBox="0 0 100 100"' in bust
        assert bust.count('data-face=""') == 1


@pytest.mark.parametrize("language", ["de", "en", "es", "fr"])
def test_each_driver_has_a_name_of_its_own(language):
    path = WEB.parent / "language" / "catalogues" / language / "drivers.toml"
    names = tomllib.loads(path.read_text("utf-8"))["drivers"]
    assert set(names) == EVERYONE
    assert len(set(names.values())) == len(EVERYONE)


def test_each_car_has_one_seat():
    for car in CARS:
        drawing = (WEB / "art" / "pieces" / f"car-{car}.svg").read_text("utf-8")
        assert drawing.count('data-driver=""') == 1


def test_the_drivers_add_little_to_the_first_load():
    drawings = b"".join(path.read_bytes() for path in sorted(FOLDER.iterdir()))
    assert len(gzip.compress(drawings)) < 8000
