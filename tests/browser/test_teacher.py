"""A teacher makes a class, keeps its list, and lets tablets in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_reports import sheets
from tests.scenes import ODD_PARK
from tests.scenes.teacher import knock, make_class, open_class
from tests.servers import wait_until

pytestmark = pytest.mark.slow


def for_a_class(screen):
    screen.open().choose("For grown-ups", "For a class")
    screen(".my-classes").wait_for()
    return screen


def told(screen, url):
    return screen.api.http.get(url).json()


def listed(screen, rows):
    return screen(f"{rows} input").evaluate_all("inputs => inputs.map((input) => input.value)")


def open_file(screen, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    screen("dialog[open]").last.locator("[type=file]").set_input_files(file)


def test_a_saved_list_is_checked_and_kept_and_its_key_opens_it_elsewhere(screen, new_screen):
    screen.expects_failed_requests = True
    for_a_class(screen).choose("Make a class")
    screen.page.get_by_label("Name of the class").fill("<b>Owls")
    open_file(screen, "class.xlsx", b"PK\x03\x04")
    expect(screen("[role=alert]")).to_contain_text("save it as CSV")
    screen.page.keyboard.press("Escape")
    open_file(
        screen, "1b.csv", f"1b;\r\nRoth;Jörg\r\nAlt;Zoé\r\nOtt;{'W' * 25}".encode("mac_roman")
    )
    screen(".names select").select_option("1")
    assert listed(screen, ".name-rows") == ["Jörg", "Zoé", "W" * 25]
    screen.choose("Keep 3 names")
    expect(screen(".name-rows input").last).to_be_focused()
    screen(".name-rows input").last.fill("Wim")
    screen(".name-rows button").nth(1).click()
    assert screen.api.http.get("/api/private/classes").json()["teaching"] == []
    screen.choose("Keep 2 names")
    key = screen(".class-key").inner_text()
    screen.page.emulate_media(media="print")
    assert screen("dialog:visible").count() == 1
    assert screen("button:visible").count() == 0
    screen.page.emulate_media(media="screen")
    screen.choose("I have kept it")
    expect(screen(".teacher h1")).to_have_text("<b>Owls")
    screen.open().choose("My class")
    expect(screen(".teacher h1")).to_have_text("<b>Owls")

    other = for_a_class(new_screen())
    assert other(".class-door, .corner .art-class").count() == 0
    other.choose("I have a key")
    other.page.keyboard.type(f" {key.lower()}\n")
    other(".teacher").wait_for()
    other.choose("Pupils")
    other(".pupil-rows").wait_for()
    assert listed(other, ".pupil-rows") == ["Jörg", "Wim"]


def test_pupils_are_added_changed_exported_and_deleted(screen):
    url = make_class(screen, ["Ben", "Ada"])
    open_class(screen, url, "/pupils").choose("Add pupils")
    screen(".names textarea").fill("Cy, ben")
    screen.choose("Show the list")
    expect(screen(".name-rows small")).to_have_text(["", "Already in the class"])
    screen(".name-rows input").last.fill("")
    screen.choose("Keep 1 name")
    expect(screen(".pupil-rows li")).to_have_count(3)
    screen(".pupil-rows input").first.fill("Ida")
    screen.page.keyboard.press("Enter")
    expect(screen(".pupil-rows select").last).to_have_value("auto")
    screen.page.get_by_label("How much does Ida count?").select_option(label="Pay")
    wait_until(lambda: told(screen, url)["pupils"][1]["level"] == "pay")
    screen.choose("More for Ida")
    with screen.page.expect_download() as saved:
        screen.choose("Export this child's data")
    assert "Ida" in json.dumps(json.loads(saved.value.path().read_bytes()))
    screen.choose("Delete this child")
    assert len(told(screen, url)["pupils"]) == 3
    screen.choose("Delete")
    expect(screen(".pupil-rows li")).to_have_count(2)
    assert listed(screen, ".pupil-rows") == ["Ben", "Cy"]
    screen.choose("Delete the class", "Delete")
    screen(".home").wait_for()
    assert screen.api.http.get(url).status_code == 404
    assert screen(".corner .art-class").count() == 0


def test_she_sees_where_automatic_has_got_to_and_prints_a_card_for_each_child(screen):
    url = make_class(screen)
    screen.api.http.post(f"{url}/level", json={"level": "pay"})
    screen.api.http.post(f"{url}/level", json={"level": "auto"})
    screen.context.add_init_script("window.print = () => {}")
    open_class(screen, url, "/pupils")
    level = screen.page.get_by_label("How much does Ada count?")
    expect(level.locator(":checked")).to_have_text("Auto: Pay")
    level.select_option(label="Change")
    expect(level.locator("option").last).to_have_text("Automatic")
    screen.choose("Print name cards")
    expect(screen(".name-cards li:has(.pupil-art)")).to_have_count(30)
    assert sheets(screen, "A4") == sheets(screen, "Letter") == 2


def test_tablets_are_let_in_seated_mended_and_removed(screen):
    url = make_class(screen, ["Ada", "Ben", "Cy"])
    open_class(screen, url)
    knock(screen, url, 4)
    screen.choose("Let tablet 2 in")
    screen.button("Let all 3 in").wait_for()
    screen.choose("Turn tablet 4 away", "Let all 2 in")
    expect(screen(".knocks")).to_be_hidden()
    assert [each["admitted"] for each in told(screen, url)["tablets"]] == [True] * 3
    screen.choose("Groups", "Tablet 2", "Ada", "Ben", "Seat these 2")
    expect(screen(".groups li").nth(1).locator(".pupil-chip")).to_have_text(["Ada", "Ben"])
    screen.choose("More for Tablet 2")
    screen(".seated button").first.click()
    screen.choose("Cy", "Yes, change it")
    expect(screen(".groups li").nth(1).locator(".pupil-chip")).to_have_text(["Ben", "Cy"])
    expect(screen("dialog")).to_have_count(1)
    screen.choose("More for Tablet 1")
    screen.page.get_by_role("button", name="Remove the tablet").click()
    screen.choose("Remove the tablet")
    expect(screen(".groups li")).to_have_count(2)


def test_the_lesson_keeps_its_park_through_other_changes(screen):
    url = make_class(screen, ["Ada"])
    open_class(screen, url).choose("Game set-up")
    open_file(screen, "park.toml", ODD_PARK.read_bytes())
    expect(screen(".edition [type=radio]")).to_have_count(3)
    with screen.page.expect_response("**/lesson"):
        screen.choose("Two dice", "Done")
    open_class(screen, url).choose("Game set-up")
    screen.page.get_by_label("Language on the tablets").select_option("de")
    screen.page.get_by_label("Rounds with two dice").fill("7")
    with screen.page.expect_response("**/lesson"):
        screen.page.keyboard.press("Escape")
    lesson = told(screen, url)["lesson"]
    assert (lesson["edition"], lesson["language"]) == ("park", "de")
    assert lesson["rules"] == {"two_dice": True, "closing_round": 7}
