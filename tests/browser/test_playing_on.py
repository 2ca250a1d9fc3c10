"""The table of a game that begins from a position."""

import pytest
from playwright.sync_api import expect

from tests.scenes.dice import WAYS
from tests.scenes.played_on import play_on, until_two_dice_wait
from tests.servers import RED
from tests.towns import CHOOSING, start_town

pytestmark = [pytest.mark.one_screen, pytest.mark.slow]

DEAL = "Here are your money and your booths!"
CLEVER = {"car": "blue", "bot": "clever"}


def test_it_opens_on_the_waiting_dice_with_no_deal_and_plays_to_its_closing_round(screen):
    play_on(until_two_dice_wait(screen, RED, CLEVER, turns=15))
    for _ in "opened", "reloaded":
        expect(screen(WAYS)).to_have_count(2)
        screen.expect_in_step()
        expect(screen("[role=log]")).not_to_contain_text(DEAL)
        screen.open_game()
    screen.play_to_the_end()
    assert screen.state()["turns"] == 20
    old = screen.page.url
    screen.tap()
    screen.page.wait_for_url(lambda url: url != old)
    screen.follow_game()
    screen.expect_told(DEAL)
    assert screen.state()["turns"] == 0


def test_between_two_dice_the_second_waits_for_a_tap(screen):
    play_on(until_two_dice_wait(screen, turns=5), back=1).ready()
    assert screen.version() == 0
    screen.take_turn()
    screen.expect_in_step()


@pytest.mark.parametrize("asks", CHOOSING)
def test_each_of_the_towns_choices_is_put_again(screen, asks):
    play_on(start_town(screen, **CHOOSING[asks])).ready()
    assert (screen.version(), screen.state()["asks"]) == (0, asks)
    screen.take_turn()
    assert screen.state()["to_move"] == 1
