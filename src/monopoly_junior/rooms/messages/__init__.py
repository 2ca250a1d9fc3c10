"""The shape of all that a screen is told. `make types` writes web/messages.js from each module."""

from monopoly_junior.rooms.messages.joining import *  # noqa: F403
from monopoly_junior.rooms.messages.keepsakes import *  # noqa: F403
from monopoly_junior.rooms.messages.news import *  # noqa: F403
from monopoly_junior.rooms.messages.play import *  # noqa: F403
from monopoly_junior.rooms.messages.scenes import *  # noqa: F403
