"""A command's work in progress, for those that may alter a classroom and several of its games."""

from dataclasses import replace

from monopoly_junior.rooms.classrooms import views
from monopoly_junior.rooms.classrooms.model import Classroom, Tablet
from monopoly_junior.rooms.commands.basis import Result, World, classroom_changes, room_changes
from monopoly_junior.rooms.messages.classes import ClassView, TabletView
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.store import Change


class Draft:
    """However often a thing is altered, it is written once. `more` is written after the games."""

    def __init__(self, world: World, classroom: Classroom) -> None:
        self.world, self.classroom, self._before = world, classroom, classroom
        self._rooms: dict[str, Room] = {}
        self.more: list[Change] = []

    def room(self, game: str | None) -> Room | None:
        return (self._rooms.get(game) or self.world.store.room(game)) if game else None

    def seat_of(self, pupil: str) -> tuple[Room, int] | None:
        """In the latest game of the tablet that she sits at."""
        tablet = self.classroom.tablet_of(pupil)
        if not (room := self.room(tablet.game if tablet else None)):
            return None
        seats = enumerate(room.seating.seats)
        return next(((room, index) for index, seat in seats if seat.profile == pupil), None)

    def set_room(self, room: Room) -> None:
        self._rooms[room.id] = room

    def set_tablet(self, tablet: Tablet) -> None:
        self.classroom = self.classroom.with_tablet(tablet)

    def set_pupil(self, pupil: Profile) -> None:
        self.classroom = replace(self.classroom, roster=self.classroom.roster.with_profile(pupil))

    def changes(self) -> list[Change]:
        """The classroom comes last, as it does in a move, or two processes could deadlock."""
        changes: list[Change] = []
        for game, room in self._rooms.items():
            stored = self.world.store.room(game)
            assert stored
            changes += room_changes(self.world, stored, room)
        return changes + self.more + classroom_changes(self.world, self._before, self.classroom)

    def for_teacher(self) -> Result[ClassView]:
        revision = self._before.revision + (self.classroom != self._before)
        view = views.for_teacher(replace(self.classroom, revision=revision), self.world.now)
        return Result(view, self.changes())

    def for_tablet(self, device: str) -> Result[TabletView]:
        return Result(views.for_tablet(self.classroom, device, self.world.now), self.changes())
