from pathlib import Path
from typing import Annotated

import typer

from monopoly_junior.cli.options import EditionName, Language, Rules, Seed, parse_rules, words
from monopoly_junior.engine.editions.reader import find_edition
from monopoly_junior.engine.game import Game, reseat
from monopoly_junior.engine.players import CARS


def play(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="With --resume: the saved game.", readable=False),
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            metavar="[CAR=]WHO",
            help="A name; bot:gentle, bot:sharp, bot:clever or bot:random; or bot:MODULE:NAME for "
            "your own. Repeat for 2 to 4 players. With none, the game asks. "
            "With --resume, CAR=bot:... hands that car to a bot.",
        ),
    ] = None,
    first: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=len(CARS),
            metavar="N",
            help="In the town, the youngest starts: 1 is the first --player, and the default.",
        ),
    ] = None,
    seed: Seed = None,
    edition: EditionName = None,
    rules: Rules = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save here instead of in your data folder."),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on with FILE, or the latest unfinished game.")
    ] = False,
    max_turns: Annotated[
        int, typer.Option(min=1, metavar="N", help="A game of bots alone stops after this many.")
    ] = 1000,
    pause: Annotated[
        float, typer.Option(min=0, max=10, metavar="SECONDS", help="Before each move of a bot.")
    ] = 0.7,
    bot_time: Annotated[
        int,
        typer.Option(min=1, max=86400, metavar="SECONDS", help="For each choice of your own bot."),
    ] = 10,
    real_die: Annotated[
        bool, typer.Option("--real-die", help="People roll real dice, and type the faces.")
    ] = False,
    language: Language = None,
) -> None:
    """Play a game in the terminal."""
    from monopoly_junior.terminal import line_up, saves
    from monopoly_junior.terminal.session import Session

    if resume:
        if first or edition or rules or not all(map(line_up.gives_car_to_bot, players or ())):
            raise typer.BadParameter(
                "a resumed game keeps its own players, edition and rules; "
                "only --player CAR=bot:... can be given"
            )
        path = file or saves.latest_unfinished()
        game = Game.load(path, seed=seed)
        reseat(game, line_up.with_bots(game.players, players or (), bot_time))
        path = saves.claim_file(game, save) if save else path
    elif file:
        raise typer.BadParameter("FILE goes with --resume; for a new game use --save FILE")
    else:
        chosen_rules = parse_rules(rules)
        board = find_edition(edition or "classic")  # A broken file is refused before any question.
        if first and board.ruleset.rolls_to_start:
            raise typer.BadParameter("in a park, a roll decides who starts", param_hint="--first")
        try:
            seats, starter = line_up.gather(players, first, board, words(), bot_time)
        except EOFError:
            return
        game = Game(
            seats, edition=edition or "classic", rules=chosen_rules, seed=seed, first=starter
        )
        path = saves.claim_file(game, save)
    Session(game, path, words(), pause, real_die).run(max_turns)
