"""Games of every shape, for property tests."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st

from monopoly_junior import Game, MalformedInput
from monopoly_junior.engine.editions.model import COLOURS
from monopoly_junior.engine.editions.reader import built_in, from_data, to_record
from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.engine.players import CARS


def house_rules(seats):
    """Each switch is on in half of the games, so that every pair of them often meets."""
    cash = st.lists(st.integers(1, 60) | st.just(999), min_size=seats, max_size=seats)
    optional = {"closing_round": st.integers(1, 30), "starting_cash": cash}
    return st.fixed_dictionaries(dict.fromkeys(PARK.switches, st.booleans()), optional=optional)


@st.composite
def new_games(draw):
    """On a built-in edition, or on any home-made one."""
    seats, seed = draw(st.integers(2, 4)), draw(st.integers(0, 2**32))
    edition = draw(st.sampled_from(PARK.editions).map(built_in) | parks())
    record = {
        "format": 2,
        "edition": to_record(edition),
        "rules": draw(house_rules(seats)),
        "players": [{"car": car} for car in CARS[:seats]],
        "deck": Random(seed).sample(edition.deck, len(edition.deck)),
        "actions": [],
    }
    return Game.from_record(record, seed=seed)


@st.composite
def parks(draw):
    """Any valid home-made edition, however odd."""
    rng = Random(draw(st.integers(0, 2**32)))
    dearest, pairs = rng.choice([3, 8, 99]), rng.randint(0, 14)
    kinds = ["chance", "railroad", "show", "go-to-rest-rooms", "picnic"]
    odds = [4, 4, 1, 1, rng.choice([0, 2])]
    while True:
        rest = [{"kind": "amusement", "colour": colour} for colour in COLOURS[:pairs] * 2]
        rest += [{"kind": "rest-rooms"}, {"kind": "loose-change"}]
        rest += [{"kind": kind} for kind in rng.choices(kinds, odds, k=31 - len(rest))]
        spaces = [{"kind": "go"}, *rng.sample(rest, 31)]
        for space in spaces:
            space |= {"name": "Somewhere", "picture": "go"}
            if space["kind"] in PARK.priced_kinds:
                space["price"] = rng.randint(1, dearest)
        cards = [f"go-to:{n}" for n, space in enumerate(spaces) if space["kind"] != "chance"]
        booths = [f"free-booth:{colour}" for colour in COLOURS[:pairs]]
        cards = rng.choice([cards, cards + booths * 3, cards + booths * 3, booths or cards])
        money = [f"{kind}:{rng.randint(1, dearest)}" for kind in ("pay", "collect") * 4]
        cards = rng.choice([cards, cards + money * 3, booths + money])
        deck = rng.choices(cards, k=rng.choice([1, 2, 25, 99]))
        deck = [{"card": card, "words": rng.choice(["", "", "Hey!", "Ho!"])} for card in deck]
        with suppress(MalformedInput):
            return from_data({"name": "Odd", "spaces": spaces, "deck": deck})


def steps(game, seed, limit=250):
    """Plays any legal action, and yields the state before it with its events."""
    rng = Random(seed)
    for _ in range(limit):
        if not (actions := game.legal_actions()):
            return
        yield game.state, game.play(rng.choice(actions))
