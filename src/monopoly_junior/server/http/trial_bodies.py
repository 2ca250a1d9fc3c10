"""The body of a request to try a park."""

from typing import Any

from monopoly_junior.server.http.bodies import Body


class Trial(Body):
    """`first` is the number of games that have been played so far."""

    edition: dict[str, Any]
    players: int
    first: int
