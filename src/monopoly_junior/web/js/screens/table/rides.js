// Opens the ride that a car has landed on, in the middle of the park.

import { driverAt } from "../../model/people.js";
import { isFirstVisit } from "../../model/shown.js";
import { spaceName } from "../../model/words.js";
import { h } from "../../ui/dom.js";
import { move } from "../../ui/motion.js";
import { loadRide, readyRide } from "../ride/show.js";

const JOKE_MS = 800;
const OPENING_MS = 260;
const CLOSING_MS = 200;

/** One after another, so that they never hold up a move on a slow network. @param {Board} board */
export async function fetchRides({ spaces }) {
  for (const { ride } of spaces) if (ride) await loadRide(ride);
}

/** @type {(parts: Parts<"board" | "pace">, space: number) => Promise<unknown>} */
export function playJoke({ board, pace }, space) {
  board.joke(space);
  return pace.wait(JOKE_MS);
}

/**
 * A space with no ride, or whose ride has not arrived yet, plays the joke on its tile.
 * @param {Parts<"scene" | "players" | "feed" | "board" | "lawn" | "pace">} parts
 * @param {Change<"moved">} change
 */
export async function land({ scene, players, feed, board, lawn, pace }, { event, before }) {
  const { seat, space } = event;
  const place = scene.board.spaces[space];
  const view =
    place.ride &&
    readyRide(place.ride, {
      driver: driverAt(feed.people, seat),
      car: players[seat].car,
      line: place.picture.split("-")[0],
      picture: place.picture,
      empty: before.loose_change === 0,
    });
  if (!view) {
    if (place.ride) loadRide(place.ride);
    return playJoke({ board, pace }, space);
  }
  const brief = Boolean(feed.people.seats[seat].bot) || !isFirstVisit(scene.board, before, event);
  view.element.firstElementChild?.append(h("span.ride-name", {}, spaceName(place)));
  // The caption has told a screen reader all that the ride shows.
  const stand = h(".ride-stand", { "aria-hidden": "true", "data-brief": brief }, view.element);
  lawn.element.append(stand);
  const onTile = { transform: shrunkTo(stand, board.tiles[space]), opacity: 0 };
  const open = { transform: "none", opacity: 1 };
  try {
    await Promise.all([
      move(pace, stand, [onTile, open], OPENING_MS, "ease-out"),
      view.play(pace, { brief }),
    ]);
  } finally {
    // It closes while play goes on, which keeps a game short.
    stand.classList.add("closing");
    const remove = () => stand.remove();
    move(pace, stand, [open, onTile], CLOSING_MS, "ease-in").then(remove, remove);
  }
}

/** @type {(element: Element, tile: Element) => string} */
function shrunkTo(element, tile) {
  const [from, to] = [element.getBoundingClientRect(), tile.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(0.15)`;
}
