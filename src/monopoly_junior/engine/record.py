"""The game record: save file, export and bug report in one format. See docs/records.md."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.players import CARS, Player, player_to_json, players_from_json
from monopoly_junior.engine.position import face_down
from monopoly_junior.engine.rules.actions import Action, action_from_json, action_to_json
from monopoly_junior.engine.rules.house_rules import house_rules_from_json
from monopoly_junior.engine.rules.table import Setup
from monopoly_junior.engine.starts import start_from_json, start_to_json
from monopoly_junior.language.errors import MalformedInput, Problem, at
from monopoly_junior.reading import checks
from monopoly_junior.reading.text import inert_json

FORMAT = 3
MAX_FILE_BYTES = 10_000_000


@dataclass(frozen=True)
class Record:
    """Well-formed, but only a replay shows whether its actions are legal."""

    setup: Setup
    players: tuple[Player, ...]
    actions: Sequence[Action] = ()
    # The notes that people chose, by the number of the payment, from 0.
    notes: Mapping[int, tuple[int, ...]] = field(default_factory=dict)


def new_setup(
    edition: Edition,
    rules: object,
    seats: int,
    rng: Random,
    first: object = 0,
    cars: Sequence[str] = CARS,
) -> Setup:
    """The cards are shuffled once. `first` is a seat, where nobody rolls to start."""
    deck = tuple(rng.sample(edition.deck, len(edition.deck)))
    house_rules = house_rules_from_json(rules, seats, edition.ruleset)
    return Setup(edition, house_rules, seats, deck, _first(first, edition, seats), (*cars[:seats],))


def _first(given: object, edition: Edition, seats: int) -> int:
    with at("key", key="first"):
        if edition.ruleset.rolls_to_start and given != 0:
            raise MalformedInput("first_is_rolled")
        return checks.whole_number(given, 0, seats - 1)


def record_from_json(data: object, edition: Edition | None = None, contents: bool = True) -> Record:
    """`edition` is for a record that is stored apart from its edition.

    Without `contents`, it is stored apart from its own pictures.
    """
    given = checks.mapping(data)
    if "spaces" in given and "players" not in given:
        raise MalformedInput("not_a_record")
    checks.having(given, ("format",))
    with at("key", key="format"):
        checks.format_version(given["format"], FORMAT)
    checks.having(given, ("players", "deck", "actions"))
    players = players_from_json(given["players"])
    with at("key", key="edition"):
        edition = edition or reader.from_record(given.get("edition", "classic"), contents)
    rules = house_rules_from_json(given.get("rules", {}), len(players), edition.ruleset)
    # A park's record passes over `first`, as it does any key that it does not know.
    named = None if edition.ruleset.rolls_to_start else given.get("first")
    first = 0 if named is None else _first(named, edition, len(players))
    setup = Setup(edition, rules, len(players), (), first, tuple(each.car for each in players))
    # Earlier formats pass over `start` too.
    if given["format"] == 3 and given.get("start") is not None:
        with at("key", key="start"):
            setup = replace(setup, start=start_from_json(given["start"], setup))
    with at("key", key="start"):
        cards = face_down(edition, setup.start)
    with at("key", key="deck"):
        setup = replace(setup, deck=_deck(given["deck"], cards, edition))
    return Record(setup, players, _actions(given["actions"]), _notes(given.get("notes")))


def _deck(data: object, cards: Sequence[str], edition: Edition) -> tuple[str, ...]:
    deck = tuple(checks.text(card) for card in checks.listing(data))
    found, needed = Counter(deck), Counter(cards)
    if found == needed:
        return deck
    for name in reader.BUILT_IN:
        if edition.name in reader.BUILT_IN and found == Counter(reader.built_in(name).deck):
            raise MalformedInput("other_box_deck", name=name, edition=edition.name)
    card = next(card for card in (*found, *needed) if found[card] != needed[card])
    raise MalformedInput(
        "wrong_deck", card=checks.shown(card), count=found[card], needed=needed[card]
    )


def _actions(data: object) -> list[Action]:
    with at("key", key="actions"):
        listed = checks.listing(data)
    actions: list[Action] = []
    try:
        for item in listed:
            actions.append(action_from_json(item))
    except Problem as problem:
        problem.add_place("action", number=len(actions) + 1)
        raise
    return actions


def _notes(data: object) -> dict[int, tuple[int, ...]]:
    """Notes never alter an outcome, so an entry that makes no sense is passed over."""
    return {
        int(payment): tuple(notes)
        for payment, notes in (data.items() if isinstance(data, dict) else ())
        if isinstance(payment, str) and payment.isdecimal() and len(payment) < 10
        if isinstance(notes, list) and all(type(note) is int for note in notes)
    }


def record_to_json(record: Record) -> dict[str, object]:
    setup = record.setup
    # The oldest format that can hold the game, so that earlier releases read all that they can.
    has_first = not setup.edition.ruleset.rolls_to_start
    data: dict[str, object] = {"format": 2 if setup.rules.two_dice or has_first else 1}
    data["edition"] = reader.to_record(setup.edition)
    if has_first:
        data["first"] = setup.first
    if rules := setup.rules.to_json():
        data["rules"] = rules
    data["players"] = [player_to_json(player) for player in record.players]
    if setup.start:
        data |= {"format": 3, "start": start_to_json(setup)}
    data["deck"] = list(setup.deck)
    data["actions"] = [action_to_json(action) for action in record.actions]
    if record.notes:
        data["notes"] = {str(number): list(notes) for number, notes in sorted(record.notes.items())}
    return data


def record_to_text(record: Record, only_ascii: bool = False) -> str:
    """JSON with one top-level key to a line."""
    edition = record.setup.edition
    bare = replace(record, setup=replace(record.setup, edition=edition.without_pictures()))
    values = {
        key: inert_json(json.dumps(value, ensure_ascii=only_ascii))
        for key, value in record_to_json(bare).items()
    }
    if edition.pictures:
        # With spaces between their points, a full park's pictures would not fit in a record.
        values["edition"] = f'{values["edition"][:-1]}, "pictures": {edition.pictures_text}}}'
    return "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n"
