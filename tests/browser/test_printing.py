"""Print and play, judged by the PDF, with backgrounds off."""

import base64
import io
import re
from itertools import combinations

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from monopoly_junior import Game, Player
from monopoly_junior.engine.editions.model import COLOURS
from monopoly_junior.engine.editions.reader import built_in
from monopoly_junior.engine.players import CARS
from tests import printed
from tests.printed import PIXELS, QUARTER, PrintedSet
from tests.scenes import dear_park, press
from tests.scenes.printing import choose_outlines, open_printing, print_from_sheet, take_from_file
from tests.school_year import taught_class

DRAWING, PHOTO = "a" * 32, "b" * 32
# Where the pictures of spaces 2 and 3 lie on the glued board.
DRAWING_AT, PHOTO_AT = (351, 273, 368, 292), (311, 273, 328, 292)


def our_street():
    """It has a blue drawing, a green photo, a picnic, and neither trains nor shows."""
    photo, jpeg = Image.new("RGB", (512, 512), (0, 200, 0)), io.BytesIO()
    ImageDraw.Draw(photo).rectangle((230, 0, 280, 512), fill=(0, 60, 0))
    photo.save(jpeg, "JPEG")
    strokes = [{"crayon": "blue", "width": 300, "points": [x, 0, x, 1000]} for x in (200, 800)]
    park = built_in("classic").to_json() | {"format": 2, "name": "Our <b>street"}
    picnic = {"kind": "picnic", "name": "Sandpit", "picture": "picnic"}
    spaces = [picnic if each["kind"] in ("railroad", "show") else each for each in park["spaces"]]
    spaces[2] |= {"name": "Grandma", "picture": f"own:{DRAWING}"}
    spaces[3] |= {"name": "Rex", "picture": f"own:{PHOTO}"}
    spaces[16] |= {"name": "Piggy Bank"}
    return park | {
        "spaces": spaces,
        "deck": [
            "go-to:2",
            "collect:20",
            {"card": "pay:3", "words": "Ice cream", "picture": "dog"},
        ],
        "pictures": {
            DRAWING: {"strokes": strokes},
            PHOTO: {"photo": base64.b64encode(jpeg.getvalue()).decode()},
        },
    }


def notes_in(paper):
    return {int(value): count for value, count in paper.count("Money", r"\$(\d+)").items()}


def worth(notes):
    return sum(value * count for value, count in notes.items())


@pytest.mark.one_screen
@pytest.mark.parametrize(
    ("locale", "size", "tile", "cards", "pages"),
    [
        ("en-GB", "a4", 0, 25, 17),
        pytest.param("en-US", "letter", 1, 24, 16, marks=pytest.mark.slow),
    ],
)
def test_a_whole_set_prints_on_the_regions_paper(new_screen, locale, size, tile, cards, pages):
    screen = new_screen(locale=locale)
    open_printing(screen, tile)
    expect(screen(".print-go")).to_have_text(f"Print {pages} sheets")
    paper = PrintedSet.of(screen)
    assert (paper.paper, len(paper.pages)) == (size, pages)
    assert paper.count("Monopoly", "How to play").total() == 1
    sent = "Put the money on .*Loose Change. Go straight to Rest Rooms, with no money from GO"
    assert paper.count("Monopoly", sent).total() == 1
    assert paper.headed("Board") == [1, 2, 3, 4]
    assert paper.count("Cards", rf"(\d+)/{cards}") == {f"{n + 1}": 1 for n in range(cards)}
    colours = "|".join(CARS).title()
    assert paper.count("Booths", colours) == {car.title(): 12 for car in CARS}
    assert paper.count("Cars", colours) == {car.title(): 1 for car in CARS}
    assert notes_in(paper) == {1: 30, 2: 25, 3: 19, 4: 7, 5: 9}


