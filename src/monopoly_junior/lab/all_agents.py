"""The game as a PettingZoo environment: an agent in every seat."""

from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from monopoly_junior.engine.state import state_of
from monopoly_junior.lab.episode import Episode, first_with_a_choice, narrator_of
from monopoly_junior.lab.observations import VERSIONS
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.policies import Observation, seen_by, spaces_of
from monopoly_junior.language.errors import MalformedInput


class AllAgents(AECEnv[str, Any, Any]):
    metadata: dict[str, Any] = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "monopoly_junior_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, plan: Plan, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._plan, self.render_mode, self._rng = plan, render_mode, Random()
        self.metadata = self.metadata | {"name": VERSIONS[plan.edition.ruleset.name].name}
        self._decline, self._narrator = len(plan.edition.spaces), narrator_of(plan)
        self.possible_agents = [f"player_{seat}" for seat in range(plan.seats)]
        self.observation_spaces, self.action_spaces = {}, {}
        for agent in self.possible_agents:
            self.observation_spaces[agent], self.action_spaces[agent] = spaces_of(plan)
        self._episode: Episode

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self._episode, _ = first_with_a_choice(lambda: Episode(self._plan, self._rng, {}))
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
        self._episode.choose(None if action == self._decline else int(action))
        self._take_stock()
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        return seen_by(seat, state_of(self._episode.table), self._plan.max_turns)

    def render(self) -> str | None:
        return self._episode.story(self._narrator) if self.render_mode else None

    def close(self) -> None:
        pass

    def _take_stock(self) -> None:
        episode = self._episode
        self.rewards = {agent: episode.reward(seat) for seat, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.agent_selection = self.agents[episode.table.seat]
