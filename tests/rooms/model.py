"""Who may do what, said a second time: by device, with no numbers and none of the product's code.

Each method gives a word for what should happen. Those in REFUSED are the causes of refusals.
"""

from dataclasses import dataclass, field

THE_HOST = "the host"
REFUSED = {"host_only", "not_your_seat", "in_lobby", "stale", "no_guest", "no_human", "must_knock"}


@dataclass(eq=False)
class Family:
    """`welcome` may come to new games with no knock. `knocks` are (game, seat), by device."""

    host: str
    welcome: set = field(default_factory=set)
    guests: set = field(default_factory=set)
    knocks: dict = field(default_factory=dict)
    codes: list = field(default_factory=list)
    latest: "Game | None" = None

    def go_to(self, game):
        if game is not self.latest:
            self.latest, self.knocks = game, {}


@dataclass(eq=False)
class Game:
    family: Family
    persons: list
    guests: set = field(default_factory=set)
    covers: dict = field(default_factory=dict)
    over: bool = False
    id: str = ""

    @property
    def people(self):
        return {self.family.host, *self.guests}

    @property
    def free(self):
        return [n for n, person in enumerate(self.persons) if not person and n not in self.covers]

    @property
    def status(self):
        return "over" if self.over else "lobby" if self.free else "playing"

    def role(self, device):
        return THE_HOST if device == self.family.host else device

    def own(self, device):
        return [n for n, person in enumerate(self.persons) if person == self.role(device)]

    def moves_for(self, device, seat):
        holder = {None: self.persons[seat], "host": THE_HOST, "bot": None}[self.covers.get(seat)]
        return holder == self.role(device)

    def seat(self, person, *seats):
        self.guests |= {person} - {None}
        for seat in {*seats} - {None}:
            self.persons[seat] = person
            self.covers.pop(seat, None)

    def ask(self, device, seat):
        family = self.family
        if device == family.host:
            return "nothing"
        family.knocks[device] = self, seat
        if device not in self.guests and (self.over or device not in family.welcome):
            return "waits outside"
        self.seat(device)
        if seat not in (None, *self.free, *self.own(device)):
            return "waits inside"
        self.seat(device, seat)
        del family.knocks[device]
        return "walks in"

    def answer(self, device, welcome):
        _, seat = self.family.knocks.pop(device)
        if welcome:
            self.family.guests.add(device)
            self.family.welcome.add(device)
            self.seat(device, seat)
        return "let in" if welcome else "turned away"

    def act(self, device, seat):
        if self.free:
            return "in_lobby"
        return "moved" if self.moves_for(device, seat) else "not_your_seat"

    def cover(self, device, seat, by):
        if device != self.family.host and (by or seat not in self.own(device)):
            return "host_only"
        if not (by or self.persons[seat]):
            return "no_guest"
        covers = {n: cover for n, cover in (self.covers | {seat: by}).items() if cover}
        if [*covers.values()].count("bot") == len(self.persons):
            return "no_human"
        self.covers = covers
        return "covered" if by else "given back"

    def make_free(self, device, seat):
        if device != self.family.host and seat not in self.own(device):
            return "host_only"
        if self.status != "lobby":
            return "stale"
        self.seat(None, seat)
        return "freed"

    def forget(self, device):
        self.guests.discard(device)
        self.persons = [THE_HOST if person == device else person for person in self.persons]

    def follow(self, device):
        latest = self.family.latest or self
        if device in latest.people:
            return "follows"
        if device not in self.family.welcome:
            return "must_knock"
        latest.seat(device, *{*self.own(device)} & {*latest.free})
        return "follows in"

    def repeat(self, device):
        family = self.family
        if device != family.host and not self.own(device):
            return "host_only"
        if device not in {family.host, *family.welcome}:
            return "must_knock"
        persons = [d if d in {THE_HOST, *family.welcome} else None for d in self.persons]
        covers = {n: cover for n, cover in self.covers.items() if not self.persons[n]}
        family.go_to(Game(family, persons, self.guests & family.welcome, covers))
        return "new game"


class Model:
    def __init__(self):
        self.families, self.games = {}, []

    def of(self, family):
        return [game for game in self.games if game.family is family]

    def start(self, host, persons):
        family = self.families.setdefault(host, Family(host))
        family.go_to(game := Game(family, persons))
        self.games.append(game)
        return game

    def remove(self, game, device):
        if game.status == "lobby":
            game.seat(None, *game.own(device))
        self._forget(game.family, device)

    def _forget(self, family, device):
        family.guests.discard(device)
        family.welcome.discard(device)
        family.knocks.pop(device, None)
        for game in self.of(family):
            game.forget(device)

    def delete(self, game):
        self.games.remove(game)
        if game.family.latest is game:
            game.family.go_to(None)

    def restore(self, family, device):
        del self.families[family.host]
        self._forget(family, device)
        other, self.families[device], family.host = self.families.get(device), family, device
        if not other:
            return "restored"
        family.guests |= other.guests
        family.welcome = other.welcome if other.codes else family.welcome
        family.codes += other.codes
        for game in self.of(other):
            game.family = family
        family.go_to(other.latest or family.latest)
        return "merged"
