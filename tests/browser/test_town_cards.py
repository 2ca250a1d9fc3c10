"""The town's cards at the table: drawn, kept and played, and the choices that they bring."""

import pytest
from playwright.sync_api import expect

from monopoly_junior.engine.editions.reader import find_edition
from tests.scenes.cards import WAITING_CARD
from tests.scenes.town_cards import OFFERS, WARNING, family_town, sixteen_on_offer
from tests.screens import STUCK_VOICES, VOICES
from tests.servers import GUEST, RED, ROBOT, wait_until
from tests.towns import start_town

pytestmark = pytest.mark.slow

one_screen = pytest.mark.one_screen
FOCUSED = ".offer-card:focus"
PLACES = [space for space in [*range(4, 24), 1, 2] if space % 3]


def spaces(cards):
    return cards.evaluate_all("all => all.map((card) => Number(card.dataset.space))")


def offer(screen, space):
    return screen(f"{OFFERS}[data-space='{space}']")


@one_screen
def test_a_place_that_is_too_dear_is_warned_of_and_may_still_be_taken(screen):
    sixteen_on_offer(screen)
    assert spaces(screen(OFFERS)) == PLACES
    assert spaces(screen(".too-dear:has(.art-empty-wallet)")) == [19, 20, 22, 23]
    screen.tap(offer(screen, 23))
    screen.expect_told("Careful! You are $2 short.")
    assert [screen(f".shortfall {each}").count() for each in (".art", ".missing")] == [3, 2]
    screen.tap()
    screen.tap(offer(screen, 19))
    assert screen.version() == 4
    screen.tap(screen(WARNING))
    screen.expect_told("Ada has run out of money.")
    assert screen.state()["position"][0] == 19


def test_every_card_has_a_picture_of_its_own(screen):
    start_town(screen).open_game().ready()
    pictures = screen.page.evaluate(
        """async (board) => {
          const base = `/static/${document.body.dataset.build}/js`;
          const { anyCardFace } = await import(`${base}/board/town-card.js`);
          return board.deck.map((card) => [...anyCardFace(card, board).querySelectorAll(".art")]
            .map((drawing) => drawing.getAttribute("class")).join());
        }""",
        screen.api.private("GET", "/scene").json()["board"],
    )
    assert len(set(pictures)) == len(find_edition("town").cards) == 20


@pytest.mark.parametrize(("rules", "notes"), [({}, ["1", "1"]), ({"mixed_notes": True}, ["2"])])
def test_a_card_pictures_its_sum_in_the_notes_that_are_in_play(screen, rules, notes):
    start_town(screen, cards=["pay:2"], faces=[3], rules=rules).open_game().tap_until(WAITING_CARD)
    expect(screen(".card-sum .art")).to_have_class([f"art art-note-{note}" for note in notes])


def test_kept_cards_go_to_their_panel_and_leave_it_when_played(screen):
    start_town(screen, cards=["token:blue", "token:green", "jail-free"], faces=[3]).open_game()
    screen.tap_until(WAITING_CARD)
    screen.tap_until(OFFERS)
    screen.expect_told("Nobody plays that token, so the card goes back.")
    screen.page.reload()
    expect(screen(".seat-0 .kept .art-jail-key")).to_have_count(1)
    expect(screen(".seat-1 .kept .art-token-blue")).to_have_count(1)
    assert (
        screen(".seat-0")
        .get_attribute("aria-label")
        .endswith("A card to get out of jail for free.")
    )
    screen.tap(offer(screen, 5))
    screen.expect_told("Ben puts a sold sign on Ice Cream Parlour.")
    expect(screen(".kept .small-card")).to_have_count(1)


@pytest.mark.parametrize("size", [(360, 600), (640, 330)])
def test_sixteen_places_fit_a_phone_beside_her_cash(new_screen, size):
    screen = sixteen_on_offer(new_screen(size=size))
    hit = """all => all.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const seen = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return seen ? Math.min(width, height) : 0;
    })"""
    assert min(screen(OFFERS).evaluate_all(hit)) >= 44
    assert min(screen(".cash").evaluate_all(hit)) > 0


def test_arrows_steer_and_name_each_place(screen):
    screen.context.add_init_script(STUCK_VOICES)
    sixteen_on_offer(screen).page.evaluate("(voices) => { window.voices = voices; }", VOICES)
    # Past GO, the cheapest place leaves her the most.
    assert spaces(screen(FOCUSED)) == [1]
    screen.page.keyboard.press("ArrowLeft")
    said = "Boardwalk. You buy it for $5. You don't have enough money for that."
    wait_until(lambda: ["english", said] in screen.page.evaluate("spoken"))
    for key in "Home", "ArrowRight", "Enter":
        screen.page.keyboard.press(key)
    screen.expect_told("Ada puts a sold sign on Ice Cream Parlour.")


