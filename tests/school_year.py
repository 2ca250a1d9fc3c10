"""Made-up attempts of children who play once a week and slowly get better."""

import time
from contextlib import closing
from random import Random

from monopoly_junior.rooms.attempts import Attempt, NewAttempts
from monopoly_junior.storage.opening import locate, open_store

WEEK = 7 * 86400
LESSON_SECONDS = 1800
NAMES = """Zoë,Ada,Ben,Émile,Maximiliane-Charlotte,Oluwatamilorewamamokomam,Noah,Mia,Lena,Omar,
Priya,Sam,Sam,Théo,Ines,Jonas,Kofi,Lucía,Mateo,Nora,Olivia,Quinn,Rosa,Tariq,Uma,Viktor,Wen,Yusuf,
Freya,Hugo""".replace("\n", "").split(",")
# Half an hour at each level, which is about twenty turns.
_HOPS = ["hop"] * 20 + ["land"] * 6 + ["compare"] * 3
_PAYING = [*_HOPS, *["pay"] * 6, *["exact"] * 5, "total"]
_LESSONS = {"count": _HOPS, "pay": _PAYING, "change": _PAYING + ["change"] * 8 + ["bank"] * 3}


def _question(skill, luck):
    """Its numbers, and the right answer."""
    one, other = luck.randint(1, 5), luck.randint(1, 4)
    origin, notes = luck.randrange(25), luck.choices(range(1, 6), k=luck.randint(3, 12))
    return {
        "land": ((origin, one), origin + one),
        "change": ((one + other, one), other),
        "compare": ((one + 20, one + other + 20), one + other + 20),
        "total": (tuple(notes), sum(notes)),
    }.get(skill, ((one,), one))


def attempts_of(profile, seed, weeks, last=None):
    """The last lesson ends at `last`, or now. Some children never get to the later skills."""
    luck, last = Random(seed), last or time.time()
    gift, stage = luck.uniform(0.3, 0.75), 2 - seed % 7 // 3
    for week in range(weeks):
        began = last - LESSON_SECONDS - (weeks - 1 - week) * WEEK
        level = [*_LESSONS][min(stage, 1 + 3 * week // weeks)]
        for step, skill in enumerate(lesson := _LESSONS[level]):
            numbers, answer = _question(skill, luck)
            if luck.random() < gift + 0.25 * week / weeks:
                ending = answer, 0, "unaided"
            elif luck.random() < 0.7:
                ending = min(numbers) if skill == "compare" else answer - 1, 1, "helped"
            else:
                ending = None, 4, "done"
            made, game = began + LESSON_SECONDS * step // len(lesson), f"{seed:08x}{week:08x}"
            yield Attempt(profile, made, game, 0, skill, step, level, numbers, answer, *ending)


def keep(database, owner, attempts):
    """Behind the server's back."""
    attempts, store = tuple(attempts), open_store(locate(database))
    with closing(store.database):
        # PostgreSQL ends a transaction that keeps it waiting.
        for start in range(0, len(attempts), 5000):
            with store.transaction():
                store.write(NewAttempts(owner, attempts[start : start + 5000]))


def new_class(teacher, names=NAMES, name="Class 2b"):
    """Gives its id and its pupils' ids."""
    made = {"name": name, "pupils": [{"name": each} for each in names]}
    answer = teacher.http.post("/api/private/classes", json=made)
    assert answer.is_success, answer.text
    classroom = answer.json()["id"]
    pupils = teacher.http.get(f"/api/private/classes/{classroom}").json()["pupils"]
    return classroom, [pupil["id"] for pupil in pupils]


def taught_class(teacher, database, weeks, names=NAMES, name="Class 2b"):
    """Gives its id, and each pupil's attempts."""
    classroom, pupils = new_class(teacher, names, name)
    attempts = [[*attempts_of(pupil, seed, weeks)] for seed, pupil in enumerate(pupils)]
    keep(database, classroom, (attempt for hers in attempts for attempt in hers))
    return classroom, attempts
