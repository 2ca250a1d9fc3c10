"""What a tournament found, in the terminal."""

from rich.table import Table
from rich.text import Text

from monopoly_junior.lab.phrases import between, games_of
from monopoly_junior.lab.tournaments import phrases
from monopoly_junior.lab.tournaments.ranking import Ranking
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.simulation import figure_table, show_parts

# Of more pairs, only neighbours in the ranking are shown.
_MOST_PAIRS = 15


def show_ranking(ranking: Ranking) -> None:
    played = f"{games_of(ranking._plan, ranking.games)} {phrases.how_it_was_played(ranking)}"
    parts: list[Table | Text] = [Text(inert(f"{played} {phrases.how_long(ranking)}"))]
    # The ranking comes last, so that it stays in view.
    parts += _head_to_head(ranking) if ranking.pairs else []
    parts.append(table := figure_table(["Rank", "Bot"], ["Wins", "95% interval", "Could rank"]))
    for each in ranking.standings:
        wins = f"{each.win_rate:.2%}", between(each.win_rate_interval)
        table.add_row(str(each.rank), Text(inert(each.bot)), *wins, phrases.could_rank(each))
    lines = phrases.even_chance(ranking), *phrases.verdict(ranking)
    parts.append(Text("\n".join(map(inert, lines))))
    show_parts(parts, ranking.seconds, ranking.backend)


def _head_to_head(ranking: Ranking) -> list[Table | Text]:
    table = figure_table(["Bot", "Against"], ["Head to head", "95% interval"])
    note, pairs = phrases.head_to_head(ranking), list(ranking.pairs)
    if len(pairs) > _MOST_PAIRS:
        note += " These are neighbours in the ranking: --json and --report have every pair."
        pairs = phrases.neighbours(ranking)
    for pair in pairs:
        share, interval = pair.head_to_head, pair.head_to_head_interval
        figures = (f"{share:.2%}", between(interval)) if interval else ("neither won", "")
        table.add_row(Text(inert(pair.bot)), Text(inert(pair.rival)), *figures)
    return [table, Text(note)]
