"""A ride on the table, and a tip."""

from tests.scenes.album import CHILDREN
from tests.scenes.props import FOUR, scene

_LOAD = """async () => {
  const base = `./static/${document.body.dataset.build}/js`;
  const { box } = await import(`${base}/model/box.js`);
  const { loadRide } = await import(`${base}/screens/ride/show.js`);
  await Promise.all([...box.rulesets.park.rides, "general"].map(loadRide));
}"""
# Whatever is showing when `selector` appears stays, since the game's next wait never ends.
_HOLD = """async (selector) => {
  const { Pace } = await import(`./static/${document.body.dataset.build}/js/model/pace.js`);
  const { wait } = Pace.prototype;
  Pace.prototype.wait = function (ms) {
    return document.querySelector(selector) ? this.forever() : wait.call(this, ms);
  };
}"""


def load_rides(screen):
    screen.ready()
    screen.page.evaluate(_LOAD)


def hold_at(screen, selector):
    load_rides(screen)
    screen.page.evaluate(_HOLD, selector)
    screen.tap()
    screen(selector).wait_for()


@scene
def ride(screen):
    hold_at(screen.start(*FOUR, faces=[6, 1, 1, 1, 6]).after(4), ".ride-stand")
    yield "ride"


@scene
def tip(screen):
    screen.start(*CHILDREN, faces=[6, 1, 1, 1, 6, 6]).after(5)
    hold_at(screen, ".tip-card[data-rule=fee]")
    yield "tip"
