"""The game as a Gymnasium environment: one learner, and a bot in every other seat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from random import Random
from typing import Any

import gymnasium

from monopoly_junior.engine.state import State, state_of
from monopoly_junior.lab.bot_specs import BotSpec, as_tuple, bot_maker
from monopoly_junior.lab.episode import Episode, first_with_a_choice, narrator_of
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.lab.policies import Observation, answer, seen_by, spaces_of
from monopoly_junior.language.errors import IllegalAction, MalformedInput, at
from monopoly_junior.reading import checks

ID = "MonopolyJunior-v0"


class AgainstBots(gymnasium.Env[Observation, Any]):
    """`opponents` are in turn order after the learner. With `seat=None`, each game draws hers."""

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        *,
        edition: str | PathLike[str] = "classic",
        rules: Mapping[str, object] | None = None,
        max_turns: int = 1000,
        render_mode: str | None = None,
        opponents: BotSpec | Sequence[BotSpec] = "random",
        seat: int | None = 0,
    ) -> None:
        self._plan = plan = checked_plan(players, edition, rules, max_turns)
        with at("key", key="opponents"):
            self._opponents = _one_each(opponents, plan.seats - 1)
        with at("key", key="seat"):
            self._fixed_seat = (
                seat if seat is None else checks.whole_number(seat, 0, plan.seats - 1)
            )
        self.render_mode = render_mode
        self.observation_space, self.action_space = spaces_of(plan)
        self._narrator = narrator_of(plan)
        self._seat = 0
        self._episode: Episode | None = None

    @property
    def state(self) -> State:
        """For features and rewards of one's own. Like any state, it does not show the deck."""
        return state_of(self._begun().table)

    def action_masks(self) -> Any:
        """As booleans, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._observe()["action_mask"].astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=checks.plain_int(seed))
        self._episode = None
        # One draw, whatever is played, so that a seed's later games do not depend on the policy.
        luck = Random(int(self.np_random.integers(2**63)))
        self._episode, skipped = first_with_a_choice(lambda: self._deal(luck))
        seen = self._observe()
        return seen, self._info(seen) | {"skipped": skipped}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._begun()
        if not episode.choice:
            raise IllegalAction("needs_reset")
        space = answer(self.state, action)
        # If an opponent fails, the game cannot go on.
        self._episode = None
        episode.choose(space)
        self._episode = episode
        seen = self._observe()
        played = len(self._plan.edition.spaces) if space is None else space
        info = self._info(seen) | {"replaced": played != int(action)}
        return seen, episode.reward(self._seat), episode.terminated, episode.truncated, info

    def render(self) -> Any:
        return self._begun().story(self._narrator) if self.render_mode else None

    def _deal(self, luck: Random) -> Episode:
        seats = self._plan.seats
        drawn = luck.randrange(seats)
        self._seat = seat = drawn if self._fixed_seat is None else self._fixed_seat
        # The plan's bot for the learner's own seat is never asked.
        after = ("random", *self._opponents)
        plan = replace(self._plan, bots=tuple(after[each - seat] for each in range(seats)))
        dice, *streams = (Random(luck.getrandbits(64)) for _ in range(seats + 1))
        return Episode(plan, dice, {each: streams[each] for each in range(seats) if each != seat})

    def _begun(self) -> Episode:
        if self._episode is None:
            raise IllegalAction("needs_reset")
        return self._episode

    def _observe(self) -> Observation:
        return seen_by(self._seat, self.state, self._plan.max_turns)

    def _info(self, seen: Observation) -> dict[str, Any]:
        """The mask is here too, for when a wrapper has flattened the observation."""
        return {"seat": self._seat, "action_mask": seen["action_mask"].copy()}


def _one_each(bots: BotSpec | Sequence[BotSpec], needed: int) -> tuple[BotSpec, ...]:
    listed = as_tuple(bots)
    if len(listed) not in (1, needed):
        raise MalformedInput("opponent_count", players=needed + 1, needed=needed, found=len(listed))
    for spec in listed:
        bot_maker(spec)()
    return listed * (needed // len(listed))


gymnasium.register(ID, f"{__name__}:{AgainstBots.__name__}")
