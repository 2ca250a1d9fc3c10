import re
from string import Formatter

import pytest

from monopoly_junior import Player
from monopoly_junior.engine.editions.reader import BUILT_IN, built_in
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.language.catalogue import FOLDER, catalogue, languages, lines_in, space_key
from tests import catalogue_keys as keys
from tests.command import run

BOTS = ["--player", "bot:gentle", "--player", "bot:sharp", "--seed", 1]


def sentences(language):
    """Without the rules of grammar, of which each language has its own."""
    lines = catalogue(language).lines.items()
    return {key: line for key, line in lines if not key.startswith("grammar.")}


ENGLISH = sentences("en")
KEYS = {key.partition("@")[0] for key in catalogue().lines}


def slots(line):
    return {name for _, name, _, _ in Formatter().parse(line) if name is not None}


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_has_every_key_with_the_same_slots(language):
    lines = sentences(language)
    assert {k: slots(line) for k, line in lines.items()} == {k: slots(ENGLISH[k]) for k in ENGLISH}
    assert all(line.strip() for line in lines.values())


@pytest.mark.parametrize("language", languages())
def test_no_key_stands_in_two_topics(language):
    """A line's form for the town may stand apart from its usual one, and so load later."""
    folder = FOLDER / language
    topics = [path.relative_to(folder).as_posix() for path in folder.rglob("*.toml")]
    written = sum(len(lines_in(language, topic)) for topic in topics)
    assert written == len(catalogue(language).lines)


@pytest.mark.parametrize("language", languages())
def test_short_names_fit_the_terminals_board(language):
    tiles = [line for key, line in catalogue(language).lines.items() if key.startswith("tile.")]
    assert [tile for tile in tiles if not re.fullmatch(r"[^|]{1,6}(\|[^|]{1,6})?", tile)] == []


def test_a_line_with_forms_has_its_usual_one_and_a_singular_has_a_count():
    assert {key.partition("@")[0] for key in ENGLISH} <= ENGLISH.keys()
    assert {key.partition("@")[2] for key in ENGLISH} <= {"", "one", "renamed", "town", "town-one"}
    assert all("count" in slots(ENGLISH[key[:-4]]) for key in ENGLISH if key.endswith("@one"))


def test_french_punctuation_never_begins_a_line():
    assert [key for key, line in sentences("fr").items() if re.search(r" [!?:;]( |$)", line)] == []


def test_every_key_that_the_code_can_ask_for_is_in_the_catalogue():
    assert keys.wanted_keys() - KEYS == set()


def test_every_key_in_the_catalogue_is_used():
    assert KEYS - keys.wanted_keys() == set()


def test_every_key_that_is_built_at_run_time_has_its_family_listed():
    assert {key for key in keys.written_keys() if "*" in key} == keys.families().keys()


def test_the_members_listed_for_the_client_are_still_in_it():
    members = " ".join(keys.CLIENTS_OWN.values()).split()
    assert [m for m in members if not re.search(rf'"{m}"|\b{m}:', keys.code("js"))] == []


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("say(`level.${chosen}-means`)", {"level.*-means"}),
        ("say(`no-such-section.${x}`)", {"no-such-section.*"}),
        ('words.say(f"car.{p[0]}")', {"car.*"}),
        ('const key = tie ? "end.tie" : "end.win"', {"end.tie", "end.win"}),
        ('h("table.practice")', set()),
    ],
)
def test_keys_are_found_however_they_are_written(code, found):
    assert keys.keys_in(code) == found


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("edition", [keys.PARK, keys.TOWN], ids=["park", "town"])
def test_every_event_can_be_told(language, edition):
    narrator = Narrator(catalogue(language), [Player("red"), Player("blue")], edition)
    assert all(narrator.tell(event) for event in keys.every_event(edition))


def test_the_towns_story_has_none_of_the_parks_words():
    narrator = Narrator(catalogue(), [Player("red"), Player("blue")], keys.TOWN)
    story = " ".join(map(narrator.tell, keys.every_event(keys.TOWN)))
    assert re.findall(r"\b(?:booths?|amusements?|fees?|park|rides?|drives?)\b", story) == []


@pytest.mark.parametrize("edition", BUILT_IN)
def test_every_built_in_space_has_a_name_in_the_catalogue(edition):
    assert [s.name for s in built_in(edition).spaces if space_key(s.name) != s.picture] == []


@pytest.mark.parametrize(
    ("system", "flags", "line"),
    [
        ("de_AT.UTF-8", [], "ist dran!"),
        ("de_AT.UTF-8", ["--language", "FR"], "À toi"),
        ("es_MX", [], "¡Le toca a"),
        ("ja_JP", [], "'s turn!"),
    ],
)
def test_the_terminal_speaks_the_systems_language_unless_told(monkeypatch, system, flags, line):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", system)
    monkeypatch.setenv("PYTHONUTF8", "1")
    told = run("play", *BOTS, *flags).stdout
    assert line in told
    assert max(len(row) for row in told.splitlines() if row.startswith("│")) == 78


def test_a_refusal_is_in_the_askers_language(host):
    answer = host.http.get("/api/games/none", headers={"accept-language": "it, de-CH;q=0.8"})
    assert answer.json() == {"code": "no_game", "message": "Dieses Spiel ist nicht da."}
