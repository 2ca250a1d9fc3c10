import pytest

from tests.classes import Teacher


@pytest.fixture
def teacher(server):
    return Teacher(server)


@pytest.fixture
def tablet(teacher):
    return teacher.admit()
