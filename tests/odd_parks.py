"""Parks whose games are unlike the classic's."""

from monopoly_junior.engine.editions.reader import built_in
from tests.pictures import as_photo, quarters, saved, stroke

PHOTO, DRAWING = "a" * 32, "b" * 32
DOG, GRANDMA, SCRIBBLE, PICNIC = 2, 3, 6, 8


def classic(price=None, more_cards=()):
    """`price` gives each new price from the old one."""
    park = built_in("classic").to_json() | {"name": "Changed", "format": 2}
    for space in park["spaces"]:
        if price and "price" in space:
            space["price"] = price(space["price"])
    park["deck"] += more_cards
    return park


def our_street():
    """It has a picture of each sort, a picnic, and cards that move money."""
    ice_cream = {"card": "pay:3", "words": "Ice cream <3", "picture": f"own:{PHOTO}"}
    park = classic(more_cards=[ice_cream, "collect:2", "collect:2"])
    spaces = park["spaces"]
    spaces[DOG] |= {"name": "Dog", "picture": "dog"}
    spaces[GRANDMA] |= {"name": "Grandma", "picture": f"own:{PHOTO}"}
    spaces[SCRIBBLE] |= {"name": "My rocket", "picture": f"own:{DRAWING}"}
    spaces[PICNIC] = {"kind": "picnic", "name": "Picnic", "picture": "picnic"}
    strokes = [stroke(300, 800, 500, 150, 700, 800, 300, 800), stroke(500, 550, crayon="blue")]
    pictures = {PHOTO: as_photo(saved(quarters((64, 64)))), DRAWING: {"strokes": strokes}}
    return park | {"pictures": pictures}


def maze():
    """Nearly all railroads and Chance, with a full deck that leads to more railroads.

    A turn can go on in more ways than any search can try. Nobody ever pays, so no game ends.
    """
    kinds = ["go", *(["railroad", "chance", "railroad", "chance", "railroad", "picnic"] * 6)[:31]]
    spaces = [{"kind": kind, "name": "Somewhere", "picture": "go"} for kind in kinds]
    cards = [f"go-to:{number}" for number, kind in enumerate(kinds) if kind == "railroad"]
    return {"format": 2, "name": "Maze", "spaces": spaces, "deck": (cards * 7)[:99]}
