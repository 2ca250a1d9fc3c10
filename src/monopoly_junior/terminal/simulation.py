"""What a simulation found, in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from monopoly_junior.lab import Results, phrases
from monopoly_junior.reading.text import inert


def figure_table(names: list[str], figures: list[str]) -> Table:
    """A long name is wrapped, since one that is cut could pass for another."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in names:
        table.add_column(heading, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def show_results(results: Results) -> None:
    parts: list[Table | Text] = [Text(inert(phrases.what_was_played(results)))]
    spaces = figure_table(["Space"], ["Price", "Landings a game", "Earns a game"])
    for number, space in enumerate(results._plan.edition.spaces):
        price, earns = (
            (space.price, f"{results.earnings[number]:.2f}") if space.colour else ("", "")
        )
        name = Text(inert(f"{number:2} {space.name}"))
        spaces.add_row(name, str(price), f"{results.landings[number]:.2f}", earns)
    # The longest table comes first, so that the win rates stay in view.
    parts.append(spaces)
    for title, win_rates in phrases.win_rates(results).items():
        parts.append(table := figure_table([title], ["Wins", "95% interval"]))
        for win_rate in win_rates:
            table.add_row(Text(inert(win_rate.who)), f"{win_rate.rate:.2%}", win_rate.range)
    parts.append(Text(phrases.how_long(results)))
    show_parts(parts, results.seconds, results.backend)


def show_parts(parts: list[Table | Text], seconds: float, backend: str) -> None:
    console = Console(highlight=False)
    for part in parts:
        console.print(part)
        console.line()
    who = "both back ends" if backend == "both" else f"the {backend} back end"
    console.print(f"Played in {seconds:.2f} s by {who}.")
