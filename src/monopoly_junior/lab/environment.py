"""Environments for learning agents. An agent is asked only when it has a choice to make."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, overload

from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.lab.bot_specs import BotSpec
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.language.command_line import how_to_add
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks

try:
    import gymnasium
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        str(MalformedInput("needs_extra", extra="lab", command=how_to_add("lab")))
    ) from error

from monopoly_junior.lab.against_bots import ID, AgainstBots
from monopoly_junior.lab.all_agents import AllAgents
from monopoly_junior.lab.policies import answer, observation

__all__ = ["answer", "env", "observation"]

# The action after the spaces, here in the park.
DECLINE = PARK.size


@overload
def env(
    players: int = 2,
    *,
    edition: str | PathLike[str] = "classic",
    rules: Mapping[str, object] | None = None,
    max_turns: int = 1000,
    render_mode: str | None = None,
    opponents: None = None,
) -> AECEnv[str, Any, Any]: ...


@overload
def env(
    players: int = 2,
    *,
    edition: str | PathLike[str] = "classic",
    rules: Mapping[str, object] | None = None,
    max_turns: int = 1000,
    render_mode: str | None = None,
    opponents: BotSpec | Sequence[BotSpec],
    seat: int | None = 0,
) -> AgainstBots: ...


def env(
    players: int = 2,
    *,
    edition: str | PathLike[str] = "classic",
    rules: Mapping[str, object] | None = None,
    max_turns: int = 1000,
    render_mode: str | None = None,
    opponents: BotSpec | Sequence[BotSpec] | None = None,
    seat: int | None = 0,
) -> AECEnv[str, Any, Any] | gymnasium.Env[Any, Any]:
    """PettingZoo's kind, or with `opponents` Gymnasium's. See docs/agents.md."""
    if render_mode is not None:
        with at("key", key="render_mode"):
            checks.one_of(render_mode, AllAgents.metadata["render_modes"])
    if opponents is not None:
        # Through `make`, so that it has the `spec` from which Gymnasium's tools make another.
        return gymnasium.make(
            ID,
            players=players,
            edition=edition,
            rules=rules,
            max_turns=max_turns,
            render_mode=render_mode,
            opponents=opponents,
            seat=seat,
        ).unwrapped
    if seat != 0:
        with at("key", key="seat"):
            raise MalformedInput("seat_needs_opponents")
    plan = checked_plan(players, edition, rules, max_turns)
    return OrderEnforcingWrapper(AllAgents(plan, render_mode))
