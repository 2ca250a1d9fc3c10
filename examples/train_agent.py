"""Trains a small agent for the park with two dice, saves it, and enters it in a tournament.

    python -m examples.train_agent

It is an actor-critic with two linear models. `features` says what to look at, but not what is
good: the only reward is for winning. docs/agents.md has its results.
"""

import argparse
import sys
import time
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from monopoly_junior import State, lab
from monopoly_junior.lab.environment import answer, env, observation

Array = NDArray[np.float64]

RULES = {"two_dice": True, "closing_round": 20}
FILE = "agent.npy"
ACTOR_RATE, CRITIC_RATE = 0.7, 0.2
# How much of a later surprise is put down to this choice: the lambda of TD(lambda).
CARRY = 0.6
# One row for each action. The last declines, and so belongs to no space.
ACTIONS = np.eye(33)


def features(seen: dict[str, Any]) -> tuple[Array, Array, NDArray[np.intp]]:
    """For the critic, how the game stands. For the actor, a row for each of the legal actions."""
    # docs/agents.md gives the layout. A player is cash, booths left, the car's space, those owned.
    numbers, legal = seen["observation"].astype(float), np.flatnonzero(seen["action_mask"])
    loose_change, turns_left, fees = numbers[0], numbers[2], numbers[3:35]
    me, rival, is_die = numbers[35:101], numbers[101:167], numbers[167]
    my_fees, rivals_fees = fees * me[34:], fees * rival[34:]

    early = turns_left / 40
    lead = [1, me[0] - rival[0], (my_fees.sum() - rivals_fees.sum()) * early]
    standing = np.array(lead) / np.sqrt(turns_left + 4)

    passes_go = np.arange(32) < me[2:34].argmax()
    prices = fees - my_fees - rivals_fees
    ruins = prices + rivals_fees >= me[0]
    by_space = [my_fees / 4, rivals_fees / 4, prices / 4, prices > 0, passes_go, ruins]
    which = ACTIONS[legal]
    traits = np.hstack([which[:, :32] @ np.transpose(by_space), which / 2])
    # Each trait has a weight of its own in each of these situations.
    situation = np.array([is_die, is_die * (2 * early - 1), is_die * loose_change / 5, 1 - is_die])
    return standing, (traits[:, :, None] * situation).reshape(len(legal), -1), legal


def train(games: int, seed: int) -> Array:
    game, rng = env(rules=RULES, opponents="sharp"), np.random.default_rng(seed)
    seen, _ = game.reset(seed=seed)
    standing, rows, _ = features(seen)
    actor, critic, won = np.zeros(rows.shape[1]), np.zeros(len(standing)), 0.0
    for number in range(1, games + 1):
        steps, over = [], False
        while not over:
            standing, rows, legal = features(seen)
            scores = rows @ actor
            odds = np.exp(scores - scores.max())
            odds /= odds.sum()
            pick = (scores + rng.gumbel(size=len(legal))).argmax()  # a draw by those odds
            hope = 1 / (1 + np.exp(-standing @ critic))
            steps.append((standing, hope, rows[pick] - odds @ rows))
            seen, reward, terminated, truncated, _ = game.step(legal[pick])
            over = terminated or truncated

        # Backwards, so that each choice is judged by how the hope of winning moved after it.
        later_hope, advantage, pace = reward, 0.0, 1 - number / (games + 1)
        for standing, hope, direction in reversed(steps):
            advantage = later_hope - hope + CARRY * advantage
            actor += ACTOR_RATE * pace * advantage * direction
            critic += CRITIC_RATE * pace * (reward - hope) * standing
            later_hope = hope

        won += reward
        if number % 1000 == 0:
            print(f"{number} games: won {won / 1000:.0%} of the last 1000", file=sys.stderr)
            won = 0.0
        seen, _ = game.reset()
    return actor


class Trained:
    """The saved agent as a bot, which always takes its best action."""

    def __init__(self) -> None:
        self.actor = np.load(FILE)

    def choose(self, state: State, rng: Random) -> int | None:
        if not state.rules.two_dice or len(state.cash) != 2:
            raise ValueError("it was trained for two players with two dice")
        _, rows, legal = features(observation(state))
        return answer(state, legal[(rows @ self.actor).argmax()])


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains an agent, and enters it in a tournament.")
    parser.add_argument("--train", type=int, default=15_000, help="games to learn from")
    parser.add_argument("--games", type=int, default=500, help="games for each seating")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if min(args.train, args.seed) < 0 or args.games < 1:
        parser.error("--train and --seed must be 0 or more, and --games 1 or more")

    began = time.process_time()
    np.save(FILE, train(args.train, args.seed))
    print(f"Saved {FILE} after {time.process_time() - began:.0f} s of CPU time", file=sys.stderr)

    bots: list[str | type[Trained]] = [Trained, "sharp", "random", "gentle"]
    # So few games take less time than compiling the kernel would.
    ranking = lab.tournament(
        2, args.games, bots=bots, rules=RULES, seed=args.seed + 1, backend="python"
    )
    for standing in ranking.standings:
        low, high = standing.win_rate_interval
        print(
            f"{standing.rank}. {standing.bot:8}{standing.win_rate:6.1%} ({low:.1%} to {high:.1%})"
        )


if __name__ == "__main__":
    main()
