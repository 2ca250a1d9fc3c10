"""A screen knows a picture by its id, which a file made by hand may have used for another."""

from dataclasses import replace
from typing import TypeAlias

from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.pictures import OWN
from monopoly_junior.rooms.commands.basis import World
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.shelf.model import Holder, Pictures

# The digest that each id already stands for.
Taken: TypeAlias = dict[str, str]


def taken_in(world: World, household: Household | None) -> Taken:
    owned = world.store.pictures_owned_by(household.id) if household else []
    return {id: content.digest for id, content in reversed(owned)}


def taken_in_all_games(world: World) -> Taken:
    """Slow, and so only for the server's owner."""
    games = (Holder("game", game["id"]) for game in world.store.list_games(None))
    return {id: each.digest for game in games for id, each in world.store.pictures_of(game).items()}


def with_free_ids(edition: Edition, pictures: Pictures, taken: Taken) -> tuple[Edition, Pictures]:
    """A picture whose id is taken is named after its content. Its id is then added to `taken`."""
    names, renamed = {}, {}
    for id, content in pictures.items():
        is_free = taken.setdefault(id, content.digest) == content.digest
        free = id if is_free else content.digest[: len(id)]
        renamed[free], taken[free] = content, content.digest
        if not is_free:
            names[OWN + id] = OWN + free
    if not names:
        return edition, pictures
    spaces = (replace(s, picture=names.get(s.picture, s.picture)) for s in edition.spaces)
    cards = (replace(c, picture=names.get(c.picture or "", c.picture)) for c in edition.cards)
    return replace(edition, spaces=(*spaces,), cards=(*cards,)), renamed
