"""What a child sees on a class's tablet, while a script plays her teacher."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.classes import NAMES, Teacher, ok
from tests.scenes import press
from tests.scenes.tablets import BIG_CLASS, tap_face
from tests.screens import STUCK_VOICES, VOICES
from tests.servers import wait_until

pytestmark = pytest.mark.slow
ANY_NAME = re.compile("|".join(NAMES))


@pytest.fixture
def teacher(server):
    return Teacher(server)


def let_in(screen, teacher):
    teacher.admit(screen.api)
    screen.open(f"tablet={teacher.code}")(".classmates").wait_for()
    return screen


def begin(screen, teacher, pupils=2):
    """Ada is to take the first turn, once each has rolled to start."""
    ok(teacher.post("/level", level="watch"))
    screen.server.luck.faces.extend([6, 1])
    let_in(screen, teacher)
    for pupil in teacher.pupils[:pupils]:
        tap_face(screen, pupil)
    screen.choose("Play")
    screen.follow_game()
    screen.ready()
    return screen


def saved(screen):
    return screen.api.http.get("/api/private/preferences").json()


def test_it_waits_with_no_name_and_is_remembered_until_a_grown_up_takes_it_out(screen, teacher):
    screen.open("join")("input.code").fill(teacher.code.lower())
    screen.expects_failed_requests = True
    screen.press_enter()
    expect(screen(".tablet-number")).to_have_text("1")
    assert not ANY_NAME.search(screen.page.content())
    ok(teacher.post("/welcome", tablets=[1]))
    expect(screen(".classmate")).to_have_text(NAMES)
    for page in ("", "join", "game=0123456789abcdef"):
        expect(screen.open(page)(".classmate")).to_have_count(5)

    press(screen, "grown-ups")
    a, b = map(int, re.findall(r"\d+", screen(".gate").inner_text()))
    screen(".gate input").fill(str(a * b + 1))
    expect(screen("dialog .art-home")).to_have_count(0)
    screen(".gate input").fill(str(a * b))
    screen.choose("Take this tablet out of the class")
    expect(screen(".line-up")).to_be_visible()
    expect(screen.open()(".line-up")).to_be_visible()
    assert teacher.look()["tablets"] == []


def test_children_pick_their_faces_and_hear_their_names(new_screen, server):
    teacher, screen = Teacher(server, BIG_CLASS), new_screen()
    screen.context.add_init_script(f"{STUCK_VOICES}; window.voices = {json.dumps(VOICES)}")
    ok(teacher.post("/lesson", speech=True))
    let_in(screen, teacher)
    pictures = screen(".classmate .pupil-art").evaluate_all("all => all.map((a) => a.innerHTML)")
    assert len({*pictures}) == 35
    assert screen(".classmates").evaluate("grid => grid.scrollHeight <= grid.clientHeight")

    ada, ben, _, chloe, dev, emma, finn = teacher.pupils[4:11]
    ok(teacher.admit().post("group", pupils=[finn]))
    expect(screen(".classmate.taken")).to_contain_text("Finn")
    screen(".classmate.taken").tap()
    tap_face(screen, ada)
    expect(screen(".group-seat .driver-bot-gentle")).to_be_visible()
    for pupil in (ben, chloe, dev):
        tap_face(screen, pupil)
    screen(f'[data-pupil="{emma}"]').tap()
    tap_face(screen, ben, gets_in=False)
    assert teacher.groups() == [[ada, chloe, dev], [finn]]
    assert [line for _, line in screen.page.evaluate("spoken") if line][-7:] == [
        "Finn is at another tablet.",
        *("Ada", "Ben", "Chloé", "Dev"),
        "All four places are taken.",
        "Ben got out.",
    ]


def test_the_lessons_language_and_sound_leave_the_devices_own_alone(new_screen, teacher):
    screen = new_screen(preferences={"language": "fr", "music": True})
    screen.context.add_init_script(f"{STUCK_VOICES}; window.voices = {json.dumps(VOICES)}")
    ok(teacher.post("/lesson", language="de", speech=False, effects=False))
    tap_face(let_in(screen, teacher), teacher.pupils[0])
    expect(screen("h1")).to_have_text("Finde dein Bild!")
    assert not any(line for _, line in screen.page.evaluate("spoken"))
    ok(teacher.post("/lesson", language="es"))
    expect(screen("h1")).to_have_text("¡Busca tu dibujo!")
    own = {"language": "fr", "music": True, "speech": True, "effects": True}
    assert own.items() <= saved(screen).items()
    ok(teacher.delete("/tablets/1"))
    screen(".outside").wait_for()
    press(screen, "home")
    expect(screen(".line-up")).to_be_visible()
    expect(screen("html")).to_have_attribute("lang", "fr")


def test_home_reload_and_again_stay_in_the_class_until_its_goodbye(screen, teacher):
    first = begin(screen, teacher, pupils=1).api.game
    ok(teacher.post("/end", minutes=20))
    ends_at = teacher.look()["lesson"]["ends_at"]
    screen.page.reload()
    expect(screen(".rounds")).to_contain_text("20 min")
    press(screen, "menu")
    expect(screen("dialog .dialog-body :is(button, select, input)")).to_have_count(3)
    press(screen, "home")
    screen.choose("Continue")
    screen.expect_in_game(first)

    screen.ready()
    screen.api.act({"close": True})
    screen.play_to_the_end()
    expect(screen(".ending :is(.art-download, .art-class)")).to_have_count(0)
    screen.tap()
    screen.page.wait_for_url(lambda url: "#game=" in url and first not in url)
    screen.follow_game()
    expect(screen(".rounds")).to_contain_text("20 min")
    assert teacher.look()["lesson"]["ends_at"] == ends_at

    ok(teacher.post("/last-round", on=True))
    wait_until(lambda: screen.tap_if_asked() or screen.ended())
    screen.choose("All done")
    expect(screen(".goodbye")).to_contain_text("Ada")
    expect(screen.open()(".goodbye")).to_be_visible()
    ok(teacher.post("/last-round", on=False))
    expect(screen.button("Play")).to_be_visible()


def test_no_escape_gets_through_eyes_on_me(screen, teacher):
    """It would close every dialog that had opened since the last tap, and not only the top one."""
    begin(screen, teacher)
    screen.page.evaluate("""() => {
      window.escapes = 0;
      addEventListener("cancel", () => window.escapes++, true);
    }""")
    ok(teacher.post("/pause", on=True))
    screen(".curtain").wait_for()
    screen.page.keyboard.press("Escape")
    assert screen.page.evaluate("window.escapes") == 0


def test_eyes_on_me_covers_a_dialog_and_outlasts_keys_and_a_reload(screen, teacher):
    begin(screen, teacher)
    press(screen, "menu")
    ok(teacher.post("/pause", on=True))
    expect(screen("dialog[open]").last).to_have_text("Eyes on me!")
    for key in ("Escape", "Escape", "Enter", "Escape"):
        screen.page.keyboard.press(key)
        expect(screen("dialog[open]").last).to_have_text("Eyes on me!")
    ok(teacher.post("/pause", on=False))
    expect(screen(".curtain")).to_have_count(0)
    expect(screen("dialog[open]")).to_have_attribute("aria-label", "Menu")

    ok(teacher.post("/pause", on=True))
    screen.page.reload()
    expect(screen(".curtain")).to_be_visible()
    assert screen.version() == 0
    ok(teacher.post("/pause", on=False))
    expect(screen(".curtain")).to_have_count(0)
    screen.tap()
    wait_until(lambda: screen.version() == 1)


def test_eyes_on_me_stops_a_ride_where_it_is(new_screen, teacher):
    screen = let_in(new_screen(pace=0.7, reduced_motion="no-preference"), teacher)
    ok(teacher.post("/level", level="watch"))
    screen.server.luck.faces.extend([6, 1, 2])
    tablet = teacher.admit(screen.api)
    tablet.play(*teacher.pupils[:2])
    screen.tap(screen.after(2)('.die[aria-disabled="false"]'))
    screen(".ride-stand").wait_for(state="attached")
    ok(teacher.post("/pause", on=True))
    screen(".curtain").wait_for()
    state = """async () => {
      const all = document.querySelector(".ride-stand").getAnimations({ subtree: true });
      await Promise.all(all.map((each) => each.ready));
      return [all.map((each) => each.currentTime), document.querySelector("main").textContent];
    }"""
    held = screen.page.evaluate(state)
    # Longer than the whole ride.
    screen.page.wait_for_timeout(2500)
    assert screen.page.evaluate(state) == held
    ok(teacher.post("/pause", on=False))
    screen.expect_told("Ben's turn!")


def test_the_teachers_changes_show_at_once_and_deleting_clears_every_name(screen, teacher):
    ada, ben, cleo, dev, _ = teacher.pupils
    begin(screen, teacher)
    ok(teacher.post("/tablets/1/mend", wrong=ben, right=cleo, place=1))
    expect(screen(".panel").last).to_contain_text("Cleo")
    ok(teacher.post(f"/pupils/{ada}", level="count"))
    screen.server.luck.faces.append(3)
    wait_until(lambda: screen.tap_if_asked() or screen(".hopping").count())

    ok(teacher.post("/tablets/1/group", pupils=[dev, ben]))
    expect(screen(".group-seat")).to_have_text(["Dev", "Ben"])
    expect(screen(".classmate")).to_have_count(0)
    screen.choose("Play")
    screen.follow_game()
    screen.ready()
    screen.expects_failed_requests = True
    press(screen, "menu")
    teacher.delete()
    expect(screen("h1")).to_have_text("This class has been deleted")
    assert not ANY_NAME.search(screen.page.content())
    expect(screen.open()("h1")).to_have_text("This class has been deleted")


def test_an_open_question_takes_the_mended_name_and_loses_a_deleted_one(screen, teacher):
    ada, ben, cleo, *_ = teacher.pupils
    begin(screen, teacher)
    ok(teacher.post("/level", level="count"))
    screen.server.luck.faces.append(4)
    screen.tap_until(".hopping")
    ok(teacher.post("/tablets/1/mend", wrong=ada, right=cleo, place=0))
    expect(screen(".sentence")).to_have_text("Cleo, hop along and count to 4!")
    ok(teacher.delete(f"/pupils/{ben}"))
    wait_until(lambda: not re.search("Ada|Ben", screen("body").text_content()))
    expect(screen(".sentence")).to_have_text("Cleo, hop along and count to 4!")


def test_a_removed_tablet_says_so_and_knocks_again_only_when_asked(screen, teacher):
    begin(screen, teacher).expects_failed_requests = True
    ok(teacher.delete("/tablets/1"))
    expect(screen("h1")).to_have_text("This tablet is not in the class")
    assert not ANY_NAME.search(screen.page.content())
    screen.page.reload()
    screen(".outside").wait_for()
    assert teacher.look()["tablets"] == []
    screen.choose("Ask to come in")
    expect(screen(".knocking")).to_be_visible()


def test_a_class_link_still_sets_up_a_classs_tablet(screen, teacher):
    press(screen.open(), "grown-ups")
    screen.choose("For a class")
    with screen.page.expect_request("**/link") as asked:
        screen.page.get_by_role("button", name="Just a link").tap()
    let_in(screen, teacher).open(asked.value.post_data_json["fragment"])
    expect(screen(".line-up")).to_be_visible()
    expect(screen.open(f"tablet={teacher.code}")(".classmate")).to_have_count(5)
