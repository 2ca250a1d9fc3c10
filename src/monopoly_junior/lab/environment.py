"""The game as a PettingZoo environment. An agent is asked only when it has a choice to make."""

from collections.abc import Mapping
from os import PathLike
from random import Random
from typing import Any

from monopoly_junior.engine.bots import roll_die
from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS, Player
from monopoly_junior.engine.record import new_setup
from monopoly_junior.engine.rules.choice import Choice
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import Table, out_of_turns, set_table
from monopoly_junior.engine.state import state_of
from monopoly_junior.events import Event
from monopoly_junior.lab.observations import VERSIONS
from monopoly_junior.lab.plan import Plan, checked_plan
from monopoly_junior.language.catalogue import catalogue
from monopoly_junior.language.command_line import how_to_add
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.reading.text import inert

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        str(MalformedInput("needs_extra", extra="lab", command=how_to_add("lab")))
    ) from error

__all__ = ["env"]

# The action after the spaces, here in the park.
DECLINE = PARK.size
_MOST_DEALS = 1000


def env(
    players: int = 2,
    *,
    edition: str | PathLike[str] = "classic",
    rules: Mapping[str, object] | None = None,
    max_turns: int = 1000,
    render_mode: str | None = None,
) -> AECEnv[str, Any, Any]:
    """Version 0 for a park, and 1 for a town. docs/agents.md gives their spaces and rewards."""
    if render_mode is not None:
        with at("key", key="render_mode"):
            checks.one_of(render_mode, _Environment.metadata["render_modes"])
    plan = checked_plan(players, edition, rules, max_turns)
    return OrderEnforcingWrapper(_Environment(plan, render_mode))


class _Environment(AECEnv[str, Any, Any]):
    metadata: dict[str, Any] = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "monopoly_junior_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, plan: Plan, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._plan, self.render_mode, self._rng = plan, render_mode, Random()
        name, self._features = VERSIONS[plan.edition.ruleset.name]
        self.metadata, self._decline = self.metadata | {"name": name}, len(plan.edition.spaces)
        self.possible_agents = [f"player_{seat}" for seat in range(plan.seats)]
        self._narrator = Narrator(catalogue(), [*map(Player, CARS[: plan.seats])], plan.edition)
        self._table: Table
        self._deal()
        size, actions = len(self._features(state_of(self._table), 0, 1)), self._decline + 1
        most = float(np.finfo(np.float32).max)
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, most, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        # PettingZoo allows no episode that is over before anyone has acted.
        for _ in range(_MOST_DEALS):
            self._deal()
            self._roll_on()
            if self._choice():
                break
        else:
            raise MalformedInput("no_decisions")
        self.agents = [*self.possible_agents]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {} for agent in self.agents}
        self._take_stock()

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not self.action_space(agent).contains(action):
            raise MalformedInput("number_between", least=0, most=self._decline, value=action)
        choice = self._choice()
        assert choice
        answer = choice.question.answer(None if action == self._decline else int(action))
        self._table, self._events = apply(self._table, answer)
        self._roll_on()
        self._take_stock()
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        state, seat = state_of(self._table), self.possible_agents.index(agent)
        mask = np.zeros(self._decline + 1, np.int8)
        if (choice := self._choice()) and state.to_move == seat:
            mask[[self._decline if space is None else space for space in choice.options]] = 1
        features = self._features(state, seat, self._plan.max_turns)
        return {"observation": np.array(features, np.float32), "action_mask": mask}

    def render(self) -> str | None:
        """What has happened since the last decision, that included."""
        story = (inert(self._narrator.tell(event)) for event in self._events)
        return "\n".join(story) if self.render_mode else None

    def close(self) -> None:
        pass

    def _deal(self) -> None:
        plan = self._plan
        first = 0 if plan.edition.ruleset.rolls_to_start else self._rng.randrange(plan.seats)
        setup = new_setup(plan.edition, plan.rules.to_json(), plan.seats, self._rng, first)
        self._table, self._events = set_table(setup), list[Event]()

    def _roll_on(self) -> None:
        """Also makes the town's choices that have only one answer."""
        table = self._table
        while not (table.ending or out_of_turns(table, self._plan.max_turns)):
            if (choice := table.choice) and len(choice.options) > 1:
                break
            action = choice.question.answer(*choice.options) if choice else roll_die(self._rng)
            table, events = apply(table, action)
            self._events += events
        self._table = table

    def _choice(self) -> Choice | None:
        """A token's card asks as its turn begins, which may be one turn too many."""
        return None if out_of_turns(self._table, self._plan.max_turns) else self._table.choice

    def _take_stock(self) -> None:
        table = self._table
        winners = table.ending.winners if table.ending else ()
        self.rewards = {
            agent: 1 / len(winners) if seat in winners else 0.0
            for seat, agent in enumerate(self.agents)
        }
        self.terminations = dict.fromkeys(self.agents, bool(table.ending))
        self.truncations = dict.fromkeys(self.agents, not (table.ending or self._choice()))
        self.agent_selection = self.agents[table.seat]
