"""What a release stored opens whole in every later one."""

import pytest

from monopoly_junior import Player
from monopoly_junior.rooms.room import Exercise
from monopoly_junior.storage.migration import REVISIONS
from monopoly_junior.storage.opening import locate, open_store
from tests.classes import CLASSES, Tablet, ok
from tests.servers import Server, refusal, sql
from tests.shelves import PICTURES, Shelf
from tests.storage import samples

# write_sample.py tells the story that these hold.
# No release stopped at 0004.
FAMILIES = [f"{revision}-families" for revision in REVISIONS if revision != "0004"]


@pytest.mark.store
def test_the_first_sample_opens_whole(database):
    samples.restore("0001", database)
    store = open_store(locate(database))
    with store.transaction():
        room = store.room("c7408272a78bb7dd")
        household = store.household_with_code("R6P7C6M2")
        assert store.preferences(household.host) == '{"language":"de","speech":false}'
    store.database.close()
    people = Player("red", "Zoë 李"), Player("blue", "Ben"), Player("green", bot="sharp")
    assert (room.players, room.version, room.history.notes) == (people, 13, {0: (5,)})
    assert (room.table.cash, room.practice) == ((29, 31, 23), {Exercise("pay", 0, 0, "helped")})
    seats = [(seat.level, seat.person) for seat in room.seating.seats]
    assert seats == [("pay", 0), ("watch", household.guests[0].number), ("watch", None)]
    assert (room.seating.banker, room.plans.minutes, household.latest) == (1, 20, room.id)


class Families:
    def __init__(self, server, name):
        self.server, self.facts = server, samples.facts(name)
        self.ids = {title: game["id"] for title, game in self.facts["games"].items()}
        cookies = self.facts["cookies"].items()
        self.devices = {who: server.client(cookies={samples.COOKIE: c}) for who, c in cookies}

    def at(self, who, title):
        self.devices[who].game = self.ids[title]
        return self.devices[who]

    def post(self, who, route, **body):
        return self.devices[who].http.post(f"/api/private/{route}", json=body).json()

    def games_answer_as_they_did(self):
        for title, game in self.facts["games"].items():
            # The release still showed a removed guest the games from before their removal.
            readers = {*game["readers"]} - {"removed"}
            for who, client in self.devices.items():
                if who in readers:
                    now = samples.public_answers(client, game["id"])
                    assert samples.without_later_keys(now, game["public"]) == game["public"], title
                else:
                    assert refusal(self.at(who, title).get()) == (404, "no_game")
            now = samples.private_answers(self.at(min(readers), title), game["id"])
            assert samples.with_keys_of(game["private"], now) == game["private"]
        for who, client in self.devices.items():
            games = self.facts["games"].values()
            theirs = {game["id"] for game in games if who in game["readers"] and who != "removed"}
            assert {game["id"] for game in client.http.get("/api/private/games").json()} == theirs

    def settings_are_there(self):
        for who, language in ("mum", "de"), ("ben", "fr"), ("knocker", "es"):
            chosen = {"language": language, "speech": False, "names": ["Zoë 李"]}
            assert self.devices[who].http.get("/api/private/preferences").json() == chosen
        people = self.at("mum", "unfinished").people()
        assert (people["banker"], people["minutes"], people["chosen_notes"]) == (0, 20, 1)
        assert [seat["level"] for seat in people["seats"]] == ["pay", "watch", "watch"]
        scene = self.at("pupil", "own park").private("GET", "/scene").json()
        assert scene["board"]["spaces"][2]["name"] == "Józefina's swings"
        seat = scene["people"]["seats"][1]
        assert (seat["cover"], seat["own"], bool(scene["people"]["last_round"])) == (
            "bot",
            True,
            True,
        )
        people = self.at("ben", "lobby").people()
        seats = [(seat["mine"], seat["open"]) for seat in people["seats"]]
        assert (people["own_die"], seats) == (True, [(False, False), (True, False), (False, True)])
        assert [seat["mine"] for seat in self.at("mum", "first").people()["seats"]] == [1, 0, 1]

    def profiles_are_there(self):
        """Before revision 0003 there were none, and each car has its usual driver."""
        none = [[], ["puffs", "braids", "cap"], [{"profile": None, "earned": [], "all": []}] * 3]
        found = samples.children_of(self.devices["mum"], self.ids["unfinished"])
        then = self.facts.get("children", none)
        assert samples.with_keys_of(then, found) == then

    def old_codes_lead_to_the_latest_game(self):
        latest = {"mum": self.ids["unfinished"], "teacher": self.ids["lobby"]}
        for code, host in self.facts["codes"].items():
            assert self.post("ben", "doorstep", code=code)["game"] == latest[host]
            assert self.post("removed", "doorstep", code=code)["game"] is None

    def the_game_plays_on_across_two_devices(self):
        persons = self.at("mum", "unfinished"), self.at("ben", "unfinished")
        watcher, movers = self.at("watcher", "unfinished"), set()
        for _ in range(6):
            movers.add(seat := watcher.get().json()["state"]["to_move"])
            for other in watcher, persons[1 - seat]:
                assert refusal(other.move()) == (403, "not_your_seat")
            assert persons[seat].move().status_code == 200
        assert movers == {0, 1}

    def the_knock_can_be_answered_and_the_removed_must_knock(self):
        mum, code = self.at("mum", "unfinished"), next(iter(self.facts["codes"]))
        [knock] = [guest for guest in mum.people()["guests"] if guest["knocking"]]
        mum.private("POST", "/welcome", guest=knock["number"], seat=1, welcome=True)
        assert self.at("knocker", "unfinished").people()["seats"][1]["mine"]
        assert self.post("removed", "knock", code=code, seat=None)["game"] is None

    def the_host_link_works(self):
        later = "link_expires = link_expires + 9e9, revision = revision + 1"
        sql(self.server.database, f"UPDATE households SET {later}")
        assert self.post("pupil", "restore", code=self.facts["host_link"]) == self.ids["first"]
        assert self.at("pupil", "abandoned").people()["host"]

    def the_class_is_there_and_can_be_deleted(self):
        if not (was := self.facts.get("class")):
            return
        http, url = self.server.client().http, f"{CLASSES}/{was['view']['id']}"
        ok(http.post(f"{CLASSES}/restore", json={"key": was["key"]}))
        view, pupils = ok(http.get(url)), ok(http.get(f"{url}/export"))["pupils"]
        then = [was["view"]["lesson"], was["pupils"]]
        assert samples.with_keys_of(then, [view["lesson"], pupils]) == then
        tablet = Tablet(self.server.client(cookies={samples.COOKIE: was["tablet"]}), view["code"])
        tablet.play()
        assert tablet.names() == ["Zoë 李", "Sam"]
        ok(tablet.client.move())
        ok(http.delete(url))

    def the_shelf_is_there_and_can_be_deleted(self):
        if not (was := self.facts.get("shelf")):
            return
        shelf = Shelf(self.server.client(cookies={samples.COOKIE: was["cookie"]}))
        assert (ok(shelf.file()), shelf.sees()) == (was["file"], {*PICTURES})
        shelf.delete()
        ok(shelf.http.delete(f"{CLASSES}/{was['class']}"))
        ok(shelf.http.delete(f"/api/private/games/{was['game']}"))

    def deleting_the_games_leaves_no_rows(self):
        for client in self.devices.values():
            for game in client.http.get("/api/private/games").json():
                client.http.delete(f"/api/private/games/{game['id']}")
        left = {
            name for name, table in samples.contents(self.server.database).items() if table["rows"]
        }
        profiles = {"profiles", "deleted_profiles"} if "children" in self.facts else set()
        assert left == {
            "alembic_version",
            "households",
            "guests",
            "codes",
            "preferences",
            *profiles,
        }