@pytest.mark.slow
@pytest.mark.parametrize("size", printed.PAPERS)
def test_the_sheets_keep_off_the_edges_and_the_board_joins_at_full_size(screen, size):
    open_printing(screen)
    screen(f"button:has(> .art-paper-{size})").click()
    paper = PrintedSet.of(screen)
    assert paper.paper == size
    for picture in paper.pictures():
        left, top, right, bottom = printed.margins(picture)
        assert min(left, right) >= 9.7
        assert min(top, bottom) >= 13.7
        assert printed.coloured_share(picture) > 0.05
    parts = [paper.board_part(number, beyond=3) for number in paper.headed("Board")]
    width, height = QUARTER
    seams = [(0, 1, width, 0), (2, 3, width, 0), (0, 2, 0, height), (1, 3, 0, height)]
    for under, over, x, y in seams:
        right, bottom = (2.6, height - 1) if x else (width - 1, 2.6)
        flap = printed.cut(parts[under], (x + 0.6, y + 0.6, x + right, y + bottom))
        # A millimetre further along the seam, the pictures no longer agree.
        laid, askew = (
            printed.cut(parts[over], (0.6 + dx, 0.6 + dy, right + dx, bottom + dy))
            for dx, dy in [(0, 0), (0, 1) if x else (1, 0)]
        )
        assert printed.unlikeness(flap, laid) < printed.unlikeness(flap, askew) / 2
    board = paper.board("Board")
    for inset in (2, 69):
        marks = [
            (width, inset),
            (width, 2 * height - inset),
            (inset, height),
            (2 * width - inset, height),
        ]
        for x, y in marks:
            halves = [(x - 1, y), (x + 1, y)] if x == width else [(x, y - 1), (x, y + 1)]
            for a, b in halves:
                assert board.getpixel((round(a * PIXELS), round(b * PIXELS))) == printed.YELLOW


@pytest.mark.slow
@pytest.mark.one_screen
def test_a_home_made_park_prints_with_its_own_pictures_words_and_rules(screen):
    take_from_file(screen, our_street())
    print_from_sheet(screen)
    paper = PrintedSet.of(screen)
    for told in ("Our <b>street", "Piggy Bank", "Sandpit", "Drive forward"):
        assert paper.count("Our", told)
    assert not paper.count("Our", "train|At a show|free booth|Loose Change|second card")
    faces = paper.count("Cards", r"Grandma|Ice cream|\+\$20|−\$3|\d/3")
    assert faces == dict.fromkeys(["Grandma", "Icecream", "+$20", "−$3", "1/3", "2/3", "3/3"], 1)
    assert worth(notes_in(paper)) >= 6 * 31 + 3 * 20
    board = paper.board("Board")
    drawing, photo = (printed.cut(board, box) for box in (DRAWING_AT, PHOTO_AT))
    assert drawing.getpixel((5, 5)) == (47, 125, 225)
    assert photo.getpixel((5, 5)) == pytest.approx((0, 200, 0), abs=8)

    choose_outlines(screen)
    outlines = PrintedSet.of(screen)
    assert outlines.texts == paper.texts
    assert {printed.coloured_share(picture) for picture in outlines.pictures()} == {0}
    board = outlines.board("Board")
    for box in (DRAWING_AT, PHOTO_AT):
        lines = printed.cut(board, box).convert("L")
        assert lines.getpixel((5, 5)) > 220
        assert lines.getextrema()[0] < 120


@pytest.mark.slow
def test_the_longest_names_and_words_are_whole_and_of_six_points_or_more(new_screen):
    name = ("Urgroßmutters Süßigkeitenladen am Markt " * 3)[:100]
    told = ("Du hast die Lieblingsvase umgeworfen. " * 3)[:100]
    park = our_street() | {"deck": [{"card": "go-to:2", "words": told}, "free-booth:purple"]}
    for number in (2, 3, 16):
        park["spaces"][number] |= {"name": name}
    screen = new_screen(locale="de-DE")
    take_from_file(screen, park)
    print_from_sheet(screen)
    set_in = screen(".paper-sheet .paper-words").evaluate_all(
        "all => all.map((each) => [each.textContent, +each.getAttribute('font-size')])"
    )
    for text, places in ((name, 8), (told, 1)):
        whole = text.replace(" ", "")
        sizes = [size for shown, size in set_in if whole in re.sub("[ -]", "", shown)]
        assert len(sizes) >= places
        assert min(sizes) >= 6 * printed.POINT


