"""The body of a request for a report."""

from typing import Annotated

from pydantic import Field

from monopoly_junior.server.http.bodies import Body


class Weeks(Body):
    """Where each week begins, and where the last ends, in seconds since 1970."""

    edges: list[Annotated[int, Field(ge=0, le=2**40)]]
