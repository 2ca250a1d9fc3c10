"""The house rules, all off unless chosen."""

from dataclasses import dataclass, fields
from typing import Any

from monopoly_junior.engine.editions.rulesets import PARK, Ruleset
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks

MAX_STARTING_CASH = 999


@dataclass(frozen=True, slots=True)
class HouseRules:
    closing_round: int | None = None
    starting_cash: tuple[int, ...] | None = None
    optional_buying: bool = False
    safe_booths: bool = False
    fees_to_bank: bool = False
    chance_after_railroad: bool = False
    two_dice: bool = False
    mixed_notes: bool = False

    def to_json(self) -> dict[str, object]:
        chosen = {key: value for key in KEYS if (value := getattr(self, key))}
        if self.starting_cash:
            chosen["starting_cash"] = list(self.starting_cash)
        return chosen


KEYS = tuple(field.name for field in fields(HouseRules))


def keys_of(ruleset: Ruleset) -> tuple[str, ...]:
    return ("closing_round", "starting_cash", *ruleset.switches)


def house_rules_from_json(data: object, seats: int, ruleset: Ruleset = PARK) -> HouseRules:
    chosen: dict[str, Any] = {}
    known = keys_of(ruleset)
    with at("key", key="rules"):
        for key, value in checks.mapping(data).items():
            # The other ruleset's are known by name, but are not suggested for a misspelling.
            if key not in KEYS:
                checks.keys({key: value}, (), known)
            if value is not False:
                with at("key", key=key):
                    if key not in known:
                        raise MalformedInput("other_box_rule", known=", ".join(known))
                    chosen[key] = _value(key, value, seats)
    return HouseRules(**chosen)


def _value(key: str, value: object, seats: int) -> object:
    if key == "closing_round":
        return checks.whole_number(value, 1)
    if key == "starting_cash":
        amounts = checks.listing(value)
        if len(amounts) != seats:
            raise MalformedInput("cash_for_each", needed=seats, count=len(amounts))
        return tuple(checks.whole_number(amount, 1, MAX_STARTING_CASH) for amount in amounts)
    return checks.flag(value)
