"""A home-made town on a device's shelf."""

import pytest

from monopoly_junior.engine.editions.model import OUR_PICTURES
from monopoly_junior.rooms.shelf.views import kit
from tests.classes import ok
from tests.shelves import SUN, ZOO, contents, own_town


def with_space(**parts):
    town = own_town()
    town["spaces"][ZOO] |= parts
    return town


def test_a_town_comes_back_from_its_file_with_its_drawing(shelf):
    town = with_space(picture=f"own:{SUN}")
    shelf.keep(town | {"pictures": contents(SUN)})
    file = ok(shelf.file())
    shelf.delete()
    opened = ok(shelf.open(file))
    assert (opened["edition"], opened["problems"]) == (town, [])
    assert (opened["board"]["ruleset"], opened["board"]["spaces"][ZOO]["price"]) == ("town", 9)
    assert shelf.sees() == {SUN}


@pytest.mark.parametrize(
    ("town", "cause"),
    [
        (with_space(colour="red"), "must keep the colour green"),
        (own_town() | {"deck": own_town()["deck"][1:]}, "is missing"),
    ],
)
def test_a_town_that_the_workshop_could_not_mend_is_refused(shelf, town, cause):
    for answer in shelf.open(town), shelf.put(town):
        assert answer.is_client_error
        assert cause in answer.text
    assert shelf.all() == []


def test_the_chooser_has_every_picture_and_each_has_a_name():
    boxed = (picture for each in kit()["rulesets"].values() for picture in each["pictures"])
    assert {*boxed, *kit()["everyday"]} == set(kit()["names"]) == set(OUR_PICTURES)
