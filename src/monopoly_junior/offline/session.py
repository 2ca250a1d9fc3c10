"""Answers the local Backend, as the server's routes answer the remote one, in JSON."""

import base64
import json
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from random import Random, SystemRandom
from typing import Any, Concatenate, ParamSpec

from monopoly_junior.engine.rules.actions import action_from_json
from monopoly_junior.language.catalogue import Catalogue, best_language, catalogue
from monopoly_junior.language.errors import Problem, at
from monopoly_junior.offline.store import TextStore, Wanted
from monopoly_junior.rooms import (
    backup,
    catching_up,
    messages,
    reports,
    summary,
    trials,
    views,
    watching,
)
from monopoly_junior.rooms.catching_up import STORY_EVENTS
from monopoly_junior.rooms.commands import (
    counting,
    forgetting,
    looking,
    moving,
    play,
    playing_on,
    profiles,
    seats,
    tidying,
)
from monopoly_junior.rooms.commands.basis import Answer, Result, Visit, World
from monopoly_junior.rooms.groups import run_one
from monopoly_junior.rooms.messages.parks import ParkKit, Saved, ShelfPark
from monopoly_junior.rooms.messages.reports import ChildReport
from monopoly_junior.rooms.messages.trials import TrialBatch
from monopoly_junior.rooms.pausing import to_the_end
from monopoly_junior.rooms.profile_documents import pick_from_json
from monopoly_junior.rooms.questions import Report
from monopoly_junior.rooms.shelf import holding, parks, parts
from monopoly_junior.rooms.shelf import views as park_views

Arguments = ParamSpec("Arguments")

# There is only one, and it hosts every game.
DEVICE = "this device"

# Commands that take a game, the device, and then the request's other arguments as they came.
_PASSED_ON: dict[str, Callable[..., Result[Any]]] = {
    "again": play.again,
    "call_last_round": play.call_last_round,
    "cover": seats.cover,
    "meet": profiles.meet,
    "payment": counting.look_at_payment,
    "play_on": playing_on.play_on,
    "profiles_on_offer": profiles.list_for_game,
    "resume": play.resume,
    "set_banker": seats.set_banker,
    "set_level": seats.set_level,
    "wallets": counting.look_at_wallets,
}


