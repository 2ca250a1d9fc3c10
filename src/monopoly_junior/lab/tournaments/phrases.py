"""The phrases that a tournament's results use, in the terminal and in the web report."""

from itertools import groupby, pairwise

from monopoly_junior.lab.phrases import counted
from monopoly_junior.lab.tournaments.figures import Figures, Pair, Standing

_MOST_LINES = 6


def what_games_counts(deals: int, seatings: int) -> str:
    who = "the one seating" if seatings == 1 else f"each of {seatings:,} seatings"
    return f"{counted(deals, 'deal')} for {who} (every line-up, in every seat order)"


def how_it_was_played(ranking: Figures) -> str:
    return (
        f"That is {what_games_counts(ranking.deals, ranking.seatings)}. "
        "A deal has the same deck, dice and starter for all."
    )


def even_chance(ranking: Figures, shown: str = "") -> str:
    even = f"An even chance is {1 / ranking.players:.1%}{shown}."
    if len(ranking.standings) < ranking.players:
        return f"{even} Where a bot has several seats, its wins are counted for each seat."
    return even


def could_rank(standing: Standing) -> str:
    best, worst = standing.rank_interval
    return str(best) if best == worst else f"{best} to {worst}"


def head_to_head(ranking: Figures) -> str:
    if ranking.players == 2:
        return "The share of their games against each other that a bot won."
    return "Where two bots sat together and one of them won, the share that went to the first."


def how_long(ranking: Figures) -> str:
    return (
        f"A game takes {ranking.mean_turns:,.1f} turns on average. "
        f"{ranking.unfinished:.3%} were stopped unfinished at {ranking._plan.max_turns:,} turns."
    )


def neighbours(ranking: Figures) -> list[Pair]:
    """Each bot with the next below it."""
    wanted = set(pairwise(standing.bot for standing in ranking.standings))
    return [pair for pair in ranking.pairs if (pair.bot, pair.rival) in wanted]


def verdict(ranking: Figures) -> list[str]:
    """How far the order can be trusted."""
    if not ranking.pairs:
        return ["With one bot, there is nothing to compare."]
    if all(pair.told_apart for pair in ranking.pairs):
        return ["Every rank is told apart from every other, at 95% for the whole order."]
    lines: list[str] = []
    for level, run in groupby(neighbours(ranking), key=lambda pair: pair.always_level):
        pairs = [pair for pair in run if not pair.told_apart]
        lines += [_level(pairs)] if level else map(_too_close, pairs)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = ["Further down too, some ranks cannot be told apart."]
    if not all(pair.told_apart or pair.always_level for pair in ranking.pairs):
        lines.append("Part of this order may be luck. More games narrow the intervals.")
    return lines


def _level(pairs: list[Pair]) -> str:
    names = f"{', '.join(pair.bot for pair in pairs)} and {pairs[-1].rival}"
    return f"{names} cannot be told apart: they were level in every deal."


def _too_close(pair: Pair) -> str:
    low, high = (100 * end for end in pair.lead_interval)
    lead = f"the lead of {100 * pair.lead:.2f} points could be {low:+.2f} to {high:+.2f}"
    return f"{pair.bot} and {pair.rival} cannot be told apart: {lead}."
