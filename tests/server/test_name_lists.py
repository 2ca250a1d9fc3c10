from base64 import b64encode

import pytest

from monopoly_junior.reading.names.cells import MOST_BYTES


def read(server, content, name="", language="en"):
    body = {"name": name, "base64": b64encode(content).decode()}
    headers = {"accept-language": language}
    return server.client().http.post("/api/private/names", json=body, headers=headers)


def test_a_list_is_read(server):
    assert read(server, "Vorname\nJörg".encode("utf-16")).json() == {
        "readings": [{"kind": "column", "heading": "Vorname", "names": ["Jörg"]}],
        "sure": True,
        "left_out": ["Vorname"],
    }


@pytest.mark.parametrize(
    ("content", "name", "language", "message"),
    [
        (b"", "", "de", "Die Liste: enthält keine Namen"),
        (b"a" * (MOST_BYTES + 1), "1b.csv", "en", "1b.csv: is larger than the limit of 90 kB"),
    ],
    ids=["empty", "large"],
)
def test_a_refusal_names_the_list(server, content, name, language, message):
    assert read(server, content, name, language).json()["message"] == message
