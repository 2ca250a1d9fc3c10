"""Try it, from the workshop."""

import pytest
from playwright.sync_api import expect

from monopoly_junior.engine.editions.rulesets import CARS
from monopoly_junior.engine.editions.rulesets import PARK as PARK_RULES
from monopoly_junior.engine.rules.house_rules import KEYS
from monopoly_junior.language.catalogue import catalogue
from tests import layout
from tests.browser.test_speech import spoken, with_voices
from tests.long_games import WORDY
from tests.odd_parks import classic
from tests.scenes.trial import try_park
from tests.screens import VOICES
from tests.shelves import PARK, Shelf, own_town

pytestmark = pytest.mark.slow

_SAVE_DURING_A_TRIAL = """async (edition) => {
  const base = `./static/${document.body.dataset.build}/js`;
  const { backend } = await import(`${base}/backend/backend.js`);
  await backend.savePark("8".repeat(32), null, edition, {});
  return Boolean(document.querySelector(".trial-road"));
}"""
# So that a busy machine never runs out of time.
_STOPPED_CLOCK = "{ const now = Date.now(); Date.now = () => now; }"
# Each look at the clock finds it a second later, as on a very slow device.
_RACING_CLOCK = "{ let now = Date.now(); Date.now = () => (now += 1000); }"


@pytest.mark.one_screen
def test_it_tells_how_long_whether_games_end_and_what_earns_most(screen):
    screen.context.add_init_script(_STOPPED_CLOCK)
    park = classic()
    park["spaces"][22] |= {"name": "Rex <b>", "picture": "dog", "price": 9}
    try_park(screen, park)
    expect(screen(".finding h3")).to_have_text(
        ["About 8 minutes", "Nearly every game ends", "Rex <b> earns most"]
    )
    expect(screen(".trial-hint")).to_have_count(0)
    # The second tap comes while the first is being answered.
    screen.choose("3 players", "4 players")
    expect(screen(".finding-ending p")).to_have_text("300 of 300 were over within an hour.")
    screen.expect_accessible()


@pytest.mark.one_screen
def test_a_costly_park_holds_up_no_save(screen):
    screen.context.add_init_script(_STOPPED_CLOCK)
    try_park(screen, WORDY["edition"])
    screen(".trial-road[aria-valuenow]").wait_for()
    assert screen.page.evaluate(_SAVE_DURING_A_TRIAL, classic())


def test_it_owns_up_to_few_games_and_says_what_to_change(screen):
    screen.context.add_init_script(_RACING_CLOCK)
    try_park(screen, classic(lambda _: 1, ["collect:9"] * 3))
    expect(screen(".trial-hint")).to_contain_text(["rough guess", "Remove some that give money"])
    expect(screen(".finding-length h3")).to_have_text("Over an hour")


def test_a_refusal_is_told_and_can_be_tried_again(screen):
    screen.expects_failed_requests, quota = True, screen.server.quotas.trials
    quota.most = 2
    try_park(screen, classic())
    screen.button("Try again").wait_for()
    quota.most = 100
    screen.choose("Try again")
    expect(screen(".finding")).to_have_count(3)


def test_the_answers_are_spoken_and_fit_a_phone_on_its_side(new_screen):
    screen = with_voices(new_screen(size=(640, 360)), VOICES)
    screen.context.add_init_script(_STOPPED_CLOCK)
    try_park(screen, classic())
    for part in screen(".trial-basis"), screen.button("4 players"):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert spoken(screen)[-1][1] == (
        "About 9 minutes. Nearly every game ends. Loop the Loop earns most."
    )


@pytest.mark.one_screen
def test_it_plays_the_game_that_the_first_screen_is_set_to(screen):
    with_voices(screen, VOICES).context.add_init_script(_STOPPED_CLOCK)
    Shelf(screen.api).keep(classic(lambda _: 1))
    screen.open().choose("Short game", "Workshop")
    screen(".shelf").wait_for()
    screen.page.evaluate(f"location.hash = 'workshop={PARK}'")
    screen.choose("Try it")
    expect(screen(".finding-ending p")).to_have_text("Someone ran out of money in 0 of 300.")
    expect(screen(".trial-hint")).to_have_text(["With your house rules: at most 10 rounds."])
    expect(screen(".trial-basis")).to_have_count(0)
    assert spoken(screen)[-1][1].startswith(
        "With your house rules: at most 10 rounds. About 3 minutes. Every game ends."
    )


def test_every_house_rule_is_told_and_each_game_has_its_own(new_screen):
    park_rules = dict.fromkeys(PARK_RULES.switches, True)
    places = [
        {"car": car, "who": who, "name": "", "level": "watch", "cash": 999}
        for car, who in zip(CARS, ["person", "gentle", "off", "off"], strict=True)
    ]
    town = {"short": True, "rounds": 1, "rules": {"mixed_notes": True}}
    setup = {"rules": park_rules, "diceRounds": 999, "places": places, "town": town}
    screen = new_screen(preferences={"setup": setup})
    try_park(screen, classic())
    screen.choose("4 players")
    expect(screen(".finding h3")).to_contain_text(["Over an hour", "Every game ends"])
    expect(screen(".trial-hint").last).to_contain_text("Or play fewer rounds.")
    for rule in {*KEYS} - {"mixed_notes"}:
        expect(screen(".trial-rules")).to_contain_text(
            catalogue().say(f"trial-rule.{rule}", count=999)
        )
    layout.expect_none(layout.faults_at(screen))
    try_park(screen, own_town())
    expect(screen(".finding-length p")).to_have_text("That is 1 round.")
    expect(screen(".trial-hint")).to_have_text(
        ["With your house rules: just 1 round and notes of 1 to 5."]
    )
