from playwright.sync_api import expect

from tests.servers import BLUE

MARKUP = "<img src=x onerror=f()>"


def test_the_line_up_and_house_rules_reach_the_game_and_are_remembered(screen):
    screen.open().button("Green: Not playing").tap()
    screen.button("Clever robot").tap()
    screen.page.get_by_label("Red: name").fill("Zoë")
    screen.button("For grown-ups").tap()
    screen.page.get_by_label("Edition").select_option("classic-24")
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
        {"car": "green", "bot": "sharp"},
    ]
    expect(screen.open().button("Green: Clever robot")).to_be_visible()
    expect(screen.page.get_by_label("Red: name")).to_have_value("Zoë")


def test_the_last_person_cannot_become_a_robot(screen):
    screen.open().button("Red: A person here").tap()
    for choice in "Gentle robot", "Not playing":
        expect(screen.button(choice)).to_be_disabled()
    expect(screen.button("Another device")).to_be_enabled()


def test_a_game_in_progress_comes_first_and_can_be_deleted(screen):
    screen.start().open()
    expect(screen.button("Continue")).to_be_focused()
    for name in "For grown-ups", "Our games", "Delete":
        screen.button(name).tap()
    expect(screen.button("Go back")).to_be_focused()
    screen.button("Delete").tap()
    expect(screen(".rows li")).to_have_count(0)
    assert screen.api.get().status_code == 404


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
    expect(screen.open("game=0123456789abcdef")("dialog")).to_contain_text("That game is not here.")
    screen.press_enter()
    expect(screen.button("Play")).to_be_focused()
