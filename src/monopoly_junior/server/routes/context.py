"""What a route needs besides its arguments."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from monopoly_junior.server.desk import Desk
from monopoly_junior.server.hub import Hub
from monopoly_junior.server.limits import Limits, network_of
from monopoly_junior.server.settings import Settings


@dataclass(frozen=True)
class Services:
    settings: Settings
    port: int
    desk: Desk
    hub: Hub
    limits: Limits


def services(request: HTTPConnection) -> Services:
    found: Services = request.app.state.services
    return found


def desk(request: HTTPConnection) -> Desk:
    return services(request).desk


def device(request: HTTPConnection) -> str:
    return str(request.scope["device"])


def address(request: HTTPConnection) -> str:
    return network_of(request.client.host if request.client else "")
