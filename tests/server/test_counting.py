from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from monopoly_junior import Game
from tests.servers import BLUE, GUEST, RED, ROBOT, Server, refusal
from tests.strategies import house_rules

LEVELS = ["watch", "count", "pay", "change"]


@pytest.fixture
def bought(server, host):
    """Ada has made payment 0: $2 for the Puppet Show. Ben, a guest, is to move."""
    guest = server.client()
    server.luck.faces.extend([6, 1, 6])
    host.start(RED, GUEST)
    host.admit(guest, 1)
    for device in host, guest, host:
        device.move()
    return guest


def report(device, notes, skill="pay", step=0, seat=0, helped=False):
    exercise = {"skill": skill, "step": step, "seat": seat, "helped": helped, "notes": notes}
    return device.private("POST", "/practice", **exercise)


def handover(device, payment=0):
    found = device.private("GET", f"/payments/{payment}").json()
    return found["given"], found["change"]


@pytest.mark.store
def test_the_chosen_notes_leave_the_wallet_for_everyone_for_good(database, host, bought):
    report(host, [1, 5])
    assert handover(bought) == ([5, 1], [4])
    host.act({"close": True})
    with Server(database) as restarted:
        again = restarted.client(cookies=host.http.cookies)
        again.game = host.game
        wallet = again.private("GET", "/wallets?payments=1").json()["seats"][0]
        record = again.get("/record").json()
    assert wallet == [4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1]
    assert record["notes"] == {"0": [5, 1]}
    assert list(Game.from_record(record).notes(0)) == wallet


@pytest.mark.parametrize("notes", [[1], [5, 5], [7], [], [-1, 3]])
@pytest.mark.store
def test_impossible_notes_fall_back_to_automatic_ones(host, bought, notes):
    assert report(host, notes).status_code == 200
    assert handover(host) == ([2], [])


@pytest.mark.store
def test_only_the_first_report_counts_and_none_makes_a_roll_stale(host, bought):
    version = host.get().json()["version"]
    report(host, [3], helped=True)
    report(host, [4])
    report(host, None, skill="hop", step=version)
    assert handover(host) == ([3], [1])
    assert bought.act({"roll": None}, version).status_code == 200
    assert host.private("GET", "/summary").json()["practice"] == [
        {"seat": 0, "skill": "hop", "done": 1, "alone": 1, "helped": 0},
        {"seat": 0, "skill": "pay", "done": 1, "alone": 0, "helped": 1},
    ]


@pytest.mark.store
def test_nobody_pays_from_anothers_wallet(host, bought):
    for seat in 0, 1:
        assert refusal(report(bought, [5], seat=seat)) == (403, "not_your_seat")
    assert refusal(report(host, [5], step=1)) == (404, "not_found")


@pytest.mark.store
@pytest.mark.parametrize(("notes", "given"), [([3], [2]), ([1, 1], [1, 1])])
def test_only_the_banker_counts_out_go_money_and_only_exactly(server, host, notes, given):
    server.luck.top_cards = ["go-to:0"]
    server.luck.faces.extend([6, 1, 1])
    host.start(banker=1)
    for _ in range(3):
        host.move()
    assert refusal(report(host, [1, 1], "bank", seat=0)) == (403, "not_your_seat")
    report(host, notes, "bank", seat=1)
    assert handover(host) == (given, [])


@pytest.mark.store
def test_a_level_is_set_by_the_holder_or_the_host_and_the_banker_by_the_host(host, bought):
    assert bought.private("POST", "/level", seat=1, level="pay").status_code == 200
    assert refusal(bought.private("POST", "/level", seat=0, level="pay"))[0] == 403
    assert refusal(bought.private("POST", "/banker", seat=1)) == (403, "host_only")
    assert [seat["level"] for seat in host.people()["seats"]] == ["watch", "pay"]
    host.private("POST", "/level", seat=1, level="count")
    host.private("POST", "/banker", seat=1)
    assert (bought.people()["seats"][1]["level"], bought.people()["banker"]) == ("count", 1)


@pytest.mark.parametrize("opening", [[6, 1], [1, 6]])
@pytest.mark.store
def test_the_last_round_is_played_to_its_end_even_if_it_had_only_just_begun(server, host, opening):
    server.luck.faces.extend(opening)
    host.start(RED, ROBOT)
    while host.move().json()["state"]["turns"] < 3:
        pass
    shown = host.private("GET", "/scene").json()["round"]
    host.private("POST", "/last-round")
    assert (host.people()["last_round"], host.get().json()["status"]) == (shown, "playing")
    while not (state := host.get().json()["state"])["over"]:
        host.move()
    assert state["turns"] == 2 * shown


@pytest.mark.slow
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(house_rules(2), st.integers(0, 2**32))
def test_no_level_and_no_choice_of_notes_alters_an_outcome(server, host, rules, seed):
    rng = Random(seed)

    def count_anyhow(paid):
        host.private("POST", "/level", seat=rng.randrange(2), level=rng.choice(LEVELS))
        step = paid["screen"]["payment"]
        wallet = host.private("GET", f"/payments/{step}").json()["wallet"] or [1, 1, 2]
        seat = paid["payer"] if paid["payer"] in (0, 1) else 0
        report(host, rng.sample(wallet, min(len(wallet), rng.randint(1, 4))), step=step, seat=seat)

    def play(counting):
        server.luck.seed(seed)
        game = host.start(RED, BLUE, rules=rules, banker=0)
        while game["version"] < 25 and game["status"] != "over":
            game = host.move().json()
            for event in game["events"] if counting else ():
                if event["type"] == "paid":
                    count_anyhow(event)
        wallets = host.private("GET", "/wallets?payments=999").json()["seats"]
        assert [*map(sum, wallets)] == game["state"]["cash"]
        return game["state"], [e | {"screen": None} for e in host.get("/events").json()["events"]]

    assert play(counting=True) == play(counting=False)
