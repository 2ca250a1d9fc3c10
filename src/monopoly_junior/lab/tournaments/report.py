"""A tournament's ranking as one web page."""

from pathlib import Path

from monopoly_junior.lab.figures import Interval
from monopoly_junior.lab.phrases import between, games_of
from monopoly_junior.lab.report_page import text, whole_page
from monopoly_junior.lab.tournaments import phrases
from monopoly_junior.lab.tournaments.figures import Figures, Standing
from monopoly_junior.reading.text import shortened

# With more bots, the columns of the grid have only their numbers.
_MOST_NAMED_COLUMNS = 6


def page(ranking: Figures) -> str:
    played = f"{games_of(ranking._plan, ranking.games)} {phrases.how_it_was_played(ranking)}"
    body = f"""<main>
<h1>A tournament of bots</h1>
<p>{text(played)}</p>
<div class="pair">{_standings(ranking)}</div>
{_head_to_head(ranking) if ranking.pairs else ""}
<p>{phrases.how_long(ranking)}</p>
</main>"""
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    return whole_page(f"a tournament in {ranking._plan.edition.name}", style, body)


def _standings(ranking: Figures) -> str:
    """The scale spans only the intervals, since bots may differ by less than a point."""
    even = 1 / ranking.players
    ends = [even, *(end for each in ranking.standings for end in each.win_rate_interval)]
    margin = (max(ends) - min(ends)) / 25 or 0.01
    scale = max(0.0, min(ends) - margin), min(1.0, max(ends) + margin)
    rows = "".join(_standing(each, even, scale) for each in ranking.standings)
    verdict = "".join(f"<li>{text(line)}</li>" for line in phrases.verdict(ranking))
    return f"""<section><h2>The ranking</h2><ol class="standings">{rows}</ol>
<ul class="verdict">{verdict}</ul>
<p>The dot is the share of its games that a bot won, and the bar its 95% interval, on a scale from
{between(scale)}. {phrases.even_chance(ranking, ", at the dashed line")}</p>
</section>"""


def _standing(standing: Standing, even: float, scale: Interval) -> str:
    low, high = standing.win_rate_interval
    marks = {"even": even, "low": low, "rate": standing.win_rate, "high": high}
    places = ";".join(
        f"--{name}:{(rate - scale[0]) / (scale[1] - scale[0]):.2%}" for name, rate in marks.items()
    )
    best, worst = standing.rank_interval
    doubt = f"<small>could rank {phrases.could_rank(standing)}</small>" if best < worst else ""
    return (
        f'<li><b class="rank{"" if doubt else " sure"}">{standing.rank}</b>'
        f'<span class="who"><b>{text(standing.bot)}</b>{doubt}</span>'
        f'<span class="plot" style="{places}"><i></i></span><span class="rate">'
        f"<b>{standing.win_rate:.2%}</b><small>{between((low, high))}</small></span></li>"
    )


def _head_to_head(ranking: Figures) -> str:
    shares: dict[tuple[str, str], tuple[float, Interval]] = {}
    for pair in ranking.pairs:
        if pair.head_to_head is not None and pair.head_to_head_interval:
            low, high = pair.head_to_head_interval
            shares[pair.bot, pair.rival] = pair.head_to_head, (low, high)
            shares[pair.rival, pair.bot] = 1 - pair.head_to_head, (1 - high, 1 - low)
    widest = max((share - 0.5 for share, _ in shares.values()), default=0) or 1
    names = [standing.bot for standing in ranking.standings]
    named = len(names) <= _MOST_NAMED_COLUMNS
    heads = "".join(
        f'<th scope=col title="{text(name)}">{number}'
        f"{f'. {text(shortened(name, 20))}' if named else ''}</th>"
        for number, name in enumerate(names, 1)
    )
    rows = "".join(
        f"<tr><th scope=row>{number}.&nbsp;{text(name)}</th>"
        f"{''.join(_cell(shares.get((name, rival)), widest) for rival in names)}</tr>"
        for number, name in enumerate(names, 1)
    )
    return f"""<div class="pair"><section><h2>Head to head</h2>
<p>{phrases.head_to_head(ranking)} Read along a bot's row.</p>
<div class="grid" role="region" aria-label="Head to head" tabindex="0">
<table style="--bots:{len(names)}"><tr><th scope=col>Against</th>{heads}</tr>{rows}</table></div>
<p>Blue is ahead and orange behind. A plain square could be either, since its 95% interval takes
in 50%.</p></section></div>"""


def _cell(found: tuple[float, Interval] | None, widest: float) -> str:
    if not found:
        return '<td class="none"></td>'
    share, (low, high) = found
    side = "ahead" if low > 0.5 else "behind" if high < 0.5 else "level"
    return (
        f'<td class="{side}" style="--heat:{abs(share - 0.5) / widest:.2f}">'
        f"<b>{share:.2%}</b><small>{100 * low:.2f} to {100 * high:.2f}</small></td>"
    )
