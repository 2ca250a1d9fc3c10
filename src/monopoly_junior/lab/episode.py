"""One game in either environment. It rolls on by itself until an agent has something to decide."""

from collections.abc import Callable, Mapping
from random import Random

from monopoly_junior.engine.bots import Bot, bot_action, roll_die
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS, Player
from monopoly_junior.engine.record import new_setup
from monopoly_junior.engine.rules.actions import Action
from monopoly_junior.engine.rules.choice import Choice
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import out_of_turns, set_table
from monopoly_junior.events import Event
from monopoly_junior.lab.bot_specs import bot_maker, naming_faults
from monopoly_junior.lab.plan import Plan
from monopoly_junior.language.catalogue import catalogue
from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.reading.text import inert

_MOST_DEALS = 1000


class Episode:
    """`rng` is for the deck and the die. Agents hold every seat but those in `bots_luck`.

    Each bot has luck of its own, so that its use of it alters no roll.
    """

    def __init__(self, plan: Plan, rng: Random, bots_luck: Mapping[int, Random]) -> None:
        self._plan, self._rng, self._bots_luck = plan, rng, bots_luck
        self._bots: dict[int, Bot] = {seat: bot_maker(plan.bots[seat])() for seat in bots_luck}
        first = 0 if plan.edition.ruleset.rolls_to_start else rng.randrange(plan.seats)
        setup = new_setup(plan.edition, plan.rules.to_json(), plan.seats, rng, first)
        self.table, self._events = set_table(setup), list[Event]()
        self._roll_on()

    @property
    def choice(self) -> Choice | None:
        """A token's card asks as its turn begins, which may be one turn too many."""
        return None if out_of_turns(self.table, self._plan.max_turns) else self.table.choice

    @property
    def terminated(self) -> bool:
        return self.table.ending is not None

    @property
    def truncated(self) -> bool:
        return not (self.terminated or self.choice)

    def reward(self, seat: int) -> float:
        winners = self.table.ending.winners if self.table.ending else ()
        return 1 / len(winners) if seat in winners else 0.0

    def choose(self, space: int | None) -> None:
        """An answer that is refused changes nothing."""
        assert self.table.choice
        self.table, self._events = apply(self.table, self.table.choice.question.answer(space))
        self._roll_on()

    def story(self, narrator: Narrator) -> str:
        """What has happened since an agent's last decision, that included."""
        return "\n".join(inert(narrator.tell(event)) for event in self._events)

    def _roll_on(self) -> None:
        """Also makes, for an agent, the town's choices that have only one answer."""
        while not (self.table.ending or out_of_turns(self.table, self._plan.max_turns)):
            choice, seat = self.table.choice, self.table.seat
            if not choice:
                self._apply(roll_die(self._rng))
            elif seat in self._bots:
                with naming_faults(self._plan.bots[seat]):
                    self._apply(bot_action(self._bots[seat], self.table, self._bots_luck[seat]))
            elif len(choice.options) == 1:
                self._apply(choice.question.answer(*choice.options))
            else:
                return

    def _apply(self, action: Action) -> None:
        self.table, events = apply(self.table, action)
        self._events += events


def first_with_a_choice(deal: Callable[[], Episode]) -> tuple[Episode, int]:
    """Neither library allows an episode that is over at once. Also counts those passed over."""
    for skipped in range(_MOST_DEALS):
        if (episode := deal()).choice:
            return episode, skipped
    raise MalformedInput("no_decisions")


def narrator_of(plan: Plan) -> Narrator:
    return Narrator(catalogue(), [*map(Player, CARS[: plan.seats])], plan.edition)
