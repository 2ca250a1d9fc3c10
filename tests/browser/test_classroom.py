import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.servers import RED, ROBOT, Server, wait_until

pytestmark = pytest.mark.one_screen

# In German, with 20 minutes.
RELEASED = json.loads((Path(__file__).parents[1] / "formats/class-link-1.json").read_bytes())


def test_a_class_link_sets_up_another_tablet(screen, new_screen):
    screen.open().page.get_by_label("Red: name").fill("Zoë 李")
    for name in "Red: counting level Watch", "Pay", "Close", "For grown-ups":
        screen.button(name).tap()
    screen.page.get_by_label("Nobody's booth is ever taken away.").check()
    screen.page.get_by_label("Language").select_option("de")
    for name in "Für Erwachsene", "Für eine Klasse":
        screen.page.get_by_role("button", name=name).tap()
    if isinstance(screen.server, Server):
        screen.page.get_by_role("button", name="Nur ein Link").tap()
    before = screen(".address").input_value()
    screen.page.get_by_label("Die Tablets lesen").uncheck()
    expect(screen(".address")).not_to_have_value(before)
    before = screen(".address").input_value()
    screen.page.get_by_label("Minuten").fill("20")
    expect(screen(".address")).not_to_have_value(before)

    tablet = new_screen()
    tablet.page.goto(screen(".address").input_value())
    tablet.tap(tablet.button("Spielen"))
    tablet.follow_game()
    expect(tablet(".cash").first).to_have_text("31\xa0€")
    scene = tablet.api.private("GET", "/scene").json()
    assert (scene["players"][0]["name"], scene["rules"]) == ("Zoë 李", {"safe_booths": True})
    assert (scene["people"]["seats"][0]["level"], scene["people"]["minutes"]) == ("pay", 20)
    assert tablet.api.http.get("/api/private/preferences").json()["speech"] is False

    screen.open().tap(screen.button("Spielen"))
    screen.follow_game()
    assert screen.api.people()["minutes"] is None


@pytest.mark.slow
def test_a_lessons_game_comes_before_an_old_one_and_its_limit_shows_until_it_is_over(screen):
    def play(name):
        screen.button(name).tap()
        screen.follow_game()
        screen(".table").wait_for()
        return screen.api.people()["minutes"]

    def go_home_after(time):
        screen.page.go_back()
        screen(".home").wait_for()
        screen.page.clock.fast_forward(time)

    screen.page.clock.install()
    screen.start().open(f"class={RELEASED['link']}")
    expect(screen.button("Spielen")).to_be_focused()
    expect(screen(".lesson-time")).to_contain_text("20 Min.")
    assert play("Spielen") == 20
    go_home_after("12:00")
    expect(screen.button("Weiter")).to_be_focused()
    expect(screen(".lesson-time")).to_contain_text("8 Min.")
    assert play("Neues Spiel") == 8
    go_home_after("09:00")
    expect(screen(".lesson-time")).to_be_hidden()
    assert play("Neues Spiel") is None


@pytest.mark.slow
def test_a_game_played_on_from_one_before_the_lesson_ends_with_the_lesson(screen):
    old = screen.start(faces=[6, 1, 2]).api.game
    screen.page.clock.install()
    screen.after(3).open(f"class={RELEASED['link']}").choose("Spielen")
    screen.follow_game()
    screen(".table").wait_for()
    screen.api.game = old
    game = screen.api.private("POST", "/play-on", version=3, key="key").json()["id"]
    screen.page.evaluate(f"location.hash = 'game={game}'")
    screen.expect_told("Ben ist dran!")
    screen.page.clock.fast_forward("20:30")
    expect(screen(".rounds")).to_have_text("Letzte Runde!")


@pytest.mark.slow
def test_a_grown_up_takes_a_lessons_limit_off(screen):
    screen.start().open(f"class={RELEASED['link']}")
    screen.choose("Für Erwachsene", "Ohne Zeitlimit", "Schließen")
    expect(screen(".lesson-time")).to_be_hidden()
    screen.choose("Spielen")
    screen.follow_game()
    assert screen.api.people()["minutes"] is None


@pytest.mark.slow
def test_a_limit_that_is_taken_off_does_not_end_the_game_under_way(screen):
    screen.page.clock.install()
    screen.start(minutes=20, faces=[6, 1, 2]).open(f"class={RELEASED['link']}")
    screen.choose("Für Erwachsene", "Ohne Zeitlimit", "Schließen", "Weiter")
    screen.ready()
    screen.page.clock.fast_forward("20:01")
    screen.tap()
    wait_until(screen.version)
    screen.ready()
    assert screen.api.people()["last_round"] is None


def test_a_cut_off_class_link_says_so_in_the_browsers_language(new_screen):
    screen = new_screen(locale="fr-CA").open("class=WzEsImVuIiwiMTEw")
    expect(screen("dialog")).to_contain_text("Ce lien est incomplet.")


@pytest.mark.slow
def test_when_the_minutes_are_up_the_round_is_finished_and_the_game_closes(screen):
    screen.page.clock.install()
    screen.start(RED, ROBOT, minutes=20, faces=[6, 1, 2, 3, 4, 4]).after(2).ready()
    screen.page.clock.fast_forward("20:01")
    expect(screen(".rounds")).to_have_text("Last round!")
    screen.expect_told("Last round!")
    screen.tap()
    screen.expect_told("The park is closing.")
    assert screen.state()["turns"] == 4


@pytest.mark.slow
def test_a_family_taps_the_face_of_its_own_die_and_only_a_keyboard_gets_a_ring(screen):
    screen.start(own_die=True).open_game()
    for face in "6", "1", "3":
        screen.ready()
        expect(screen(".own-face:focus")).to_have_css("outline-style", "none")
        screen.button(face).tap()
    screen.expect_told("Ada lands on Cotton Candy.")
    screen.ready()
    screen.page.keyboard.press("ArrowRight")
    expect(screen(".own-face:focus")).to_have_css("outline-style", "solid")
