"""The bodies of requests about the shelf."""

from typing import Any

from pydantic import Field

from monopoly_junior.server.http.bodies import Body, Count


class ParkSave(Body):
    """With no `revision` the park is new. `pictures` are the contents not sent yet, by id."""

    revision: Count | None
    edition: dict[str, Any]
    pictures: dict[str, Any] = Field(default_factory=dict)
