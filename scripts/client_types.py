"""Writes the client's JSDoc types from the Python ones. With --check, fails if they differ."""

import json
import pkgutil
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from inspect import get_annotations
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from monopoly_junior import events
from monopoly_junior.engine.editions.cards import CardKind
from monopoly_junior.engine.editions.model import Kind
from monopoly_junior.rooms import messages
from monopoly_junior.server import http

TARGET = Path(__file__).parents[1] / "src" / "monopoly_junior" / "web" / "messages.js"
HEAD = "// Written by `make types` from the Python types. Do not edit. No browser loads this file."
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}
MODULES = [
    import_module(each.name)
    for each in pkgutil.iter_modules(messages.__path__, f"{messages.__name__}.")
]
BODIES = [
    import_module(each.name)
    for each in pkgutil.iter_modules(http.__path__, f"{http.__name__}.")
    if each.name.endswith("bodies")
]


def aliases_in(module: ModuleType) -> dict[str, Any]:
    names = [name for name, hint in get_annotations(module).items() if hint is TypeAlias]
    return {name: getattr(module, name) for name in names if name not in ("AnyExtras", "GameEvent")}


ALIASES = {"Kind": Kind, "CardKind": CardKind, "Party": events.Party}
ALIASES |= {name: hint for module in MODULES for name, hint in aliases_in(module).items()}
NAMES = {hint: name for name, hint in ALIASES.items()} | {messages.GameEvent: "GameEvent"}


def named(hint: Any) -> str:
    return NAMES.get(hint) or spelt_out(hint)


def spelt_out(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(named, parts))
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{named(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(named, parts))}]"
    if origin is dict:
        return f"Record<string, {named(parts[1])}>"
    return "unknown" if hint is Any else PLAIN.get(hint) or hint.__name__


def typedef(name: str, fields: dict[str, str], about: str | None = None) -> str:
    lines = [line.strip() for line in (about or "").splitlines() if line.strip()]
    lines += [f"@typedef {{object}} {name}"]
    lines += [f"@property {{{kind}}} {field}" for field, kind in fields.items()]
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */"


def shapes_in(module: ModuleType) -> Iterator[str]:
    for name, shape in vars(module).items():
        if getattr(shape, "__module__", None) != module.__name__:
            continue
        if is_typeddict(shape):
            optional, spell = shape.__optional_keys__, named
            hints = get_type_hints(shape)
        elif isinstance(shape, type) and issubclass(shape, BaseModel) and shape.model_fields:
            optional = {key for key, field in shape.model_fields.items() if not field.is_required()}
            # In a request, dict[str, Any] is any object, and not an event.
            spell = spelt_out_request
            hints = {key: get_type_hints(shape)[key] for key in shape.model_fields}
        else:
            continue
        fields = {f"[{key}]" if key in optional else key: spell(hints[key]) for key in hints}
        yield typedef(name, fields, shape.__doc__)


def spelt_out_request(hint: Any) -> str:
    return named(hint).replace("GameEvent", "Record<string, unknown>")


def event_shapes() -> Iterator[str]:
    kinds = get_args(events.Event)
    for kind in kinds:
        fields = {
            "type": json.dumps(messages.type_name(kind)),
            "version": "number",
            **{field: named(hint) for field, hint in get_type_hints(kind).items()},
            "screen": messages.EXTRAS.get(kind, messages.Extras).__name__,
        }
        yield typedef(f"{kind.__name__}Event", fields)
    union = "\n *   | ".join(f"{kind.__name__}Event" for kind in kinds)
    yield f"/**\n * @typedef {{{union}}} GameEvent\n */"


def source() -> str:
    aliases = (f"/** @typedef {{{spelt_out(hint)}}} {name} */" for name, hint in ALIASES.items())
    told = (shape for module in MODULES for shape in shapes_in(module))
    asked = (shape for module in BODIES for shape in shapes_in(module))
    parts = [HEAD, *aliases, *told, *event_shapes(), *asked]
    return "\n\n".join([*parts, "export {};\n"])


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(source(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != source():
        sys.exit(f"{TARGET.name} is out of date; run: make types")
