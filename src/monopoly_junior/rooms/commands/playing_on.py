"""Playing on from a moment of an earlier game, as a new game."""

from monopoly_junior.engine.rules.actions import Close
from monopoly_junior.engine.rules.table import TURN_IS_DUE, Table
from monopoly_junior.engine.state import state_of
from monopoly_junior.rooms import codes
from monopoly_junior.rooms.commands import play
from monopoly_junior.rooms.commands.basis import Result, World, visit
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.refusal import Refusal


def play_on(world: World, game: str, device: str, version: int, key: str) -> Result[str]:
    """The old game stays as it is. With a `key` that was sent before, it gives the same new one."""
    new = codes.id_for(device, f"{game} {version} {key}")
    if world.store.room(new):
        return Result(visit(world, new, device).room.id)
    room, household, who = found = visit(world, game, device)
    if household.classroom:
        raise Refusal("not_in_class")
    if not 0 <= version <= room.version:
        raise Refusal("no_such_moment", last=room.version)
    latest = world.store.room(household.latest or game) or room
    # Only the host may lead everyone away from a game that is under way.
    if who != HOST and latest.status != "over":
        return play.follow(world, found, latest)
    plan, table = play.next_plan(world, found), _playable_at(room.history, version)
    if not _is_before_play(table):
        plan = plan._replace(position=state_of(table))
    begun = play.begin(world, new, household, household, plan)
    return Result(new, begun.changes)


def _playable_at(history: History, version: int) -> Table:
    """Nothing follows the end, so that goes back to before the closing, or else the last turn."""
    step = history.step_to(version)
    if step and not step.moment.table.ending:
        return step.moment.table
    if step and history.actions_since(version - 1) == [Close()]:
        return step.before.table
    earlier = (each.before.table for each in history.steps_back_from(version))
    return next((table for table in earlier if table.due in TURN_IS_DUE), history.start.table)


def _is_before_play(table: Table) -> bool:
    """Then the new game is a whole one, with its deal. So it is where no play can follow."""
    if table.due in ("opening-roll", "nothing"):
        return True
    return not (table.setup.start or table.turns or table.setup.edition.ruleset.rolls_to_start)
