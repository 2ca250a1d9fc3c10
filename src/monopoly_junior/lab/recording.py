"""One game of a run, played again to be written down. It needs none of those before it."""

from collections.abc import Sequence

from monopoly_junior.engine.players import CARS, Player
from monopoly_junior.engine.record import Record
from monopoly_junior.lab.bot_specs import is_built_in
from monopoly_junior.lab.interpreted import Interpreted
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.tally import Tally
from monopoly_junior.language.errors import Problem, at


def record_of_game(plans: Sequence[Plan], number: int) -> tuple[Record, Problem | None]:
    """`number` counts from 1. If a bot fails to choose, the record ends there, with its fault."""
    deal, place = divmod(number - 1, len(plans))
    plan = plans[place]
    with at("key", key="bots"):
        engine = Interpreted(plan)
    fault = None
    try:
        with at("game", number=number):
            engine.play_game(deal, Tally())
    except Problem as problem:
        if not engine.actions:
            raise
        fault = problem
    players = tuple(
        Player(car, bot=str(bot) if is_built_in(bot) else None)
        for car, bot in zip(CARS, plan.bots, strict=False)
    )
    assert engine.setup
    return Record(engine.setup, players, engine.actions), fault
