"""Input that is small, but would take a parser seconds or gigabytes."""

import base64
import json
import resource
import tomllib
import unicodedata

import pytest

from monopoly_junior import Game, MalformedInput, Player
from monopoly_junior.engine.editions import reader, validity
from monopoly_junior.reading.toml import tokens
from tests.command import run
from tests.servers import BLUE, RED, refusal

ACCENTS = "a" + "\u0301" * 10_000 + "\u0316" * 10_000
DOTS = ".a" * 20_000
PARKS = {
    "a dotted key": (f"a{DOTS}=1", "too_deep"),
    "quoted parts with gaps": ("a" + """ . "a" .'a'""" * 4000 + "=1", "too_deep"),
    "curly parts": ("a" + ".“a”" * 6000 + "=1", "too_deep"),
    "a dotted key in braces": (f"a={{a{DOTS}=1}}", "too_deep"),
    "a header": (f"[a{DOTS}]", "too_deep"),
    "a list's header": (f"[[a{DOTS}]]", "too_deep"),
    "keys under a long header": (
        f"[a{DOTS[:20_000]}]\n" + "".join(f"k{n}=1\n" for n in range(3000)),
        "too_deep",
    ),
    "many keys just short enough": (
        "".join(f"k{n}{DOTS[:60]}=1\n" for n in range(700)),
        "too_many_tokens",
    ),
    "after a note with a quote": (f'# """\na{DOTS}=1\n# """', "too_deep"),
    "after a # in a text": (f'a={{b="#",a{DOTS}=1}}', "too_deep"),
    "after an escaped quote": (f'a={{b="\\"",a{DOTS}=1,c=""}}', "too_deep"),
    "after a backslash that escapes nothing": (f"a={{b='\\',a{DOTS}=1,c=''}}", "too_deep"),
    "after a long text": (f'a={{b="""x\n"""",a{DOTS}=1,c=""}}', "too_deep"),
    "lists in lists": ("a=" + "[" * 40_000, "too_deep"),
    "tables in tables": ("a=" + "{a=" * 15_000, "too_deep"),
    "many values": ("a=[" + "1," * 24_000 + "]", "too_many_tokens"),
    "a long number": ("a=" + "9" * 40_000, "huge_number"),
    "a long hexadecimal number": ("a=0x" + "f" * 40_000, "huge_number"),
}
parks = pytest.mark.parametrize(("text", "cause"), PARKS.values(), ids=PARKS)


@pytest.fixture
def no_parser(monkeypatch):
    """So that a fault here fails the test, and does not take the machine's memory."""
    parse = tomllib.loads

    def loads(text):
        assert text not in (park for park, _ in PARKS.values())
        return parse(text)

    monkeypatch.setattr(tomllib, "loads", loads)


@parks
def test_a_costly_park_never_reaches_the_parser(no_parser, text, cause):
    assert len(text.encode()) <= reader.MAX_TOML_BYTES
    with pytest.raises(MalformedInput) as refused:
        reader.from_toml(text)
    assert refused.value.cause == cause


def test_the_server_refuses_each_with_its_cause(no_parser, host):
    for text, cause in PARKS.values():
        upload = {"name": "ours.toml", "base64": base64.b64encode(text.encode()).decode()}
        assert refusal(host.http.post("/api/private/parks/open", json=upload)) == (422, cause)


def test_edition_check_refuses_one_in_little_memory(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (200_000_000, 200_000_000))

    (tmp_path / "park.toml").write_text(f"# Ours\na{DOTS}=1")
    result = run("edition", "check", "park.toml", cwd=tmp_path, preexec_fn=cap)
    assert result.stderr == "park.toml: line 2: is nested deeper than the limit of 32 levels\n"


def test_the_largest_park_is_well_within_the_limits():
    park = reader.built_in("classic").to_json()
    for space in park["spaces"]:
        space["name"] = "[{." * 33
    card = {"card": "pay:99", "words": "[{." * 33, "picture": "birthday-cake"}
    park |= {"format": 2, "deck": [card] * validity.MAX_CARDS}
    line = ", ".join(f"{key} = {json.dumps(value)}" for key, value in card.items())
    cards = f"{{ {line} }}, # {'.' * 99}\n" * validity.MAX_CARDS
    text = f'name = "classic"\ndeck = [{cards}]\n'
    for space in park["spaces"]:
        text += "[[spaces]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in space.items())
    assert reader.from_bytes(text.encode()).to_json() == park
    assert len(tokens.affordable_tokens(text)) < tokens.MAX_TOKENS * 0.8


@pytest.mark.parametrize(
    "change",
    [
        lambda park: park.update({ACCENTS: 1}),
        lambda park: park.update(name=ACCENTS),
        lambda park: park.update(deck=[f"go-to:{ACCENTS}"]),
        lambda park: park["spaces"][0].update(kind=ACCENTS),
    ],
    ids=["key", "name", "card", "kind"],
)
def test_a_long_run_of_accents_is_never_sorted(monkeypatch, change):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    park = reader.built_in("classic").to_json()
    change(park)
    record = Game([Player("red"), Player("blue")]).to_record()
    with pytest.raises(MalformedInput):
        Game.from_record(record | {"edition": park})
    assert max(lengths) <= 200


def test_json_nested_to_any_depth_gets_a_refusal_on_each_route(host):
    host.start()
    players = json.dumps([RED, BLUE])
    routes = [
        ("PUT", "/api/private/preferences", '{"a": NEST}'),
        ("POST", "/api/games", f'{{"players": {players}, "edition": {{"name": NEST}}}}'),
        ("POST", "/api/games", f'{{"players": {players}, "rules": {{"safe_booths": NEST}}}}'),
        ("POST", f"/api/games/{host.game}/actions", '{"version": 0, "action": {"roll": NEST}}'),
    ]
    headers = {"content-type": "application/json"}
    # Just under Python's own limit, what could be parsed may be too deep to write again.
    nests = ["[" * depth + "]" * depth for depth in (40, *range(940, 1000, 2), 60_000)]
    for method, path, body in routes:
        for nest in *nests, "9" * 100_000:
            answer = host.http.request(
                method, path, content=body.replace("NEST", nest), headers=headers
            )
            assert refusal(answer)[0] in (400, 422)
