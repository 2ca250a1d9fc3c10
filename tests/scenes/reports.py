"""A class's report, and a child's."""

from tests.scenes.props import in_dialog, press, scene
from tests.school_year import attempts_of, keep, taught_class
from tests.servers import sql


@scene
def class_report(screen):
    classroom, _ = taught_class(screen.api, screen.server.database, 12)
    screen.open(f"teach={classroom}/reports")(".class-table").wait_for()
    yield "class-report"
    screen(".class-table .pupil", has_text="Zoë").click()
    yield from in_dialog(screen, "pupil-report", ".child-report .weeks-chart")


def open_own_report(screen):
    screen.open()(".home").wait_for()
    press(screen, "grown-ups")
    press(screen, "album")
    screen(".profiles").wait_for()
    press(screen, "chart")
    screen(".child-report .child-page").wait_for()


@scene
def own_report(screen):
    profile = {"id": "1" * 16, "name": "Oluwatamilorewamamokomam", "driver": "curls"}
    screen.api.http.post("/api/private/profiles", json=profile)
    open_own_report(screen)
    yield "empty-report"
    [(household,)] = sql(screen.server.database, "SELECT owner FROM profiles")
    keep(screen.server.database, household, attempts_of(profile["id"], 0, 6))
    screen(".span-picker select").select_option("own")
    screen(".child-report .weeks-chart").wait_for()
    yield "own-report"