@pytest.mark.slow
def test_every_colour_has_a_pattern_of_its_own_in_outlines(screen):
    park = built_in("classic").to_json() | {"name": "Colours", "spaces": []}
    park["spaces"] = [built_in("classic").spaces[0].to_json()]
    ride = {"kind": "amusement", "name": "Ride", "picture": "pony-ride", "price": 1}
    park["spaces"] += [ride | {"colour": colour} for colour in COLOURS for _ in range(2)]
    park["spaces"].append(built_in("classic").spaces[1].to_json())
    park["deck"] = [f"free-booth:{colour}" for colour in COLOURS]
    take_from_file(screen, park)
    print_from_sheet(screen)
    choose_outlines(screen)
    paper = PrintedSet.of(screen)
    pages = [paper.picture(number) for number in paper.headed("Cards")]
    bands = []
    for card in range(len(COLOURS)):
        x, y = 22 + card % 2 * 94, 58.6 + card % 8 // 2 * 59
        bands.append(printed.cut(pages[card // 8], (x, y, x + 30, y + 3.8)))
    assert min(printed.unlikeness(*two) for two in combinations(bands, 2)) > 6


@pytest.mark.slow
def test_the_notes_last_four_players_and_high_prices_need_no_more(screen):
    open_printing(screen)
    notes = notes_in(PrintedSet.of(screen))
    for seed in range(30):
        game = Game([Player(car, bot="random") for car in CARS], seed=seed)
        dealt = [note for seat in range(len(CARS)) for note in game.notes(seat)]
        assert all(count > dealt.count(value) for value, count in notes.items())
        for turns in range(1, 300):
            game.play_bots(max_turns=turns)
            assert sum(game.state.cash) + game.state.loose_change < worth(notes)
    take_from_file(screen, dear_park())
    print_from_sheet(screen)
    assert notes_in(PrintedSet.of(screen)) == notes


@pytest.mark.slow
def test_parts_can_be_left_out_and_closing_leaves_nothing_to_print(new_screen):
    screen = new_screen(locale="de-DE")
    screen.context.add_init_script("window.prints = 0; window.print = () => window.prints++")
    open_printing(screen)
    screen.choose("Spielplan", "Karten", "Geld", "Buden", "Autos und Würfel", "1 Blatt drucken")
    paper = PrintedSet.of(screen)
    assert (len(paper.pages), paper.count("Monopoly", "So wird gespielt").total()) == (1, 1)
    screen.choose("Regeln")
    screen(".print-go").click(force=True)
    assert screen.page.evaluate("prints") == 1
    screen.choose("Regeln")
    screen.page.keyboard.press("Escape")
    expect(screen(".paper-sheet")).to_have_count(0)


@pytest.mark.slow
def test_nothing_prints_while_a_picture_is_missing(screen):
    screen.expects_failed_requests = True
    gone = {"code": "no_picture", "message": "It is gone."}
    screen.page.route(f"**/*{PHOTO}*", lambda route: route.fulfill(status=404, json=gone))
    take_from_file(screen, our_street())
    print_from_sheet(screen)
    expect(screen(".printing [role=status]")).to_contain_text("did not load")
    expect(screen(".paper-sheet")).to_have_count(0)
    screen.page.unroute_all()
    screen.choose("Try again")
    expect(screen(".print-go")).to_contain_text("sheets")
    assert screen(".paper-sheet image").count()


@pytest.mark.slow
def test_leaving_with_the_dialog_open_leaves_the_teachers_reports_their_own_pages(screen):
    screen.context.add_init_script("window.print = () => {}")
    classroom, _ = taught_class(screen.api, screen.server.database, 3, ["Ada", "Ben"])
    open_printing(screen)
    screen(".print-go").click()
    screen.page.evaluate("(place) => { location.hash = place }", f"teach={classroom}/reports")
    screen(".class-table").wait_for()
    expect(screen(".paper-sheet")).to_have_count(0)
    press(screen, "print")
    screen(".report-printout .child-page").first.wait_for(state="attached")
    texts = PrintedSet.of(screen).texts
    assert [("Ada" in text, "Ben" in text) for text in texts] == [(True, False), (False, True)]