class Session:
    def __init__(self, luck: Random | None = None) -> None:
        self._store, self._luck = TextStore({}), luck or SystemRandom()
        self._language = "en"

    def load(self, texts: str) -> None:
        self._store.texts = json.loads(texts)

    def ask(self, request: str) -> str:
        """Gives `answer` or `refused`, and what must be `written` before either is shown.

        Or else it gives the keys that are `wanted`, and is asked again with their texts as `lent`.
        """
        asked = json.loads(request)
        name, arguments = asked["name"], asked["arguments"]
        self._language, self._store.lent = asked["language"], asked.get("lent", {})
        try:
            if name in _PASSED_ON:
                reply = {
                    "answer": self._run(_PASSED_ON[name], arguments[0], DEVICE, *arguments[1:])
                }
            else:
                reply = {"answer": getattr(self, f"_answer_{name}")(*arguments)}
        except Problem as problem:
            reply = {"refused": {"code": problem.cause, "message": problem.tell(self._words)}}
        except Wanted as wanted:
            reply = {"wanted": wanted.keys}
        finally:
            self._store.lent = {}
        return json.dumps({**reply, "written": self._store.take_written()})

    @property
    def _words(self) -> Catalogue:
        return catalogue(best_language([self._language]))

    def _run(
        self,
        command: Callable[Concatenate[World, Arguments], Result[Answer]],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Answer:
        return run_one(self._store, self._luck, lambda world: command(world, *arguments, **named))

    def _look(self, game: str) -> Visit:
        return self._run(looking.look, game, DEVICE)

    def _answer_games(self) -> list[messages.Listed]:
        return self._run(looking.list_games, DEVICE)

    def _answer_start(self, new: dict[str, Any]) -> str:
        return self._run(play.start, DEVICE, play.plan_from_json(new)).id

    def _answer_delete(self, game: str) -> None:
        try:
            self._store.room(game)
        except Problem:
            self._store.drop_unreadable(game)
        else:
            self._run(tidying.delete, game, DEVICE)

    def _answer_profiles(self) -> list[messages.Profile]:
        return self._run(profiles.list_own, DEVICE)

    def _answer_save_profile(self, pick: dict[str, object]) -> messages.Profile:
        return self._run(profiles.save, DEVICE, pick_from_json(pick))

    def _answer_set_profile(self, game: str, seat: int, pick: dict[str, object] | None) -> None:
        self._run(profiles.set_profile, game, DEVICE, seat, pick_from_json(pick) if pick else None)

    def _answer_preferences_without(self, profile: str, preferences: object) -> object:
        return self._run(forgetting.clear_preferences, DEVICE, profile, preferences)

    def _answer_delete_profile(self, profile: str) -> None:
        self._run(forgetting.delete_profile, DEVICE, profile)

    def _answer_report(self, profile: str, edges: list[int]) -> ChildReport:
        return self._run(reports.own_child, DEVICE, profile, edges)

    def _answer_scene(self, game: str, recap: bool, resume: bool = False) -> messages.Scene:
        found = self._look(game)
        return views.scene(found.room, views.people(*found, ()), time.time(), recap, resume)

    def _answer_standing(self, game: str) -> dict[str, object]:
        found = self._look(game)
        return {"version": found.room.version, "people": views.people(*found, ())}

    def _answer_act(self, game: str, version: int, action: object) -> messages.GameWithEvents:
        room, events = self._run(play.act, game, DEVICE, version, action_from_json(action))
        return views.game_with_events(room, events)

    def _answer_missed(self, game: str, since: int) -> messages.GameWithEvents | None:
        room = self._look(game).room
        if catching_up.is_too_far_behind(room, since):
            return None
        return views.game_with_events(room, [*views.events_since(room, since)])

    def _answer_story(self, game: str, until: int) -> list[messages.GameEvent]:
        return [*to_the_end(catching_up.story(self._look(game).room, until, STORY_EVENTS))]

    def _answer_reel(self, game: str, version: int) -> messages.Reel:
        return to_the_end(watching.reel(self._look(game), version, time.time()))

    def _answer_exercise(self, game: str, done: dict[str, Any]) -> None:
        self._run(counting.report_exercise, game, DEVICE, Report(**done))

    def _answer_summary(self, game: str) -> messages.Summary:
        room, household, _ = self._look(game)
        return to_the_end(summary.summing_up(room, household.roster))

    def _answer_record(self, game: str) -> str:
        return self._run(moving.record_text, game, DEVICE)

    def _answer_park_kit(self) -> ParkKit:
        return park_views.kit()

    def _answer_parks(self) -> list[ShelfPark]:
        shelf = []
        for park in self._run(parks.look_at_all, DEVICE):
            # One that cannot be read is left as it is, and hides no other.
            with suppress(Problem):
                shelf.append(park_views.park(park, self._words))
        return shelf

    def _answer_park(self, id: str) -> ShelfPark:
        return park_views.park(self._run(parks.look, DEVICE, id), self._words)

    def _answer_save_park(
        self, id: str, revision: int | None, edition: object, pictures: object
    ) -> Saved:
        parcel = parks.parcel_from_json(id, edition, pictures)
        return park_views.saved(self._run(parks.save, DEVICE, revision, parcel), self._words)

    def _answer_delete_park(self, id: str) -> None:
        self._run(parks.delete, DEVICE, id)

    def _answer_park_file(self, id: str) -> str:
        parcel = self._run(parks.look_with_pictures, DEVICE, id)
        return self._run(holding.file_text, parts.park_file(parcel.edition, parcel.pictures))

    def _answer_open_park(self, name: str, content: str) -> ShelfPark:
        parcel = parks.parcel_from_file(name, base64.b64decode(content))
        return park_views.park(self._run(parks.open_file, DEVICE, parcel), self._words)

    def _answer_picture(self, id: str) -> object:
        return json.loads(self._run(holding.look_at_picture, DEVICE, id))

    def _answer_backup(self, preferences: dict[str, object]) -> str:
        games = []
        # By its place in the list, where a game that cannot be read can be deleted.
        for number, game in enumerate(self._run(looking.list_games, None), 1):
            with at("game", number=number):
                games.append(self._run(moving.game_to_save, game["id"], DEVICE))
        children = self._run(moving.profiles_to_save, DEVICE)
        attempts = (self._run(moving.attempts_to_save, DEVICE, each.id) for each in children)
        ids = (park["id"] for park in self._answer_parks())
        shelf = (self._run(parks.look_with_pictures, DEVICE, id) for id in ids)
        contents = backup.of(games, preferences, children, chain.from_iterable(attempts), shelf)
        return self._run(holding.file_text, backup.to_parts(contents))

    def _answer_open(self, name: str, content: str) -> messages.Opened:
        contents = backup.read(name, base64.b64decode(content), time.time())
        contents = contents.with_free_ids(self._run(moving.taken_ids, DEVICE))
        return self._run(moving.take_in, DEVICE, contents, only_device=True)

    def _answer_trial(self, park: object, players: int, first: int, rules: object) -> TrialBatch:
        return to_the_end(trials.playing_batch(park, players, first, rules))

    def _answer_qr(self, link: str) -> list[str]:
        # It takes longer to import than the whole game, and few ever need it.
        from monopoly_junior.web.qr import qr_rows

        return qr_rows(link)
