"""A park's trial, a few games to a request. Nothing is kept, so a screen may stop asking."""

from collections.abc import Generator

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.players import CARS, LEAST_PLAYERS
from monopoly_junior.language.errors import at
from monopoly_junior.reading import checks
from monopoly_junior.rooms.messages.trials import TrialBatch
from monopoly_junior.rooms.trial_game import TriedGame, trying

GAMES = 300
# No game is begun after so many events. On the site, a save waits for one batch at most.
BATCH_EVENTS = 10_000


def playing_batch(
    park: object, players: int, first: int, rules: object
) -> Generator[None, None, TrialBatch]:
    """A game's number is its seed, so two versions of a park differ by more than luck."""
    with at("key", key="players"):
        checks.whole_number(players, LEAST_PLAYERS, len(CARS))
    with at("key", key="first"):
        checks.whole_number(first, 0, GAMES - 1)
    with at("key", key="edition"):
        edition = reader.from_data(park, contents=False)
    games: list[TriedGame] = []
    for number in range(first, GAMES):
        games.append((yield from trying(edition, players, number, rules)))
        if sum(game.events for game in games) >= BATCH_EVENTS:
            break
    return {
        "planned": GAMES,
        "games": [
            {"ended": g.ended, "closed": g.closed, "rounds": g.rounds, "seconds": g.seconds}
            for g in games
        ],
        "earnings": [sum(g.earnings[space] for g in games) for space in range(len(edition.spaces))],
        "card_money": sum(game.card_money for game in games),
    }
