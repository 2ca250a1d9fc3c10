import pytest

from tests.servers import GUEST, RED
from tests.shelves import Shelf


@pytest.fixture
def guest(server, host):
    host.start(RED, GUEST)
    guest = server.client()
    guest.number = host.admit(guest, seat=1)
    return guest


@pytest.fixture
def shelf(host):
    return Shelf(host)
