"""Each exercise that a child finished, and whether it took help."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, case, func, insert, select

from monopoly_junior.server.store.schema import practice

Skill: TypeAlias = Literal["hop", "pay", "change", "bank"]


class Exercise(NamedTuple):
    skill: Skill
    step: int
    seat: int
    helped: bool


def add(connection: Connection, game: str, exercise: Exercise) -> None:
    """The caller holds the game's lock."""
    same = select(practice).filter_by(game=game, skill=exercise.skill, step=exercise.step)
    if not connection.execute(same).first():
        connection.execute(insert(practice), {"game": game, **exercise._asdict()})


def totals(connection: Connection, game: str) -> list[dict[str, object]]:
    group = practice.c["seat", "skill"]
    alone = func.sum(case((practice.c.helped, 0), else_=1))
    counted = select(*group, func.count().label("done"), alone.label("alone"))
    query = counted.where(practice.c.game == game).group_by(*group).order_by(*group)
    return [dict(row) for row in connection.execute(query).mappings()]
