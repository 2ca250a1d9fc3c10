"""Finds every catalogue key that the Python and the JavaScript can ask for."""

import ast
import re
from dataclasses import astuple, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import monopoly_junior
from monopoly_junior import events
from monopoly_junior.engine.bots import BOTS
from monopoly_junior.engine.editions import rulesets
from monopoly_junior.engine.editions.cards import Collect, Pay
from monopoly_junior.engine.editions.model import COLOURS, OUR_PICTURES
from monopoly_junior.engine.editions.pictures import CRAYONS
from monopoly_junior.engine.editions.reader import BUILT_IN, built_in
from monopoly_junior.engine.narration import line_for
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.prospects import Brings
from monopoly_junior.engine.rules import house_rules
from monopoly_junior.language.catalogue import catalogue
from monopoly_junior.rooms import messages
from monopoly_junior.rooms.drivers import DRIVERS
from monopoly_junior.rooms.messages import lessons

SOURCE = Path(monopoly_junior.__file__).parent
MODEL = SOURCE / "web" / "js" / "model"
# The classic park, with a card of every kind.
PARK = replace(built_in("classic"), cards=(*built_in("classic").cards, Pay(1), Collect(1)))
TOWN = built_in("town")
KINDS = rulesets.PARK.kinds
_PROBLEMS = {"Problem", "MalformedInput", "IllegalAction", "Refusal", "Slip", "Fault"}
_SECTIONS = "|".join({key.partition(".")[0] for key in catalogue().lines})
# A string that `say` is given, or that starts with a section and is not a selector given to `h`.
_KEY = re.compile(
    rf"""(?:\bsay\(\s*f?["`]|(?<!\bh\()["`](?=(?:{_SECTIONS})\.))
    ([\w-]+\.(?:[\w-]|\$?\{{[^{{}}]*\}})+)["`]""",
    re.VERBOSE,
)


@cache
def code(suffix):
    return "\n".join(path.read_text("utf-8") for path in SOURCE.rglob(f"*.{suffix}"))


def keys_in(text):
    """A part that is filled in at run time becomes a star, as in `level.*-means`."""
    return {re.sub(r"\$?\{.*?\}", "*", key) for key in _KEY.findall(text)}


@cache
def _nodes():
    return [n for path in SOURCE.rglob("*.py") for n in ast.walk(ast.parse(path.read_bytes()))]


def _strings_given_to(*functions):
    """Those written in a call's positional arguments, either side of an `if` included."""
    waiting = [
        argument
        for node in _nodes()
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in functions
        for argument in node.args
    ]
    for node in waiting:
        if isinstance(node, ast.IfExp):
            waiting += [node.body, node.orelse]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def _causes_with_a_status():
    """From the server's table of HTTP statuses, which has the refusals that it passes around."""
    rows = re.findall(r"^ +[45]\d\d: \(([^)]*)\)", code("py"), re.MULTILINE)
    return re.findall(r'"(\w+)"', "".join(rows))


def _feats():
    (usual,) = re.findall(r"^_USUAL = (\{.*?\})", code("py"), re.MULTILINE | re.DOTALL)
    return [*ast.literal_eval(usual), "came"]


def _examples(kind, edition=PARK):
    if get_origin(kind) is Literal:
        return get_args(kind)
    if get_origin(kind) is tuple:
        return [(0,), (0, 1)]
    if get_args(kind):
        return [example for member in get_args(kind) for example in _examples(member, edition)]
    return {int: [0, 1], str: [*edition.copies], type(None): [None]}[kind]


# The kinds of event, reasons and parties that only the other ruleset has.
_NEVER = {
    "park": {
        *(events.CardKept, events.CardPlayed, events.SpacesOffered, events.Jailed, events.LeftJail),
        *(events.RanOut, events.TieBroken, "jail", "birthday", "sale"),
        *("just-visiting", "free-parking"),
    },
    "town": {
        *(events.OpeningRolled, events.OpeningTied, events.OpeningWon, events.RollAgain),
        *(events.DiceMatched, events.DiceOffered, events.BoothOffered, events.BoothDeclined),
        *("show", "rest-rooms", "loose-change", "cannot-afford", "no-loose-change", "sent"),
        *("already-drew", "no-card-fits", "picnic"),
    },
}


def _can_happen(event, edition):
    if _NEVER[edition.ruleset.name] & {type(event), *astuple(event)}:
        return False
    if isinstance(event, events.CardKept | events.CardPlayed):
        return event.card.startswith(("jail-free", "token"))
    if isinstance(event, events.Drew):
        return event.copy == 0
    if not isinstance(event, events.Paid):
        return True
    seats = [isinstance(party, int) for party in (event.payer, event.payee)]
    if event.reason in ("fee", "double-fee", "birthday", "sale"):
        return all(seats) and event.payer != event.payee
    if event.reason == "card":
        return any(seats) and "bank" in (event.payer, event.payee)
    return seats == ([False, True] if event.reason in ("go", "loose-change") else [True, False])


