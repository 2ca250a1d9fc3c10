"""A park in lines, so that whoever made it can see how it was understood."""

from collections import Counter
from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.reading.text import inert


def list_park(edition: Edition, words: Catalogue) -> Iterator[str]:
    names = [inert(words.space_name(space.name)) for space in edition.spaces]
    width = max(map(cell_len, names))
    for number, space in enumerate(edition.spaces):
        price = words.money(space.price) if space.price else ""
        cards = edition.cards_to[number]
        leads_here = words.say("park.cards-here", count=cards) if cards else ""
        name, sort = set_cell_size(names[number], width), space.colour or space.kind
        yield f"{number:2}  {name}  {sort:16} {price:>4}  {leads_here}".rstrip()
    for_pair = Counter(edition.spaces_of(card) for card in edition.cards)
    free = [f"{colour} {n}" for colour, pair in edition.pairs.items() if (n := for_pair[pair])]
    if free:
        yield words.say("park.free-booths", cards=", ".join(free))
    yield words.say("park.ready", name=edition.name, count=len(edition.deck))
