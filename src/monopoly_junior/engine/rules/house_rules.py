"""The house rules, all off unless chosen."""

from dataclasses import dataclass, fields
from typing import Any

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

    def to_json(self) -> dict[str, object]:
        chosen = {key: value for key in KEYS if (value := getattr(self, key))}
        if self.starting_cash:
            chosen["starting_cash"] = list(self.starting_cash)
        return chosen


KEYS = tuple(field.name for field in fields(HouseRules))
# Those that are simply on or off.
SWITCHES = tuple(field.name for field in fields(HouseRules) if field.type is bool)


def house_rules_from_json(data: object, seats: int) -> HouseRules:
    chosen: dict[str, Any] = {}
    with at("key", key="rules"):
        for key, value in checks.keys(data, (), KEYS).items():
            if value is not False:
                with at("key", key=key):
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
