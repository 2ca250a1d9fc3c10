"""Watching a game again."""

from tests.scenes.props import FOUR, in_dialog, press, scene
from tests.scenes.town_cards import family_town, sixteen_on_offer


def watch_from(screen, version):
    """Opens the replay paused, as a reload does."""
    screen.open()(".home").wait_for()
    screen.page.evaluate(
        """([place, game]) => {
          history.pushState({ place }, "", `#watch=${game}`);
          dispatchEvent(new Event("hashchange"));
        }""",
        [version, screen.api.game],
    )
    screen(".replay .table").wait_for()


def slide_to(screen, version):
    screen(".remote input").evaluate(
        """(input, version) => {
          document.querySelector(".table").dataset.old = true;
          input.value = version;
          input.dispatchEvent(new Event("input"));
        }""",
        version,
    )
    screen(".table:not([data-old])").wait_for()


def step_until(screen, selector):
    """Takes a step, and pauses in the middle of it as soon as something is on the table."""
    screen.page.evaluate(
        """(selector) => new Promise((resolve) => {
          const run = document.querySelector(".remote .run");
          const watcher = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            watcher.disconnect();
            resolve(run.click());
          });
          watcher.observe(document.body, { childList: true, subtree: true });
          run.click();
        })""",
        selector,
    )


@scene
def replay(screen):
    faces = [6, 1, 1, 1, 1, 3, 4, 6]
    screen.start(*FOUR, faces=faces, cards=["go-to:14"], rules={"closing_round": 10})
    for _ in faces:
        screen.api.move()
    screen.api.act({"close": True})
    watch_from(screen, 6)
    yield "replay"
    press(screen, "die")
    yield from in_dialog(screen, "replay-play-on")
    slide_to(screen, 4)
    step_until(screen, ".chance-card")
    yield "replay-card"
    slide_to(screen, 99)
    screen(".crowned").wait_for()
    yield "replay-end"


@scene
def replay_choices(screen):
    screen.start(*FOUR, edition="town", faces=[3], cards=["up-to:5"])
    screen.api.move()
    screen.api.move()
    watch_from(screen, 1)
    screen(".offer-grid").wait_for()
    yield "replay-offers"
    screen.start(*FOUR, faces=[6, 1, 1, 1, 4, 6], rules={"two_dice": True})
    for _ in range(7):
        screen.api.move()
    watch_from(screen, 6)
    screen(".ways").wait_for()
    yield "replay-ways"


@scene
def replay_own_town(screen):
    """The fullest table: kept cards, a family's pictures and sixteen offers. Then all four win."""
    sixteen_on_offer(screen, 97, edition=family_town())
    asked = screen.version()
    screen.api.move()
    watch_from(screen, asked)
    screen(".offer-grid").wait_for()
    yield "replay-many-offers"
    slide_to(screen, asked + 1)
    yield "replay-own-town"
    slide_to(screen, 0)
    step_until(screen, ".chance-card")
    yield "replay-own-card"
    screen.start(*FOUR).api.act({"close": True})
    watch_from(screen, 1)
    yield "replay-tie"
