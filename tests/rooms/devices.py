"""Devices that come and go at random, checked against the model after every step."""

import inspect
import pkgutil
from collections import Counter
from importlib import import_module
from itertools import count, product

from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
)

from monopoly_junior.engine.rules.actions import Close
from monopoly_junior.rooms import commands
from monopoly_junior.rooms.commands import (
    hosting,
    joining,
    looking,
    play,
    playing_on,
    seats,
    tidying,
)
from monopoly_junior.rooms.groups import run_group
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.questions import Report
from tests.rooms.caller import Caller, legal_action
from tests.rooms.model import REFUSED, THE_HOST, Model

DEVICES = "mum", "dad", "ben", "cleo", "dan"
SEATS = range(3)
ARGUMENTS = {
    "only_ascii": False,
    **dict.fromkeys(("seat", "number", "version", "payments"), 1),
    **dict.fromkeys(("known_latest", "by", "notes", "pick")),
    **{
        "welcome": True,
        "level": "pay",
        "tip": "fee",
        "key": "once",
        "id": "a" * 16,
        "action": Close(),
        "report": Report("hop", 0, 1, helped=False),
    },
}


def commands_on_a_game():
    """Found by their parameters, so that a new command is tried without being listed here."""
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        for name, function in inspect.getmembers(import_module(module.name), inspect.isfunction):
            names = [*inspect.signature(function).parameters]
            is_public = function.__module__ == module.name and name[0] != "_"
            if is_public and {"game", "device"} <= {*names}:
                assert names[:3] == ["world", "game", "device"]
                yield function, [ARGUMENTS[name] for name in names[3:]]


EVERY_COMMAND = [*commands_on_a_game()]
# Hypothesis picks the rules. Left to pick who and where too, it would mostly take the first.
step = rule(luck=st.randoms(use_true_random=True))