def every_event(edition=PARK):
    """Each kind of event, with every mix of the values that its fields' types tell apart."""
    for kind in get_args(events.Event):
        mixes = product(*(_examples(field, edition) for field in get_type_hints(kind).values()))
        yield from (event for mix in mixes if _can_happen(event := kind(*mix), edition))
    yield events.Paid(0, "bank", 1, 2, "purchase", 0)
    for sender in edition.find("go-to-rest-rooms"):
        yield events.Moved(0, 1, sender, "card")
    for sender in edition.find("go-to-jail"):
        yield events.Moved(0, 1, sender, "card")
        yield events.Moved(0, sender, edition.jail, "sent")


def _story_keys():
    lines = (line_for(event, edition) for edition in (PARK, TOWN) for event in every_event(edition))
    return [line.key.partition(".")[2] for line in lines]


# Members that only the client knows. A new one goes here, or its line counts as unused.
CLIENTS_OWN = {
    "about.*": "owned",
    "would.*": "go purchase may-buy fee own-amusement card train show loose-change nothing",
    "card-colour.*": "brown light-blue pink orange red yellow green dark-blue",
    "count.pay-*": "player double booth card sale jail birthday",
    "kept.*": "jail-free token",
    "offered.*": "go free purchase sale fee own card jail nothing",
    "site.installed-*": "yes soon no",
    "unsaved.*": "full blocked private",
    "crayon-width.*": "thin fat huge",
    "photo-move.*": "left up down right",
    "driver.*": "person guest off",
    "shelf-new.*": "park town",
    "shelf-name.*": "park town",
    "pictures-of.*": "park town",
    "editor-hint.*": "park bench swap",
    "editor-needs.*": "rest-rooms loose-change",
    "editor-problem.*": "go_first only_one endless_railroad card_count go_to_chance unused_colour",
    "jail.now-*": "card fee free",
    "jail.soon-*": "card fee free",
    "menu.*": "slow normal fast effects music speech",
    "practice.*": "what alone helped done",
    "report-heading.*": (
        "name from to skill attempts unaided helped done question answer given times"
    ),
    "seats.*": "take to-bot give-back take-back ask free",
    "trial-ending.*": "all nearly-all most few none",
    "trial-hint.*": "fewer-gifts add-costs dearer add-places cheaper smaller-costs",
    "voice.on-*": "android chromebook apple windows linux",
}


def tips_in(script):
    return set(re.findall(r'\btip\("([\w-]+)"', (MODEL / script).read_text("utf-8")))


def families():
    """For each key that is built at run time, all that its star can stand for."""
    found = {
        "about.*": (*KINDS, *TOWN.ruleset.kinds),
        "brings.*": get_args(Brings),
        "car.*": CARS,
        "card-token.*": CARS,
        "colour.*": COLOURS,
        "count.pay-*": [party for party in _examples(events.Party) if isinstance(party, str)],
        "crayon.*": CRAYONS,
        "driver.*": BOTS,
        "drivers.*": [*DRIVERS, *(f"bot-{bot}" for bot in BOTS)],
        "editor-kind.*": KINDS,
        "grown-ups.*": BUILT_IN,
        "house-rule.*": house_rules.KEYS,
        "invite.reach-*": get_args(get_type_hints(messages.Link)["reach"]),
        "level.*": get_args(messages.LevelChoice),
        "level.*-means": get_args(messages.LevelChoice),
        "live-concern.*": get_args(lessons.Concern),
        "live-doing.*": get_args(lessons.Doing),
        "live-skill.*": get_args(messages.Skill),
        "listing.*-cards": (Pay.kind, Collect.kind),
        "place.*": _strings_given_to("at", "add_place"),
        "practice.*": get_args(messages.Skill),
        "praise.*": _feats(),
        "problem.*": [*_strings_given_to(*_PROBLEMS, "Allowance"), *_causes_with_a_status()],
        **{f"report-{part}.*": get_args(messages.Skill) for part in ("means", "skill", "sum")},
        "ruleset.*": get_args(get_type_hints(messages.Board)["ruleset"]),
        "space.*": OUR_PICTURES,
        "starter-kind.*": KINDS,
        "tile.*": OUR_PICTURES,
        "story.*": _story_keys(),
        "story.asks-*": get_args(events.SpacesAsked),
        "tip.*": [*tips_in("tips.js"), *tips_in("town/tips.js")],
    }
    return {
        family: {*found.get(family, ()), *CLIENTS_OWN.get(family, "").split()}
        for family in found | CLIENTS_OWN
    }


def _launchers_keys():
    root = SOURCE.parents[1]
    scripts = [*root.glob("monopoly-junior*"), root / "launcher" / "start.py"]
    text = "".join(script.read_text("utf-8") for script in scripts)
    return re.findall(r"\blauncher\.[a-z-]+", text)


def written_keys():
    # In Python, a plain string such as "games.id" may be a column or a file.
    in_python = {key for key in keys_in(code("py")) if "*" in key}
    return {*in_python, *_strings_given_to("say"), *keys_in(code("js")), *_launchers_keys()}


def wanted_keys():
    written, members = written_keys(), families()
    built = (key.replace("*", member) for key in written for member in members.get(key, ()))
    return {*built, *(key for key in written if "*" not in key)}
