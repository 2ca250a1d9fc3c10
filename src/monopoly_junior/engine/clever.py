"""The bot `clever`, which looks ahead. It uses the public API alone: copy it to start your own.

It tries each answer in an imagined game, and plays out every way that its turn can go on. At a
choice it counts on the best answer, and where luck decides it takes the average (expectimax).
Where the turn ends, `Judge` estimates how far it is ahead of the others.
"""

from collections.abc import Sequence
from math import fsum  # `sum` rounds differently from one Python to the next, which alters games
from random import Random

from monopoly_junior import Action, Booth, Choose, Game, Roll, State, events

FACES = range(1, 7)


class CleverBot:
    """`steps` is the most actions that it imagines for one choice. A clock would spoil seeds."""

    def __init__(self, steps: int = 500) -> None:
        self.steps = steps

    def choose(self, state: State, rng: Random) -> int | None:
        # The imagined game has a shuffle of its own, so it cannot give the real deck away.
        seed = rng.getrandbits(32)
        game = Game.from_state(state, seed=seed)
        answers = [action for action in game.legal_actions() if isinstance(action, Booth | Choose)]
        if len(answers) == 1:
            return answers[0].space
        search, share = Search(state, seed), self.steps // len(answers)
        return max(answers, key=lambda answer: search.after(game, [answer], share)).space


class Search:
    """Each branch gets a share of the steps. Where they run out, the judge is asked at once."""

    SHUFFLES = 24

    def __init__(self, state: State, seed: int) -> None:
        self.judge, self.seed = Judge(state), seed

    def value(self, game: Game, steps: int) -> float:
        """What this position is worth, if the rest of the turn is played well."""
        state = game.state
        if state.to_move != self.judge.seat:
            return self.judge.lead(state)
        if state.asks:
            answers = game.legal_actions()
            return max(self.after(game, [answer], steps // len(answers)) for answer in answers)
        # Two dice fall in 36 ways, but lead to only six spaces, and the doubles reach them all.
        dice = 2 if state.rules.two_dice else 1
        drives = [self.after(game, [Roll(face)] * dice, steps // len(FACES)) for face in FACES]
        return average_roll(drives, state)

    def after(self, game: Game, actions: Sequence[Action], steps: int) -> float:
        """What these actions lead to. `game` stays as it is."""
        if steps < len(actions):
            return self.judge.lead(game.state)
        steps -= len(actions)
        trial = game.copy(seed=self.seed)
        drew_a_card = cards_drawn(trial, actions)
        # Shuffling may use a third of the steps. The rest is for what the cards bring.
        shuffles = min(self.SHUFFLES, steps // (3 * len(actions)))
        if not drew_a_card or not shuffles:
            return self.value(trial, steps)

        # Any card could have been on top. Every branch tries the same shuffles, so that none
        # looks better through luck alone, and shuffles that turn up the same card share a search.
        state, alike = game.state, dict[tuple[str, ...], list[Game]]()
        for number in range(shuffles):
            trial = Game.from_state(state, seed=self.seed + number)
            alike.setdefault(cards_drawn(trial, actions), []).append(trial)
        share = (steps - shuffles * len(actions)) // len(alike)
        return fsum(len(same) * self.value(same[0], share) for same in alike.values()) / shuffles


class Judge:
    """Weighs a position in coins, for the seat to move in `state`. Tuned by simulation."""

    # To win, or to lose, counts for so many times the highest price.
    WIN = 10
    # It plans for so many rounds at most. The poorest player lasts LASTS rounds for each coin.
    ROUNDS, LASTS = 30, 2
    # For each round to come, a Chance card is worth CARD.
    CARD = 0.15
    # A booth is worth more while its twin is still to be had.
    HOPE = 1.3
    GO_MONEY = 2

    def __init__(self, state: State) -> None:
        assert state.to_move is not None
        seats = len(state.cash)
        self.seat, self.rivals = state.to_move, seats - 1
        self.spaces, self.twins = state.edition.spaces, state.edition.twins
        self.stake = self.WIN * max(1, *(space.price for space in self.spaces))
        self.rounds: float = min(self.ROUNDS, self.LASTS * (min(state.cash) + 1))
        if closing := state.rules.closing_round:
            # A turn that begins with a token's card has not been counted yet.
            turns = state.turns + (state.asks == "token")
            self.rounds = min(self.rounds, closing - turns / seats)
        # How often a booth will collect its fee, and a little more since a rival also loses it.
        self.visits = self.rounds * seats / len(self.spaces)

    def lead(self, state: State) -> float:
        """How far the seat is ahead of the average rival."""
        worth: list[float] = [*state.cash]
        for space, owner in state.owners.items():
            hope = 1 if self.twins[space] in state.owners else self.HOPE
            worth[owner] += self.visits * state.fee(space) * hope
        mine = worth.pop(self.seat)
        lead = mine - fsum(worth) / self.rivals
        if state.over:
            won = 1 / len(state.winners) if self.seat in state.winners else -1
            return lead + won * self.stake
        return lead + self.outlook(state) if self.rounds >= 1 else lead

    def outlook(self, state: State) -> float:
        """What the car's place is worth: the way that it has come from GO, and its next roll."""
        here, lap = state.position[self.seat], len(self.spaces)
        landings = [self.landing(state, (here + face) % lap) for face in FACES]
        return self.GO_MONEY * here / lap + average_roll(landings, state)

    def landing(self, state: State, space: int) -> float:
        """Roughly what it would gain there."""
        there, owner = self.spaces[space], state.owners.get(space)
        if owner is not None:
            return 0 if owner == self.seat else -state.fee(space) * (1 + 1 / self.rivals)
        if there.kind in ("amusement", "property"):
            # A pair doubles both fees.
            fees = 3 if state.owners.get(self.twins[space]) == self.seat else 1
            return there.price * (self.visits * fees - 1) if state.booths_left[self.seat] else 0
        if there.kind == "chance":
            return self.CARD * self.rounds
        return state.loose_change if there.kind == "loose-change" else -there.price


def cards_drawn(game: Game, actions: Sequence[Action]) -> tuple[str, ...]:
    """Plays the actions, and gives the cards that they turned up."""
    happened = [event for action in actions for event in game.play(action)]
    return tuple(event.card for event in happened if isinstance(event, events.Drew))


def average_roll(values: Sequence[float], state: State) -> float:
    """From the value of each face. Of two dice it takes the better."""
    if not state.rules.two_dice:
        return fsum(values) / len(FACES)
    # The worst face is forced on it in 1 throw of 36, the next in 3, and the best is there in 11.
    return fsum((2 * rank + 1) * value for rank, value in enumerate(sorted(values))) / 36
