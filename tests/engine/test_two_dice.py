import pytest

from monopoly_junior import Booth, Choose, Game, IllegalAction, Player, Roll, events
from tests import scenario as board
from tests.scenario import ADA, BEN, CANDY, CHANCE, LOOP, PUPPETS, YELLOW_TRAIN, Scene

PAIR = [Player("red"), Player("blue")]


def two_dice(**options):
    return Scene(two_dice=True, **options)


def test_the_opening_roll_is_one_die():
    assert two_dice(opening=True).roll(1, 6).saw(events.OpeningWon) == [events.OpeningWon(BEN)]


def test_the_first_die_begins_the_turn_and_moves_nothing():
    scene = two_dice().roll(3)
    assert (scene.turns, scene.to_move, scene.position, scene.asks) == (1, ADA, (0, 0), None)
    assert (scene.dice, scene.roll(6).dice, scene.turns) == ((3,), (3, 6), 1)


def test_different_faces_are_a_choice():
    scene = two_dice().roll(6, 3)
    assert (scene.asks, scene.choices, scene.price) == ("die", (CANDY, PUPPETS), 0)
    scene.drives_to(PUPPETS)
    assert (scene.position[ADA], scene.owners, scene.to_move) == (PUPPETS, {PUPPETS: ADA}, BEN)
    assert (scene.asks, scene.dice) == (None, ())


def test_faces_that_are_alike_drive_at_once():
    scene = two_dice().roll(3, 3)
    assert (scene.position[ADA], scene.to_move) == (CANDY, BEN)
    assert scene.saw(events.DiceMatched) == [events.DiceMatched(ADA, 3)]


@pytest.mark.parametrize(("space", "cash"), [(CANDY, 31 + 2 - 1), (LOOP, 31 - 5)])
def test_round_go_the_spaces_still_rise_and_only_the_drive_taken_pays(space, cash):
    scene = two_dice().at(ADA, 29).roll(1, 6)
    assert scene.saw(events.DiceOffered) == [events.DiceOffered(ADA, (CANDY, LOOP), (6, 1))]
    assert scene.drives_to(space).cash[ADA] == cash


def test_a_railroad_rolls_two_dice_again_in_the_same_turn():
    scene = two_dice().roll(5, 1).drives_to(YELLOW_TRAIN).roll(1, 2)
    assert (scene.choices, scene.turns, scene.to_move) == ((PUPPETS, board.MAGIC), 1, ADA)


def test_closing_time_waits_for_the_last_choice():
    scene = two_dice(closing_round=1).roll(2, 2, 3, 6)
    assert not scene.over
    assert scene.drives_to(PUPPETS).winners == (ADA,)


@pytest.mark.parametrize("faces", [(3,), (3, 6)])
def test_closing_by_hand_drops_the_dice(faces):
    scene = two_dice().roll(*faces).closes()
    assert (scene.over, scene.asks, scene.choices, scene.dice) == (True, None, (), ())


def test_each_kind_of_choice_says_what_it_asks():
    scene = two_dice(deck=["free-booth:red"], optional_buying=True)
    assert scene.roll(1, 3).drives_to(CHANCE).asks == "free-booth"
    assert scene.picks(None).roll(1, 3).drives_to(CANDY).asks == "purchase"


@pytest.mark.parametrize(
    ("faces", "action", "message"),
    [
        ((3,), Choose(3), "a roll is due"),
        ((3, 6), Roll(1), "choice"),
        ((3, 6), Choose(None), "3, 6"),
        ((3, 6), Choose(4), "not on offer"),
        ((3, 6), Booth(3), '"choose"'),
        ((3, 3), Choose(3), '"booth"'),
    ],
)
def test_a_wrong_answer_is_refused_with_the_right_one(faces, action, message):
    with pytest.raises(IllegalAction, match=message):
        two_dice(optional_buying=True).roll(*faces).play(action)


def test_the_legal_actions_are_the_two_spaces():
    game = Game(PAIR, rules={"two_dice": True})
    for face in 6, 1, 6, 3:
        game.play(Roll(face))
    assert game.legal_actions() == [Choose(CANDY), Choose(PUPPETS)]
    game.play(Choose(CANDY))
    assert game.to_record()["actions"][-3:] == [{"roll": 6}, {"roll": 3}, {"choose": CANDY}]


@pytest.mark.parametrize(("two_dice", "written"), [(True, 2), (False, 1)])
def test_a_record_is_format_2_only_when_it_must_be(two_dice, written):
    record = Game(PAIR, rules={"two_dice": two_dice}).to_record()
    assert record["format"] == written
    assert Game.from_record(record | {"format": 2}).to_record() == record
