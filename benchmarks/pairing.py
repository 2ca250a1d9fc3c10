"""How much paired luck narrows a tournament's intervals, and how often they hold.

python -m benchmarks.pairing [REPEATS]
"""

import sys
from statistics import fmean

from monopoly_junior.lab import tournament
from monopoly_junior.lab.results import interval

TWO, THREE = ["sharp", "random"], ["sharp", "random", "gentle"]
CASES = {
    "The park, 2 players, 2 bots": (2, {"bots": TWO}),
    "The park, 3 players, 3 bots": (3, {"bots": THREE}),
    "Two dice, 2 players, 3 bots": (2, {"bots": THREE, "rules": {"two_dice": True}}),
    "The town, 2 players, 3 bots": (2, {"bots": THREE, "edition": "town"}),
    "The town, 4 players, 2 bots": (4, {"bots": TWO, "edition": "town"}),
}
# A run this long stands in for the truth.
MANY_DEALS = 1_000_000
FEW_DEALS = (10, 100, 1000)


def figures(ranking):
    """Each as its value and interval, by kind and by whom it is about."""
    rates = {each.bot: (each.win_rate, each.win_rate_interval) for each in ranking.standings}
    duels, leads = {}, {}
    for pair in ranking.pairs:
        low, high = pair.lead_interval
        leads[pair.bot, pair.rival] = pair.lead, (low, high)
        leads[pair.rival, pair.bot] = -pair.lead, (-high, -low)
        if pair.head_to_head is not None:
            low, high = pair.head_to_head_interval
            duels[pair.bot, pair.rival] = pair.head_to_head, (low, high)
            duels[pair.rival, pair.bot] = 1 - pair.head_to_head, (1 - high, 1 - low)
    return rates, duels, leads


def coverage(truth, rankings):
    """How often a win rate's interval held, a head-to-head one, and all the leads' at once."""
    exact, held = figures(truth), ([], [], [])
    for ranking in rankings:
        rates, duels, leads = (
            [low <= true[who][0] <= high for who, (_, (low, high)) in found.items()]
            for true, found in zip(exact, figures(ranking), strict=True)
        )
        held[0].extend(rates)
        held[1].extend(duels)
        held[2].append(all(leads))
    return [fmean(each) for each in held]


def narrowing(ranking):
    """The best bot's interval from as many games on luck of their own, over its interval here."""
    best, bots = ranking.standings[0], len(ranking.standings)
    at_table = min(bots, ranking.players)
    # Its games, and how many seats it has in each on average.
    games, seats = ranking.games * at_table // bots, ranking.players / at_table
    low, high = interval(best.win_rate * seats, games)
    return (high - low) / seats / (best.win_rate_interval[1] - best.win_rate_interval[0])


def main(repeats):
    sizes = " | ".join(f"Held at {deals:,} deals" for deals in FEW_DEALS)
    print(f"| Tournament | Narrower | {sizes} |")
    for name, (players, options) in CASES.items():
        truth = tournament(players, MANY_DEALS, seed=0, **options)
        cells = [name, f"{narrowing(truth):.2f} times"]
        for deals in FEW_DEALS:
            seeds = range(1, repeats + 1)
            runs = (tournament(players, deals, seed=seed, workers=1, **options) for seed in seeds)
            cells.append(", ".join(f"{100 * held:.1f}" for held in coverage(truth, runs)))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
