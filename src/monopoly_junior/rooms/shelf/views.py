"""Parks as messages."""

from functools import cache
from typing import cast

from monopoly_junior.engine.editions import model, pictures, reader, validity
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.rulesets import PARK, RULESETS
from monopoly_junior.language.catalogue import Catalogue, catalogue
from monopoly_junior.language.errors import Problem
from monopoly_junior.reading.checks import MAX_NAME_LENGTH
from monopoly_junior.rooms import views
from monopoly_junior.rooms.messages import parks as m
from monopoly_junior.rooms.shelf.model import CHANGEABLE, MOST_PARKS, Park
from monopoly_junior.rooms.shelf.parks import Saved

_SINGLE = "go", "rest-rooms", "loose-change"


def park(kept: Park, words: Catalogue) -> m.ShelfPark:
    draft = kept.draft()
    return {
        "id": kept.id,
        "revision": kept.revision,
        "updated": kept.updated,
        **_starter(draft),
        "problems": [_problem(fault, words) for fault in validity.problems(draft)],
    }


def saved(outcome: Saved, words: Catalogue) -> m.Saved:
    return {"park": park(outcome.park, words) if outcome.park else None, "missing": outcome.missing}


def _starter(edition: Edition) -> m.Starter:
    return {"edition": cast("m.DraftEdition", edition.to_json()), "board": views.board(edition)}


def _problem(fault: validity.Fault, words: Catalogue) -> m.ParkProblem:
    return {
        "key": fault.cause,
        "slots": cast("dict[str, str | int]", {**fault.slots}),
        "text": Problem(fault.cause, **fault.slots).tell(words),
        "spaces": fault.spaces,
        "cards": fault.cards,
    }


@cache
def kit() -> m.ParkKit:
    ours, english = model.OUR_PICTURES, catalogue().lines
    return {
        "starters": {name: _starter(reader.built_in(name)) for name in reader.BUILT_IN},
        "kinds": [
            {
                "kind": kind,
                "priced": kind in PARK.priced_kinds,
                "coloured": kind == "amusement",
                "single": kind in _SINGLE,
                "target": kind != "chance",
            }
            for kind in PARK.kinds
        ],
        "cards": PARK.card_kinds,
        "colours": model.COLOURS,
        "rulesets": {
            name: {"pictures": ruleset.pictures, "changeable": CHANGEABLE[name]}
            for name, ruleset in RULESETS.items()
        },
        "everyday": model.EVERYDAY,
        "names": {each: name for each in ours if (name := english.get(f"space.{each}"))},
        "crayons": pictures.CRAYONS,
        "most": {
            "parks": MOST_PARKS,
            "cards": validity.MAX_CARDS,
            "price": validity.MAX_PRICE,
            "amount": validity.MAX_PRICE,
            "name": MAX_NAME_LENGTH,
            "words": MAX_NAME_LENGTH,
            "strokes": pictures.MAX_STROKES,
            "points": pictures.MAX_POINTS,
            "picture_bytes": pictures.MAX_PARK_BYTES,
        },
    }
