"""Options that several commands share."""

import json
import os
import sys
from typing import Annotated

import typer

from monopoly_junior.language.catalogue import Catalogue, best_language, catalogue, languages
from monopoly_junior.language.errors import MalformedInput, Problem, at
from monopoly_junior.reading import checks
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.system_language import wanted_languages

Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]
EditionName = Annotated[
    str | None,
    typer.Option(
        "--edition",
        metavar="NAME-OR-FILE",
        help="classic (the default), classic-24, town, or a file of your own.",
    ),
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="KEY=VALUE",
        help="A house rule; repeat for more: closing_round=10, starting_cash=31,40, "
        "optional_buying=true, safe_booths=true, fees_to_bank=true, chance_after_railroad=true, "
        "two_dice=true. The town has the first two, and mixed_notes=true.",
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="MONOPOLY_JUNIOR_DATABASE",
        help="An SQLite file, or postgresql://... By default, a file in your data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="MONOPOLY_JUNIOR_PUBLIC_URL",
        help="Where browsers reach a server that is behind a proxy.",
    ),
]


def _choose_language(chosen: str | None) -> None:
    if chosen:
        with at("key", key="--language"):
            os.environ["LANGUAGE"] = checks.one_of(chosen.lower(), languages())


Language = Annotated[
    str | None,
    typer.Option(
        metavar="|".join(languages()),
        callback=_choose_language,
        help="By default, the language of your system.",
    ),
]


def words() -> Catalogue:
    return catalogue(best_language(wanted_languages()))


def parse_rules(flags: list[str] | None) -> dict[str, object]:
    rules: dict[str, object] = {}
    with at("key", key="--rule"):
        for flag in flags or ():
            key, equals, typed = flag.partition("=")
            if not equals:
                raise MalformedInput("not_rule", value=checks.shown(flag))
            key, typed = key.strip().replace("-", "_"), typed.strip().lower()
            if key == "starting_cash" and typed != "false" and not typed.startswith("["):
                typed = f"[{typed}]"
            try:
                rules[key] = json.loads(typed)
            except (ValueError, RecursionError):
                rules[key] = typed
    return rules


def complain(problem: Problem) -> None:
    print(inert(problem.tell(words())), file=sys.stderr)
