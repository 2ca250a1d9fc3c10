"""Games of every shape, for property tests."""

from random import Random

from hypothesis import strategies as st

from monopoly_junior import Game, Player
from monopoly_junior.players import CARS

FLAGS = ("optional_buying", "safe_booths", "fees_to_bank", "chance_after_railroad")


def house_rules(seats):
    cash = st.lists(st.integers(1, 60) | st.just(999), min_size=seats, max_size=seats)
    optional = {"closing_round": st.integers(1, 30), "starting_cash": cash}
    return st.fixed_dictionaries({}, optional=optional | dict.fromkeys(FLAGS, st.booleans()))


@st.composite
def new_games(draw):
    seats = draw(st.integers(2, 4))
    return Game(
        [Player(car) for car in CARS[:seats]],
        edition=draw(st.sampled_from(["classic", "classic-24"])),
        rules=draw(house_rules(seats)),
        seed=draw(st.integers(0, 2**32)),
    )


def steps(game, seed, limit=250):
    """Plays any legal action, and yields the state before it with its events."""
    rng = Random(seed)
    for _ in range(limit):
        if not (actions := game.legal_actions()):
            return
        yield game.state, game.play(rng.choice(actions))
