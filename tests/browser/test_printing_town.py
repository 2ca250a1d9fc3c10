"""The town on paper, judged by the PDF."""

import pytest
from playwright.sync_api import expect

from monopoly_junior import Game, Player
from monopoly_junior.engine.editions.reader import built_in
from monopoly_junior.engine.players import CARS
from tests import printed
from tests.printed import PIXELS, SQUARE_QUARTER, PrintedSet
from tests.scenes.printing import choose_outlines, print_from_sheet, print_town, take_from_file

pytestmark = pytest.mark.slow

NOTES = 126


@pytest.mark.one_screen
def test_the_whole_town_prints_in_its_own_words(screen):
    print_town(screen)
    expect(screen(".print-go")).to_have_text("Print 18 sheets")
    paper = PrintedSet.of(screen)
    assert len(paper.pages) == 18
    assert paper.headed("Board") == [1, 2, 3, 4]
    assert paper.count("Cards", r"(\d+)/20") == {f"{n + 1}": 1 for n in range(20)}
    tokens = paper.count("Cards", "Give this to the (toy car|boat|cat|dog)")
    assert tokens == dict.fromkeys(["toycar", "boat", "cat", "dog"], 1)
    assert paper.count("Cards", "yours for free").total() == 8
    assert paper.count("Money", r"\$(\d+)") == {"1": NOTES}
    tokens = "Toycar", "Boat", "Cat", "Dog"
    assert paper.count("Soldsigns", "|".join(tokens)) == dict.fromkeys(tokens, 12)
    assert paper.count("Tokens", "|".join(tokens)) == dict.fromkeys(tokens, 1)
    # Read from the sheets, since a PDF's reader jumbles words that are upside down.
    named = screen(".paper-sheet .paper-words").evaluate_all(
        "all => all.map((each) => each.textContent.replaceAll(' ', ''))"
    )
    assert {space.name.replace(" ", "") for space in built_in("town").spaces} <= set(named)
    dealt = paper.count("Monopoly", r"(\d) players (\d+) ×")
    assert list(dealt) == [("2", "20"), ("3", "18"), ("4", "16")]
    for rule in ("youngest starts", "12 sold signs", "do not roll", "or else for \\$1"):
        assert paper.count("Monopoly", rule).total() == 1
    assert not paper.count("", "(?i)booth|amusement|Loose Change")
    notes = screen(".paper-sheet [data-picture^=note-]").evaluate_all(
        "all => all.map((each) => each.dataset.picture)"
    )
    assert set(notes) == {"note-1"}


def test_a_home_made_town_prints_with_its_own_names_and_prices(new_screen):
    town = built_in("town").to_json() | {"name": "Omas Dorf"}
    town["spaces"][1] |= {"name": "Imbiss", "price": 4}
    town["spaces"][10] |= {"name": "Bolzplatz", "picture": "football"}
    screen = new_screen(locale="de-DE")
    take_from_file(screen, town)
    print_from_sheet(screen)
    paper = PrintedSet.of(screen)
    assert paper.count("Spielplan", r"Imbiss 4 €")
    assert paper.count("Karten", "Bolzplatz").total() == 1
    assert not paper.count("", "Jail|Free Parking|Toy Store|Bude")


def test_every_card_prints_its_own_picture_and_what_it_does(screen):
    town = built_in("town").to_json()
    town["deck"] = [{"card": card, "picture": "dog"} for card in town["deck"]]
    take_from_file(screen, town)
    print_from_sheet(screen)
    expect(screen(".paper-sheet [data-picture=dog]")).to_have_count(len(town["deck"]))
    expect(screen(".paper-sheet [data-picture=stepping-stone]")).to_have_count(5 + 1)


def test_the_square_board_joins_and_can_be_coloured_in(screen):
    print_town(screen)
    paper = PrintedSet.of(screen)
    board = paper.board("Board", SQUARE_QUARTER)
    middle = SQUARE_QUARTER[0]
    for along in (2, 69, 2 * middle - 69, 2 * middle - 2):
        for across in (middle - 1, middle + 1):
            x, y = round(along * PIXELS), round(across * PIXELS)
            assert board.getpixel((x, y)) == board.getpixel((y, x)) == printed.YELLOW
    choose_outlines(screen)
    outlines = PrintedSet.of(screen)
    assert outlines.texts == paper.texts
    assert {printed.coloured_share(picture) for picture in outlines.pictures()} == {0}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_notes_outlast_a_game(seats):
    for seed in range(30):
        game = Game([Player(car, bot="random") for car in CARS[:seats]], edition="town", seed=seed)
        for _ in range(100):
            game.play_bots(max_turns=game.state.turns + 1)
            assert sum(game.state.cash) < NOTES
