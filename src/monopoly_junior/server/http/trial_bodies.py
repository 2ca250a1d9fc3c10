"""The body of a request to try a park."""

from typing import Any

from pydantic import Field

from monopoly_junior.server.http.bodies import Body


class Trial(Body):
    """`first` is the number of games that have been played so far. `rules` are as for a game."""

    edition: dict[str, Any]
    players: int
    first: int
    rules: dict[str, Any] = Field(default_factory=dict)
