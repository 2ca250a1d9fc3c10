"""A game's events as lines of text."""

from collections.abc import Iterable, Iterator

from monopoly_junior import events as e
from monopoly_junior.engine.game import Game, record_of, story_of
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.rules.table import Setup, Table, round_of, set_table
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.reading.text import inert


def whole_story(game: Game) -> Iterator[e.Event]:
    yield from prologue(record_of(game).setup)
    yield from story_of(game)


def prologue(setup: Setup) -> Iterator[e.Event]:
    """What no action tells: who is first in the town, and what waits at a starting position."""
    table = set_table(setup)
    if table.due == "opening-roll":
        return
    if not setup.start:
        yield e.OpeningWon(table.seat)
    yield e.TurnBegan(table.seat, round_of(table))
    yield from (e.Rolled(table.seat, face) for face in table.dice)
    yield from _offer(table)


def _offer(table: Table) -> Iterator[e.Event]:
    if not table.choice:
        return
    question, spaces, price = table.choice
    match question.asks:
        case "die":
            yield e.DiceOffered(table.seat, spaces, table.dice)
        case "free-booth" | "purchase":
            yield e.BoothOffered(table.seat, spaces, price)
        case asks:
            yield e.SpacesOffered(table.seat, asks, spaces)


def story_lines(events: Iterable[e.Event], narrator: Narrator) -> Iterator[str]:
    """One sentence for each event, with each turn's sentences set in under its first."""
    for event in events:
        yield ("" if isinstance(event, e.TurnBegan) else "  ") + inert(narrator.tell(event))
        if isinstance(event, e.TieBroken):
            yield "  " + inert(_worth(event, narrator))


def _worth(tie: e.TieBroken, narrator: Narrator) -> str:
    words = narrator.words
    each = (
        f"{narrator.names[seat]} {words.money(worth)}"
        for seat, worth in zip(tie.seats, tie.worth, strict=True)
    )
    return words.say("terminal.worth", players=", ".join(each))


def round_line(words: Catalogue, number: int, closing_round: int) -> str:
    if number == closing_round:
        return words.say("table.last-round")
    return words.say("table.round", round=number, rounds=closing_round)
