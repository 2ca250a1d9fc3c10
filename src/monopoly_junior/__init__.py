"""Monopoly Junior, amusement-park edition. The names in `__all__` are the whole public API."""

from monopoly_junior import events
from monopoly_junior.bots import Bot
from monopoly_junior.errors import IllegalAction, MalformedInput
from monopoly_junior.game import Game
from monopoly_junior.players import Player
from monopoly_junior.rules.actions import Action, Booth, Close, Roll
from monopoly_junior.state import State

__all__ = [
    "Action",
    "Booth",
    "Bot",
    "Close",
    "Game",
    "IllegalAction",
    "MalformedInput",
    "Player",
    "Roll",
    "State",
    "events",
]
