"""Which pictures a device may use or see, and how many it may keep."""

from collections.abc import Collection, Iterable, Sequence

from monopoly_junior.engine.editions import pictures as formats
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf.model import (
    ID,
    MOST_PICTURE_BYTES,
    Content,
    Holder,
    Pictures,
    size_of,
)
from monopoly_junior.rooms.shelf.parts import Part
from monopoly_junior.rooms.store import Change, Hold


def gathered(
    world: World, household: Household | None, ids: Sequence[str], at_hand: Pictures
) -> dict[str, Content]:
    """Those of the ids that are `at_hand`, or else in the household's own parks and games.

    Never in a game that it only visits: naming a picture must not be a way to keep it.
    """
    if household and not all(id in at_hand for id in ids):
        at_hand = {**dict(reversed(world.store.pictures_owned_by(household.id))), **at_hand}
    found = {id: at_hand[id] for id in ids if id in at_hand}
    formats.check_park_size(sum(content.size for content in found.values()))
    return found


def all_gathered(
    world: World, household: Household | None, edition: Edition, at_hand: Pictures
) -> Pictures:
    found = gathered(world, household, edition.own_pictures, at_hand)
    if len(found) < len(edition.own_pictures):
        raise MalformedInput("no_picture")
    return found


def require_room(world: World, household: Household | None, coming: Iterable[Content]) -> None:
    """Only what has been sent can be new."""
    if not (new := {content for content in coming if content.text}):
        return
    owned = world.store.pictures_owned_by(household.id) if household else ()
    kept = {content for _, content in owned}
    if new - kept and size_of(kept | new) > MOST_PICTURE_BYTES:
        raise Refusal("shelf_full", most=MOST_PICTURE_BYTES // 1_000_000)


def game_holds(game: str, pictures: Pictures) -> list[Change]:
    return [Hold(Holder("game", game), pictures)] if pictures else []


def of_game(world: World, room: Room) -> Pictures:
    named = room.table.setup.edition.own_pictures
    return world.store.pictures_of(Holder("game", room.id)) if named else {}


def look_at_picture(world: World, device: str, id: str) -> Result[str]:
    """Gives its JSON. Another's picture is refused just as one that does not exist is."""
    if not (digest := world.store.picture_seen_by(device, id) if ID.fullmatch(id) else None):
        raise Refusal("no_picture")
    return Result(texts(world, [digest]).answer[digest])


def texts(world: World, digests: Collection[str]) -> Result[dict[str, str]]:
    """For a file that is being written. It checks no right: the digests are the proof."""
    found = world.store.picture_texts(digests)
    if len(found) < len({*digests}):
        raise Refusal("no_picture")
    return Result(found)


def file_text(world: World, parts: Sequence[Part]) -> Result[str]:
    found = texts(world, [part.digest for part in parts if isinstance(part, Content)]).answer
    return Result("".join(part if isinstance(part, str) else found[part.digest] for part in parts))
