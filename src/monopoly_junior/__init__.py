"""Monopoly Junior: the amusement park and the town. `__all__` is the whole public API."""

# Each name is imported at its first use, so that the command gets hold of Ctrl-C before anything
# slow is loaded. Even `typing` is slow.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from monopoly_junior import events
    from monopoly_junior.engine.bots import Bot
    from monopoly_junior.engine.game import Game
    from monopoly_junior.engine.players import Player
    from monopoly_junior.engine.rules.actions import Action, Booth, Choose, Close, Roll
    from monopoly_junior.engine.state import State
    from monopoly_junior.language.errors import IllegalAction, MalformedInput

__all__ = [
    "Action",
    "Booth",
    "Bot",
    "Choose",
    "Close",
    "Game",
    "IllegalAction",
    "MalformedInput",
    "Player",
    "Roll",
    "State",
    "events",
]

_HOMES = {
    "Bot": "engine.bots",
    "Game": "engine.game",
    "Player": "engine.players",
    "State": "engine.state",
    **dict.fromkeys(("Action", "Booth", "Choose", "Close", "Roll"), "engine.rules.actions"),
    **dict.fromkeys(("IllegalAction", "MalformedInput"), "language.errors"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name == "events":
            return import_module(f"{__name__}.events")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