@pytest.mark.store
@pytest.mark.parametrize("name", FAMILIES)
def test_families_find_everything_as_they_left_it(name, database):
    samples.restore(name, database)
    with Server(database) as server:
        families = Families(server, name)
        families.games_answer_as_they_did()
        families.settings_are_there()
        families.profiles_are_there()
        families.old_codes_lead_to_the_latest_game()
        families.the_game_plays_on_across_two_devices()
        families.the_knock_can_be_answered_and_the_removed_must_knock()
        families.the_host_link_works()
        families.the_class_is_there_and_can_be_deleted()
        families.the_shelf_is_there_and_can_be_deleted()
        families.deleting_the_games_leaves_no_rows()


def test_a_guest_whom_the_release_may_have_removed_must_knock_once_more(database):
    samples.restore("0001-families", database)
    with Server(database) as server:
        families = Families(server, "0001-families")
        mum, friend = families.at("mum", "abandoned"), families.at("old friend", "abandoned")
        code = next(iter(families.facts["codes"]))
        assert friend.knock(code, None).json()["game"] is None
        for title in "unfinished", "abandoned":
            families.at("mum", title).act({"close": True})
        assert refusal(friend.private("POST", "/again")) == (403, "must_knock")
        friend.game = mum.private("POST", "/again").json()["id"]
        assert refusal(friend.get()) == (404, "no_game")


def test_only_the_guests_of_the_newest_game_come_in_with_no_knock(database):
    """In the release a guest could reach a game with no code by an old link, and be removed."""
    samples.restore("0001-families", database)
    facts = samples.facts("0001-families")
    newest = facts["games"]["unfinished"]["id"]
    sql(database, f"UPDATE games SET code = NULL WHERE id = '{newest}'")
    sql(database, f"DELETE FROM members WHERE game = '{newest}' AND number > 0")
    with Server(database) as server:
        families = Families(server, "0001-families")
        old_codes = [code for code, host in facts["codes"].items() if host == "mum"]
        guests = [families.devices[who] for who in ("ben", "old friend")]
        answers = [guest.knock(code, None).json() for code in old_codes for guest in guests]
        assert {answer["game"] for answer in answers if "game" in answer} == {None}