def test_one_switch_reaches_another_option_even_after_a_reload(screen):
    start_town(screen, cards=["step-or-card", "collect:2"], faces=[3]).open_game()
    while screen.ready() and not screen(OFFERS).count():
        screen.press_enter()
    screen.page.reload()
    screen(f"{FOCUSED}:has(.another-card)").wait_for()
    screen(f"{FOCUSED}[data-space='4']").wait_for()
    screen.press_enter()
    screen.expect_told("Ada puts a sold sign on Candy Store.")
    assert not screen.page.evaluate("history.state.scanning"), "the next child may play by touch"


def test_with_nothing_that_she_can_afford_one_press_goes_on(screen):
    sixteen_on_offer(screen, 1, edition=family_town())
    assert screen(".too-dear").count() == 16
    screen.press_enter()
    screen.expect_told("Ada has run out of money.")


def test_hammering_the_card_does_not_choose(new_screen):
    screen = start_town(new_screen(pace=0.5), cards=["up-to:5"], faces=[3]).open_game()
    screen.tap_until(WAITING_CARD)
    middle = screen.ready()
    taps_on_offers = 0
    while taps_on_offers < 15:
        screen.page.touchscreen.tap(*middle)
        taps_on_offers += screen(".offers").count()
        assert screen.version() == 1
    screen(OFFERS).first.wait_for()


def test_a_second_tab_leaves_its_warning_when_the_first_has_chosen(screen):
    sixteen_on_offer(screen)
    first, screen.page = screen.page, screen.context.new_page()
    screen.open_game().tap(offer(screen, 23))
    screen(WARNING).wait_for()
    first.locator(".tile").nth(7).tap(force=True)
    screen.expect_told("Ada picks Museum.")
    screen.expect_told("Ben's turn!")
    expect(screen(".sheet, .glowing")).to_have_count(0)
    assert screen.version() == 5


def test_the_host_sees_a_guests_choice_and_can_help_when_she_is_gone(new_screen):
    host, guest = new_screen(), new_screen()
    start_town(host, RED, GUEST, cards=["up-to:5"], faces=[6, 3]).api.admit(guest.api, 1)
    host.api.move()
    guest.api.move()
    host.open_game()(".stand-in").wait_for()
    guest.open_game()
    expect(host(".offer-card[aria-disabled=true]")).to_have_count(5)
    guest.tap(offer(guest, 8))
    host.expect_told("picks Library.")
    host.expect_told("Ada's turn!")
    expect(host(".sheet, .glowing")).to_have_count(0)


def test_a_robot_is_seen_to_pick(screen):
    start_town(screen, RED, ROBOT, cards=["colour:red"], faces=[6, 3]).open_game().tap()
    expect(screen("[role=log] p", has_text=" picks ")).to_have_count(1)
    space = screen.state()["position"][1]
    screen.expect_told(f"picks {find_edition('town').spaces[space].name}.")


def test_a_visit_is_not_offered_as_jail(screen):
    start_town(screen, cards=["up-to:5"], played=[3]).open_game()
    expect(offer(screen, 6)).to_have_accessible_name("Just visiting. Nothing to pay.")
    expect(offer(screen, 6).locator(".name")).to_have_text("Just visiting")


def test_the_warning_accounts_for_the_note_that_opens_the_jail(screen):
    script = {"cards": ["token:red", "collect:2"], "played": [6, 6, 6, 6, 6, 3]}
    start_town(screen, **script, rules={"starting_cash": [3, 20]}).open_game()
    screen.tap(offer(screen, 23))
    expect(screen(".door-money")).to_have_text("\N{MINUS SIGN}$1")
    assert [screen(f".shortfall {each}").count() for each in (".art", ".missing")] == [2, 3]


def test_nobody_waits_for_a_guest_to_come_back_once_a_robot_has_her_choice(new_screen):
    host, guest = new_screen(), new_screen()
    start_town(host, RED, GUEST, cards=["colour:red"], faces=[6, 3]).api.admit(guest.api, 1)
    host.api.move()
    guest.api.move()
    guest.open_game()(OFFERS).first.wait_for()
    host.api.private("POST", "/cover", seat=1, cover="bot")
    guest.expect_told("Ada's turn!")
    expect(guest("[role=log]")).not_to_contain_text("Ben to come back")
