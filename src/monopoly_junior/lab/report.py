"""A simulation's results as one web page, with no script and no other file."""

from collections import Counter
from itertools import count
from pathlib import Path

from monopoly_junior.engine.editions.cards import Card, Colour, Free, FreeBooth, Token
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.ring import Ring
from monopoly_junior.lab import phrases
from monopoly_junior.lab.figures import Figures
from monopoly_junior.lab.report_art import own_pictures, picture
from monopoly_junior.lab.report_page import text, whole_page

_MOST_BARS = 40
_CARD_PICTURES = {"birthday": "party-cake", "jail-free": "jail-key"}


def page(results: Figures) -> str:
    edition = results._plan.edition
    win_rates = "".join(_win_rates(*item) for item in phrases.win_rates(results).items())
    body = f"""<main>
<h1>The odds in Monopoly Junior</h1>
<p>{text(phrases.what_was_played(results))}</p>
<div class="pair">{win_rates}</div>
{_board(results)}
<div class="pair">{_earnings(results)}{_lengths(results)}</div>
<div class="pair">{_deck(edition)}</div>
</main>{own_pictures(edition)}"""
    return whole_page(f"the odds in {edition.name}", _style(edition.ring), body)


def _style(ring: Ring) -> str:
    """report.css leaves the size of the board to be filled in here."""
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    sizes = {"columns": ring.columns, "rows": ring.rows, "row-lines": ring.rows + 1}
    for name, size in sizes.items():
        style = style.replace(f"var(--ring-{name})", str(size))
    return style


def _bar(share: float, extra: str = "") -> str:
    return f'<td class="track"><span class="bar {extra}" style="width:{share:.2%}"></span></td>'


def _win_rates(title: str, win_rates: list[phrases.WinRate]) -> str:
    best = max(win_rate.rate for win_rate in win_rates)
    rows = "".join(
        f"<tr><th scope=row>{text(win_rate.who)}</th>{_bar(win_rate.rate / best)}"
        f"<td><b>{win_rate.rate:.2%}</b><small>{win_rate.range}</small></td></tr>"
        for win_rate in win_rates
    )
    note = f"An even chance is {1 / len(win_rates):.1%}. The small figures are 95% intervals."
    return f"<section><h2>{title}</h2><table>{rows}</table><p>{note}</p></section>"


def _board(results: Figures) -> str:
    least, most = min(results.landings), max(results.landings)
    edition, tiles = results._plan.edition, []
    for space, landings, cell in zip(
        edition.spaces, results.landings, edition.ring.cells, strict=True
    ):
        # CSS counts a grid's lines from 1.
        column, row = cell[0] + 1, cell[1] + 1
        heat = (landings - least) / (most - least or 1)
        band = f'<i class="colour-{space.colour}"></i>' if space.colour else "<i></i>"
        tiles.append(
            f'<li style="--row:{row};--column:{column};--heat:{heat:.3f}">{band}'
            f"{picture(space.picture)}<span>{text(space.name)}</span><b>{landings:,.2f}</b></li>"
        )
    terms = phrases.terms(edition)
    return f"""<section class="board"><div class="middle"><h2>Where the {terms.pieces} land</h2>
<p>Landings on each space in an average game, {terms.landings}.</p>
<p class="scale">{least:,.2f}<i></i>{most:,.2f}</p></div><ol>{"".join(tiles)}</ol></section>"""


def _earnings(results: Figures) -> str:
    earners = phrases.earners(results)
    best = max((earner.earnings for earner in earners), default=0) or 1
    rows = "".join(
        f"<tr><th scope=row>{text(space.name)} <small>costs {space.price}</small></th>"
        f"{_bar(earnings / best, f'colour-{space.colour}')}<td><b>{earnings:,.2f}</b></td></tr>"
        for space, earnings in earners
    )
    terms = phrases.terms(results._plan.edition)
    return f"""<section><h2>What each {terms.place} earns</h2><table>{rows}</table>
<p>{terms.fees} paid to its owners in an average game.</p></section>"""


def _deck(edition: Edition) -> str:
    cards = "".join(_card(edition, *each) for each in Counter(edition.cards).items())
    return f"""<section><h2>The Chance deck</h2><ul class="deck">{cards}</ul>
<p>{phrases.deck(edition)}</p></section>"""


def _card(edition: Edition, card: Card, copies: int) -> str:
    about = [edition.spaces[space] for space in edition.spaces_of(card)]
    usual = f"token-{card.car}" if isinstance(card, Token) else _CARD_PICTURES.get(card.kind)
    shown = picture(card.picture or (about[0].picture if about else usual or "chance"))
    band = f"colour-{about[0].colour}" if isinstance(card, FreeBooth | Colour | Free) else ""
    words = f"<small>{text(card.words)}</small>" if card.words else ""
    times = f"<b>&times;{copies}</b>" if copies > 1 else ""
    deed = text(phrases.deed(edition, card))
    return f'<li class="{band}">{shown}<span>{deed}{words}</span>{times}</li>'


def _lengths(results: Figures) -> str:
    """The last bar takes in the long tail, which would flatten all the others."""
    seats, shown = len(results.bots), results.turn_percentiles[95]
    # Whole rounds, or some bars would hold one more of the first player's turns than others.
    width = next(n for n in count(seats, seats) if n * _MOST_BARS >= shown)
    tail = -(-shown // width)
    bars: Counter[int] = Counter()
    for turns, games in results.lengths.items():
        bars[min((turns - 1) // width, tail)] += games
    tallest, drawn = max(bars.values()), []
    for index in range(max(bars) + 1):
        start = index * width
        span = f"over {start:,}" if index == tail else f"{start + 1:,} to {start + width:,}"
        label = f"<span>{start:,}</span>" if index % 5 == 0 else ""
        drawn.append(
            f'<div class="{"tail" if index == tail else ""}" title="{span} turns: '
            f'{bars[index] / results.games:.2%}" style="height:{bars[index] / tallest:.1%}">'
            f"{label}</div>"
        )
    key = f"Turns, {width:,} to a bar. The tallest bar is {tallest / results.games:.1%} of games."
    key += " The grey one is all longer games." if bars[tail] else ""
    return f"""<section><h2>How long a game lasts</h2>
<div class="lengths" role="img" aria-label="The spread of game lengths">{"".join(drawn)}</div>
<p>{key}</p><p>{phrases.how_long(results)}</p></section>"""
