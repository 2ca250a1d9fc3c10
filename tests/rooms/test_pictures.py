"""Who may fetch a child's photo, and when it is gone, on every Store."""

import json
import time

import pytest

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.pictures import picture_from_json
from monopoly_junior.rooms.commands import hosting, joining, looking, play, tidying
from monopoly_junior.rooms.commands.basis import World
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.profiles import OUTLIVE_GAMES_SECONDS
from monopoly_junior.rooms.shelf import holding, parks
from monopoly_junior.rooms.shelf.model import content_of
from tests.rooms.caller import Caller, plan
from tests.shelves import GRANDMA, MOON, OTHER_PARK, PARK, PICTURES, SUN, contents, park_with

DIGESTS = {id: content_of(picture_from_json(each)).digest for id, each in PICTURES.items()}
DAY = 86400


class Family(Caller):
    def make(self, device, *ids, id=PARK, revision=None, sent=None):
        parcel = parks.parcel_from_json(
            id, park_with(*ids), contents(*ids) if sent is None else sent
        )
        return self(parks.save, device, revision, parcel)

    def plan(self, *ids):
        return plan(HOST, None)._replace(edition=reader.from_data(park_with(*ids), contents=False))

    def play(self, device, *ids):
        return self(play.start, device, self.plan(*ids)).id

    def sees(self, device):
        given = [id for id in PICTURES if not self.refusal(holding.look_at_picture, device, id)]
        return {
            id
            for id in given
            if json.loads(self(holding.look_at_picture, device, id)) == PICTURES[id]
        }

    def stored(self):
        with self.store.transaction():
            found = self.store.picture_texts([*DIGESTS.values()])
        return {id for id in PICTURES if DIGESTS[id] in found}

    def sweep(self, cutoff):
        for game in self(tidying.idle_games, cutoff):
            self(tidying.delete_if_idle, game, cutoff)
        for household in self(parks.idle_shelves, cutoff):
            while self(parks.delete_one_if_idle, household, cutoff):
                pass
        self(tidying.forget_idle, cutoff)


@pytest.fixture
def family(store):
    return Family(store)


def test_a_guest_sees_the_pictures_of_her_games_until_she_is_removed(family):
    family.make("mum", SUN, GRANDMA, MOON)
    family.play("mum", MOON)
    game = family.play("mum", SUN, GRANDMA)
    code = family(joining.invite, game, "mum")
    family(joining.knock, code, "ben", 1)
    assert (family.sees("ben"), family.sees("stranger")) == (set(), set())
    number = family.admit(game, "mum", "ben", 1)
    assert family.sees("ben") == {SUN, GRANDMA}
    family(joining.remove, game, "mum", number)
    assert family.sees("ben") == set()
    # Let into another game, she does not get the old one's back.
    family.admit(family.play("mum", SUN), "mum", "ben", 1)
    assert family.sees("ben") == {SUN}


def test_naming_a_picture_does_not_make_it_hers(family):
    family.make("mum", GRANDMA)
    family.admit(game := family.play("mum", GRANDMA), "mum", "ben", 1)
    family.make("ben", SUN, id=OTHER_PARK)
    assert family.make("ben", GRANDMA, sent={}) == (None, (GRANDMA,))
    assert family.refusal(play.start, "ben", family.plan(GRANDMA)) == "no_picture"
    # Nor does what she sends under that name change what anyone else sees.
    family.make("ben", GRANDMA, sent={GRANDMA: PICTURES[MOON]})
    assert family.sees("mum") == {GRANDMA}
    family(joining.remove, game, "mum", 1)
    assert json.loads(family(holding.look_at_picture, "ben", GRANDMA)) == PICTURES[MOON]


def test_a_game_and_the_next_keep_their_pictures_when_the_park_goes(family):
    family.make("mum", SUN, GRANDMA)
    first = family.play("mum", GRANDMA)
    family.admit(first, "mum", "ben", 1)
    family.make("mum", MOON, revision=1)
    assert family.stored() == {GRANDMA, MOON}
    family(parks.delete, "mum", PARK)
    family.close(first, "mum")
    second = family(play.again, first, "ben", None)
    family(tidying.delete, first, "mum")
    assert family.sees("mum") == family.sees("ben") == family.stored() == {GRANDMA}
    family(tidying.delete, second, "mum")
    assert family.stored() == set()


def test_one_familys_deleting_takes_nothing_from_another(family):
    for device in "mum", "gran":
        family.make(device, GRANDMA)
    family(parks.delete, "mum", PARK)
    assert (family.sees("mum"), family.sees("gran")) == (set(), {GRANDMA})


def test_a_restored_host_has_both_shelves_and_the_lost_device_neither(family):
    family.make("lost", SUN)
    game = family.play("lost", SUN)
    family.make("new", GRANDMA, MOON)
    meanwhile = family.play("new", MOON)
    family.make("new", GRANDMA, revision=1)
    family(hosting.restore_host, family(hosting.new_host_link, game), "new")
    shelf = family(parks.look_at_all, "new")
    assert [json.loads(park.edition) for park in shelf] == [park_with(GRANDMA), park_with(SUN)]
    assert (family.sees("new"), family.sees("lost")) == ({*PICTURES}, set())
    for park in shelf:
        family(parks.delete, "new", park.id)
    for each in game, meanwhile:
        family(tidying.delete, each, "new")
    assert family.stored() == set()


def test_a_shelf_outlasts_the_games_by_a_year_from_its_last_visit(family):
    family(looking.save_preferences, "mum", '{"language":"de"}')
    family.make("mum", SUN, GRANDMA)
    family.play("mum", GRANDMA)
    family.make("mum", SUN, revision=1)
    family.make("gran", MOON)
    now = time.time()
    family.sweep(now + OUTLIVE_GAMES_SECONDS - DAY)
    assert (family.stored(), family(looking.load_preferences, "mum")) == (
        {SUN, MOON},
        '{"language":"de"}',
    )
    family(lambda world: parks.renew(World(world.store, world.luck, now + 9 * DAY), "gran"))
    family.sweep(now + OUTLIVE_GAMES_SECONDS + DAY)
    assert (family.stored(), family(looking.load_preferences, "mum")) == ({MOON}, "{}")
    with family.store.transaction():
        assert family.store.household_hosted_by("mum") is None
