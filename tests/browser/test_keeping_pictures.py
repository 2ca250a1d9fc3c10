"""Pictures through the page's own Backend, and the browser's real storage."""

import json

import pytest

from tests.shelves import GRANDMA, PARK, PICTURES, SUN, contents, park_with
from tests.site.devices import NEW_GAME, PLAYERS

pytestmark = [pytest.mark.slow, pytest.mark.one_screen]

_ASK = """async ([work, given]) => {
  const folder = `./static/${document.body.dataset.build}/js/`;
  const { backend } = await import(new URL(`${folder}backend/backend.js`, location));
  const room = (id) => backend.room(id, new AbortController().signal);
  const steps = {
    finish: (id) => room(id).finish(0),
    record: async (id) => (await room(id).record()).text(),
    backup: async () => (await backend.backup({})).text(),
    open: (text) => backend.openGames(new File([text], "ours.json")),
    picture: (id) => backend.picture(id).catch(({ code }) => code),
  };
  return (steps[work] ?? backend[work])(...given);
}"""


def test_a_photo_outlives_its_park_in_a_game_and_a_backup_and_then_goes(screen):
    def ask(work, *given):
        return screen.page.evaluate(_ASK, [work, given])

    def reload():
        screen.open()(".home").wait_for()

    # A picture that is gone is a 404.
    screen.expects_failed_requests = True
    reload()
    edition = ask("savePark", PARK, None, park_with(SUN, GRANDMA), contents(SUN, GRANDMA))[
        "edition"
    ]
    game = ask("startGame", NEW_GAME | {"players": PLAYERS, "edition": edition})
    ask("finish", game)
    reload()
    backup = ask("backup")
    ask("deletePark", PARK)
    assert ask("picture", GRANDMA) == PICTURES[GRANDMA]
    assert json.loads(ask("record", game))["edition"]["pictures"] == contents(SUN, GRANDMA)
    ask("deleteGame", game)
    reload()
    assert (ask("picture", GRANDMA), ask("parkDrafts")) == ("no_picture", [])
    opened = ask("open", backup)
    assert (opened["added"], opened["parks"]) == (1, 1)
    reload()
    assert (ask("parkDraft", PARK), ask("picture", SUN)) == (edition, PICTURES[SUN])