class Devices(RuleBasedStateMachine):
    def __init__(self, store, seen):
        super().__init__()
        self.do, self.model, self.seen = Caller(store), Model(), seen
        self.removed, self.was_in, self.tried = set(), set(), set()
        self.keys = map(str, count())

    def expect(self, word, command, game, *arguments):
        cause = self.do.refusal(command, getattr(game, "id", game), *arguments)
        assert cause == (word if word in REFUSED else None), (command.__name__, arguments, word)
        self.seen[f"{command.__name__}: {word}"] += 1

    def somebody(self, luck, fits=lambda game: True):
        """A game, most often a latest one, and someone in it."""
        games = [game for game in self.model.games if fits(game)]
        if not games:
            return None, None
        [game] = luck.choices(games, [4 if game is game.family.latest else 1 for game in games])
        return game, luck.choice(sorted(game.people))

    def as_host(self, command, game, device, *arguments):
        is_host = device == game.family.host
        self.expect("done" if is_host else "host_only", command, game, device, *arguments)
        return is_host

    def number(self, game, device):
        return self.do(looking.look, game.id, None).household.guest(device).number

    def new_game(self, host, persons):
        game = self.model.start(host, persons)
        game.id = self.do.start(host, *(HOST if person else None for person in persons))
        return game

    def invite_to(self, game):
        code, family = self.do(joining.invite, game.id, game.family.host), game.family
        family.codes = family.codes or [code]
        assert code == family.codes[0]
        family.go_to(family.latest if game.over else game)

    def knock_at(self, family, code, device, seat):
        self.expect(family.latest.ask(device, seat), joining.knock, code, device, seat)

    def answer_to(self, game, guest, welcome):
        wish, number = game.family.knocks[guest][1], self.number(game, guest)
        word = game.answer(guest, welcome)
        self.expect(word, joining.answer_knock, game, game.family.host, number, wish, welcome)
        self.seen["let in after a removal"] += welcome and (game.family, guest) in self.removed
        self.tried = {pair for pair in self.tried if pair[1] != guest}

    @initialize(luck=st.randoms(use_true_random=True))
    def two_families(self, luck):
        for host in DEVICES[:2]:
            self.invite_to(game := self.new_game(host, [THE_HOST, None, None]))
            for seat, guest in enumerate(luck.sample(DEVICES[2:], luck.randint(1, 2)), 1):
                self.knock_at(game.family, game.family.codes[0], guest, seat)
                self.answer_to(game, guest, True)

    @step
    def start(self, luck):
        [host] = luck.choices(DEVICES, [5, 5, 1, 1, 1])
        self.new_game(host, [THE_HOST, *luck.choices([THE_HOST, None], k=2)])

    @step
    def invite_or_resume(self, luck):
        game, device = self.somebody(luck)
        command = luck.choice([joining.invite, play.resume])
        if game and self.as_host(command, game, device):
            game.family.go_to(game.family.latest if game.over else game)
            if command is joining.invite:
                self.invite_to(game)

    @step
    def knock_or_withdraw(self, luck):
        for family in self.model.families.values():
            for device in luck.sample(DEVICES, 2) if family.codes and family.latest else ():
                code, knocking = luck.choice(family.codes), device in family.knocks
                if knocking and luck.random() < 0.5:
                    del family.knocks[device]
                    self.expect("done", joining.withdraw_knock, code, device)
                else:
                    self.seen["changed a knock"] += knocking
                    self.knock_at(family, code, device, luck.choice([*SEATS, None]))

    @step
    def wish_or_withdraw(self, luck):
        game, device = self.somebody(luck, lambda game: game.guests)
        if not game:
            return
        seat = luck.choice(SEATS)
        self.expect(game.ask(device, seat), joining.wish, game, device, seat)
        if device in game.family.knocks and luck.random() < 0.4:
            del game.family.knocks[device]
            self.expect("done", joining.withdraw_wish, game, device)

    @step
    def answer_knocks(self, luck):
        for game in self.model.games:
            for guest in [g for g, (at, _) in game.family.knocks.items() if at is game]:
                if game.guests:
                    wish = self.number(game, guest), game.family.knocks[guest][1], True
                    self.as_host(joining.answer_knock, game, min(game.guests), *wish)
                self.answer_to(game, guest, luck.random() < 0.6)

    @step
    def remove(self, luck):
        game, device = self.somebody(luck, lambda game: game.family.guests)
        guest = game and luck.choice(sorted(game.family.guests))
        if game and self.as_host(joining.remove, game, device, self.number(game, guest)):
            self.model.remove(game, guest)
            self.removed.add((family := game.family, guest))
            if family.codes and family.latest and luck.random() < 0.6:
                self.knock_at(family, luck.choice(family.codes), guest, luck.choice(SEATS))
                self.answer_to(family.latest, guest, luck.random() < 0.7)

    @step
    def cover_or_free(self, luck):
        game, device = self.somebody(luck)
        seat, by = luck.choice(SEATS), luck.choice(["host", "bot", None])
        if game and luck.random() < 0.6:
            self.expect(game.cover(device, seat, by), seats.cover, game, device, seat, by)
        elif game:
            self.expect(game.make_free(device, seat), seats.free, game, device, seat)

    @step
    def everyone_tries_to_move(self, luck):
        game, _ = self.somebody(luck, lambda game: not game.over)
        for device in sorted(game.people) * 2 if game else ():
            room = self.do.room(game.id)
            word = game.act(device, room.table.seat)
            self.expect(word, play.act, game, device, room.version, legal_action(room))

    @step
    def close(self, luck):
        game, device = self.somebody(luck, lambda game: not game.over)
        if game:
            game.over = self.as_host(play.act, game, device, None, Close())
            if game.over and game.guests and luck.random() < 0.5:
                self.new_game(device, [THE_HOST, None, None])
                if luck.random() < 0.5:
                    self.tap_again(game, min(game.guests), game.id)
                else:
                    self.tap_play_on(game, min(game.guests), luck)
            elif game.over:
                for watcher in sorted(guest for guest in game.guests if not game.own(guest)):
                    self.tap_play_on(game, watcher, luck)

    @step
    def again(self, luck):
        game, _ = self.somebody(luck, lambda game: game.over)
        for device in luck.sample(sorted(game.people), len(game.people)) if game else ():
            self.tap_again(game, device, luck.choice([game, game.family.latest or game]).id)

    def tap_again(self, game, device, known):
        latest = game.family.latest or game
        table = self.do.room(latest.id).table
        is_begun = table.turns or table.setup.start
        on_purpose = device == game.family.host and known == latest.id and is_begun
        self.move_on(latest.over or on_purpose, play.again, game, device, known)

    @step
    def play_on(self, luck):
        game, device = self.somebody(luck)
        if game:
            self.tap_play_on(game, device, luck)

    def tap_play_on(self, game, device, luck):
        version = luck.randint(0, self.do.room(game.id).version)
        may_lead = device == game.family.host or (game.family.latest or game).over
        self.move_on(may_lead, playing_on.play_on, game, device, version, next(self.keys))

    def move_on(self, makes_a_game, command, game, device, *arguments):
        family, before = game.family, game.family.latest
        word = game.repeat(device) if makes_a_game else game.follow(device)
        if word in REFUSED:
            self.expect(word, command, game, device, *arguments)
            return
        reached = self.do(command, game.id, device, *arguments)
        self.seen[f"{command.__name__}: {word}"] += 1
        if family.latest is not before:
            assert reached not in [each.id for each in self.model.games]
            family.latest.id = reached
            self.model.games.append(family.latest)
        assert reached == (family.latest or game).id

    @step
    def follow_the_host(self, luck):
        game, device = self.somebody(luck, lambda game: game.family.latest not in (None, game))
        if game and not game.family.latest.over:
            self.expect(game.follow(device), play.follow_host, game, device)

    @step
    def delete_or_restore(self, luck):
        game, device = self.somebody(luck)
        if game and luck.random() < 0.5:
            token, heir = self.do(hosting.new_host_link, game.id), luck.choice(DEVICES)
            self.expect(self.model.restore(game.family, heir), hosting.restore_host, token, heir)
            assert self.do.refusal(hosting.restore_host, token, "someone else") == "no_link"
            for guest in sorted(game.guests - game.family.welcome):
                game.over = game.over or self.as_host(play.act, game, heir, None, Close())
                self.tap_again(game, guest, game.id)
        elif game and self.as_host(tidying.delete, game, device):
            self.model.delete(game)
            for anyone in DEVICES:
                self.try_everything(game, anyone)

    def try_everything(self, game, device):
        tries = [lambda w, c=c, a=a: c(w, game.id, device, *a) for c, a in EVERY_COMMAND]
        outcomes = run_group(self.do.store, self.do.luck, tries)
        assert [getattr(each, "cause", each) for each in outcomes] == ["no_game"] * len(tries)

    @invariant()
    def everyone_sees_their_own_games_and_is_shut_out_of_all_others(self):
        for device in DEVICES:
            theirs = [game.id for game in self.model.games if device in game.people]
            assert sorted(self.do.listed(device)) == sorted(theirs), device
        for pair in product(self.model.games, DEVICES):
            game, device = pair
            if device in game.people:
                self.was_in.add(pair)
                self.tried.discard(pair)
                self.check_people(game, device)
            elif pair in self.tried:
                assert self.do.refusal(looking.look, game.id, device) == "no_game"
            else:
                self.try_everything(game, device)
                self.tried.add(pair)
                back = pair in self.was_in and device in game.family.guests
                self.seen["old game stays shut"] += back

    def check_people(self, game, device):
        people, is_host = self.do.people(game.id, device), device == game.family.host
        assert (people["status"], people["host"]) == (game.status, is_host)
        assert [s["mine"] for s in people["seats"]] == [game.moves_for(device, n) for n in SEATS]
        wishes = [seat for at, seat in game.family.knocks.values() if at is game and is_host]
        assert Counter(g["wish"] for g in people["guests"] if g["knocking"]) == Counter(wishes)

    @invariant()
    def every_code_leads_to_the_one_latest_game(self):
        for family in self.model.families.values():
            for code in family.codes:
                if not (game := family.latest):
                    assert self.do.refusal(joining.doorstep, code, family.host) == "no_code"
                for device in DEVICES if game else ():
                    shown = self.do(joining.doorstep, code, device)["game"]
                    assert shown == (game.id if device in game.people else None)
