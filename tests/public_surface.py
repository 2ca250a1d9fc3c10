"""Samples of what the package promises: its names, its flags, and the games that seeds give.

For tests/test_release.py. `python -m tests.public_surface` takes them from the first release.
With a new file's name, it writes there the names and flags that no sample has yet.
"""

import dataclasses
import hashlib
import inspect
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import typer
from typer.testing import CliRunner

import monopoly_junior
from monopoly_junior import Game, Player, events, lab
from tests import release

try:
    from monopoly_junior.cli.root import app
except ModuleNotFoundError:  # in the release
    from monopoly_junior.cli import app

FROZEN = Path(__file__).parent / "formats" / "public-surface-1.json"
_ODD_PARK = Path(__file__).with_name("odd-park.toml")
_BOTS = {"red": "sharp", "blue": "random", "green": "gentle", "yellow": "random"}
_SWITCHES = ("optional_buying", "safe_booths", "fees_to_bank", "chance_after_railroad")
GAMES = {
    "by the box": (2, {"seed": 1}),
    "the other deck": (4, {"seed": 2, "edition": "classic-24"}),
    "every switch": (3, {"seed": 3, "rules": dict.fromkeys(_SWITCHES, True)}),
    "short": (2, {"seed": 4, "rules": {"closing_round": 10, "starting_cash": [40, 20]}}),
    "a home-made park": (3, {"seed": 5, "edition": _ODD_PARK}),
}
SIMULATIONS = (
    "--players 4 --games 30 --seed 1",
    "--players 3 --games 30 --seed 2 --bots sharp,gentle,random --edition classic-24"
    " --rule optional_buying=true --max-turns 60",
)


def _parameters(function):
    """As they are called: annotations name private modules, which are free to move."""
    found = inspect.signature(function).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in found]
    return str(inspect.Signature(bare))


def _describe(name, thing):
    if inspect.isfunction(thing):
        yield name, _parameters(thing)
    elif inspect.isclass(thing):
        errors = [base.__name__ for base in thing.__mro__ if base.__module__ == "builtins"]
        yield name, f"{errors[0]}{_parameters(thing.__init__)}"
        if dataclasses.is_dataclass(thing):
            yield from ((f"{name}.{field.name}", "value") for field in dataclasses.fields(thing))
        for member, value in inspect.getmembers(thing):
            if member.startswith("_"):
                continue
            if isinstance(value, property):
                yield f"{name}.{member}", "value"
            elif inspect.isfunction(value) or inspect.ismethod(value):
                yield f"{name}.{member}", _parameters(value)
    else:
        yield name, "value"


def names():
    from monopoly_junior.lab import environment

    return {
        member: description
        for module in (monopoly_junior, events, lab, environment)
        for name in module.__all__
        for member, description in _describe(f"{module.__name__}.{name}", getattr(module, name))
    }


def _flags(path, command):
    yield path, "command"
    for flag in command.params:
        terms = ["switch" if getattr(flag, "is_flag", False) else flag.param_type_name]
        terms += ["required"] if flag.required else [f"default {flag.default}"]
        terms += ["repeats"] if flag.multiple or flag.nargs < 0 else []
        for spelling in *flag.opts, *flag.secondary_opts:
            yield f"{path} {spelling}", ", ".join(map(str, terms))
    for name, below in getattr(command, "commands", {}).items():
        yield from _flags(f"{path} {name}", below)


def flags():
    return dict(_flags("monopoly-junior", typer.main.get_command(app)))


def game(name):
    seats, options = GAMES[name]
    played = Game([Player(car, bot=bot) for car, bot in _BOTS.items()][:seats], **options)
    played.play_bots(max_turns=100)
    return {
        "record": played.to_record(),
        "state": played.state.to_json(),
        "notes": [list(played.notes(seat)) for seat in range(seats)],
        "events": hashlib.sha256(repr(played.events).encode()).hexdigest(),
    }


def simulation(arguments, backend):
    command = f"simulate {arguments} --backend {backend} --workers 1 --json"
    results = json.loads(CliRunner().invoke(app, command, catch_exceptions=False).stdout)
    del results["seconds"]
    return results


def _samples():
    simulations = {
        f"{arguments} --backend {backend}": simulation(arguments, backend)
        for arguments in SIMULATIONS
        for backend in ("python", "compiled")
    }
    games = {name: game(name) for name in GAMES}
    return {"names": names(), "flags": flags(), "games": games, "simulations": simulations}


def promised(part):
    """The names or the flags of every release."""
    files = sorted(FROZEN.parent.glob("public-surface-*.json"))
    return {k: v for file in files for k, v in json.loads(file.read_text("utf-8"))[part].items()}


def _additions(part, today):
    """A private field is no promise, and nor is a constructor that takes one."""
    known = promised(part)
    new = {key: value for key, value in today.items() if known.get(key) != value}
    return {key: value for key, value in new.items() if "._" not in key and ", _" not in value}


def _print_samples():
    print(_text(_samples()), end="")


def _text(samples):
    """One line for each sample."""
    parts = (
        f'"{part}": {{\n'
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in found.items())
        for part, found in samples.items()
    )
    return "{\n" + "\n},\n".join(parts) + "\n}\n}\n"


if __name__ == "__main__" and sys.argv[1:]:
    added = {"names": _additions("names", names()), "flags": _additions("flags", flags())}
    Path(sys.argv[1]).write_text(_text(added), "utf-8")
elif __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        script = "from tests.public_surface import _print_samples; _print_samples()"
        environment = os.environ | release.unpack(Path(folder))
        FROZEN.write_bytes(subprocess.check_output([sys.executable, "-c", script], env=environment))
