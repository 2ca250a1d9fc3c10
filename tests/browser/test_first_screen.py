import pytest
from playwright.sync_api import expect

from tests.servers import BLUE, RED
from tests.site.screens import SiteScreen

pytestmark = pytest.mark.one_screen

MARKUP = "<img src=x onerror=f()>"


def test_the_line_up_and_house_rules_reach_the_game_and_are_remembered(screen):
    screen.open().button("Green: Not playing").tap()
    screen.button("Clever robot").tap()
    screen.page.get_by_label("Red: name").fill("Zoë")
    screen.button("For grown-ups").tap()
    screen.page.get_by_label("24 cards").check()
    screen.page.get_by_label("Nobody's booth is ever taken away.").check()
    screen.page.get_by_role("spinbutton", name="Zoë").fill("5000")
    screen.button("Close").tap()
    screen.tap(screen.button("Play"))
    screen.follow_game()
    screen.ready()
    screen.api.act({"close": True})
    record = screen.api.get("/record").json()
    assert record["edition"] == "classic-24"
    assert record["rules"] == {"safe_booths": True, "starting_cash": [999, 31, 31]}
    assert record["players"] == [
        {"name": "Zoë", "car": "red"},
        {"car": "blue", "bot": "gentle"},
        {"car": "green", "bot": "clever"},
    ]
    expect(screen.open().button("Green: Clever robot")).to_be_visible()
    expect(screen.page.get_by_label("Red: name")).to_have_value("Zoë")


@pytest.mark.slow
def test_the_last_person_cannot_become_a_robot(screen):
    screen.open().button("Red: A person here").tap()
    for choice in "Gentle robot", "Not playing":
        expect(screen.button(choice)).to_be_disabled()
    expect(screen.button("A person here")).to_be_enabled()
    if not isinstance(screen, SiteScreen):
        expect(screen.button("Another device")).to_be_enabled()


def test_a_game_in_progress_comes_first_and_can_be_deleted(screen):
    screen.start().open()
    expect(screen.button("Continue")).to_be_focused()
    for name in "For grown-ups", "Our games", "Delete":
        screen.button(name).tap()
    expect(screen.button("Go back")).to_be_focused()
    screen.button("Delete").tap()
    expect(screen(".rows li")).to_have_count(0)
    expect(screen("dialog").last.get_by_role("status").first).to_contain_text(
        "There are no games yet."
    )
    assert screen.api.http.get("/api/private/games").json() == []
    if not isinstance(screen, SiteScreen):
        assert screen.api.get().status_code == 404


@pytest.mark.slow
def test_our_games_are_told_apart_by_how_they_stand(screen):
    for moves in 4, 3, 0:
        screen.server.luck.faces.clear()
        screen.start(RED, BLUE, faces=[6, 1, 6, 2])
        for _ in range(moves):
            screen.api.move()
        if moves == 3:
            screen.api.act({"close": True})
    screen.open().choose("For grown-ups", "Our games")
    expect(screen(".games .grow > b")).to_have_text(["Not begun yet", "Ben won", "Round 2"])
    expect(screen(".standings")).to_have_text(["Ada$31Ben$31", "Ada$29Ben$31", "Ada$29Ben$30"])


@pytest.mark.slow
def test_a_second_tab_keeps_what_the_first_one_saved(screen):
    screen.open()(".home").wait_for()
    first, second = screen.page, screen.context.new_page()
    second.goto(first.url)
    second.get_by_role("button", name="For grown-ups").tap()
    with screen.saving():
        first.get_by_label("Red: name").fill("Zoë")
    screen.page = second
    with screen.saving():
        screen.choose("Sounds")
    saved = screen.api.http.get("/api/private/preferences").json()
    assert (saved["setup"]["places"][0]["name"], saved["effects"]) == ("Zoë", False)
    with screen.saving():
        screen.choose("Close")
        second.get_by_label("Blue: name").fill("Bo")
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect(first.get_by_label("Blue: name")).to_have_value("Bo")


@pytest.mark.parametrize("locale", ["de-DE", "fr-FR"])
@pytest.mark.slow
def test_drop_down_lists_show_their_whole_choice_on_a_small_phone(new_screen, locale):
    screen = new_screen(size=(360, 640), locale=locale).open()
    screen("button:has(> .art-grown-ups)").tap()
    squeezed = screen("select").evaluate_all("""all => all.map((select) => {
      const width = select.offsetWidth;
      select.style.cssText = "max-width: none; flex: none";
      return select.offsetWidth - width;
    })""")
    assert squeezed == [0, 0]


def test_a_name_is_text_on_every_screen(screen):
    screen.start({"car": "red", "name": MARKUP}, BLUE, faces=[6, 1]).after(2).take_turn()
    expect(screen(".panel .player").first).to_have_text(MARKUP)
    screen.button("Menu").tap()
    screen.button("The story so far").tap()
    expect(screen(".story")).to_contain_text(MARKUP)
    expect(screen("img")).to_have_count(0)
    screen.api.act({"close": True})
    expect(screen.open_game()(".podium")).to_contain_text(MARKUP)
    expect(screen("img")).to_have_count(0)


def test_a_link_to_no_game_says_so_and_goes_home(screen):
    screen.expects_failed_requests = True
    expect(screen.open("game=0123456789abcdef")("h1")).to_have_text("This game is closed.")
    screen.ready()
    screen.press_enter()
    expect(screen.button("Play")).to_be_focused()
