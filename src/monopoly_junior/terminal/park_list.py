"""A park or a town in lines, so that whoever made it can see how it was understood."""

from collections import Counter
from collections.abc import Iterator
from textwrap import wrap

from rich.cells import cell_len, set_cell_size

from monopoly_junior.engine.editions.cards import Collect, Free, FreeBooth, GoTo, Pay
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.pictures import Photo
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.reading.text import inert


def list_park(edition: Edition, words: Catalogue) -> Iterator[str]:
    names = [inert(space.name_in(words)) for space in edition.spaces]
    width = max(map(cell_len, names))
    for number, space in enumerate(edition.spaces):
        price = words.money(space.price) if space.price else ""
        cards = edition.cards_to[number]
        leads_here = words.say("park.cards-here", count=cards) if cards else ""
        name, sort = set_cell_size(names[number], width), space.colour or space.kind
        yield f"{number:2}  {name}  {sort:16} {price:>4}  {leads_here}".rstrip()
    yield from _list_cards(edition, words)
    if edition.pictures:
        photos = sum(isinstance(each, Photo) for each in edition.pictures.values())
        yield words.say("listing.pictures", drawings=len(edition.pictures) - photos, photos=photos)
    yield words.say("park.ready", name=edition.name, count=len(edition.deck))


def _list_cards(edition: Edition, words: Catalogue) -> Iterator[str]:
    """The Go To cards stand beside their spaces."""
    colours = Counter(card.colour for card in edition.cards if isinstance(card, FreeBooth))
    if free := [f"{colour} {colours[colour]}" for colour in edition.pairs if colours[colour]]:
        yield words.say("park.free-booths", cards=", ".join(free))
    money = [card for card in edition.cards if isinstance(card, Pay | Collect)]
    for kind in Pay.kind, Collect.kind:
        if amounts := sorted(card.amount for card in money if card.kind == kind):
            yield words.say(f"listing.{kind}-cards", amounts=", ".join(map(words.money, amounts)))
    told = GoTo | Free | FreeBooth | Pay | Collect
    if others := [card.id for card in edition.cards if not isinstance(card, told)]:
        yield from wrap(
            words.say("listing.other-cards", cards=", ".join(others)),
            79,
            subsequent_indent="  ",
            break_on_hyphens=False,
        )
    for number, card in enumerate(edition.cards, 1):
        if card.words:
            yield words.say("listing.words", number=number, card=card.id, words=inert(card.words))
