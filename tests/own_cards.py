"""A family's park, with every kind of card in their own words and pictures."""

from monopoly_junior.engine.editions.reader import find_edition

SUN_ID, HOUSE_ID = "5" * 32, "a" * 32
SUN, HOUSE = f"own:{SUN_ID}", f"own:{HOUSE_ID}"
CHANCE, GRANDMA, PICNIC = 1, 3, 5
# As long as a card's words may be.
LONG_WORDS = (
    "Großmutter Wilhelmina spendiert der ganzen Nachbarschaft "
    "ein Riesenerdbeereis mit viel Schlagsahne!!"
)
OWN_CARDS = [
    {"card": "pay:3", "words": "Ice cream for Rosa", "picture": SUN},
    {"card": "pay:99", "words": LONG_WORDS, "picture": "dog"},
    {"card": "collect:2", "words": "Happy birthday!", "picture": "birthday-cake"},
    "collect:12",
    {"card": f"go-to:{GRANDMA}", "words": "Grandma!", "picture": HOUSE},
    {"card": "free-booth:purple", "words": LONG_WORDS, "picture": SUN},
]


def _drawing(*strokes):
    return {"strokes": [{"crayon": c, "width": 90, "points": points} for c, points in strokes]}


def family_park():
    park = find_edition("classic").to_json() | {"format": 2, "name": "Our street"}
    spaces = park["spaces"]
    spaces[CHANCE] |= {"picture": SUN}
    spaces[GRANDMA] |= {"name": "Grandma", "picture": HOUSE}
    spaces[PICNIC] = {"kind": "picnic", "name": "Picnic", "picture": "picnic"}
    pictures = {
        SUN_ID: _drawing(
            ("orange", [150, 150, 850, 850, 500, 500, 850, 150, 150, 850]),
            ("yellow", [500, 300, 700, 500, 500, 700, 300, 500, 500, 300]),
        ),
        HOUSE_ID: _drawing(
            ("blue", [250, 480, 250, 850, 750, 850, 750, 480]),
            ("red", [120, 480, 500, 140, 880, 480, 120, 480]),
        ),
    }
    return park | {"deck": [*OWN_CARDS, *park["deck"]], "pictures": pictures}
