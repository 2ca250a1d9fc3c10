// Choosing the space, or the pair of spaces, that a card names.

import { spaceFace } from "../../../board/face.js";
import { unplayed } from "../../../model/marks.js";
import { listOf, say, spaceName } from "../../../model/words.js";
import { pairsOf, targetsOf } from "../../../model/workshop/deck.js";
import { spacesOf } from "../../../model/workshop/draft.js";
import { withArrowKeys } from "../../../ui/arrow-keys.js";
import { h } from "../../../ui/dom.js";
import { ask } from "../choosers.js";

/** @typedef {import("../../../model/workshop/editor.js").Editor} Editor */

/** @type {(takes: "space" | "pair") => string} */
export const placeQuestion = (takes) => say(takes === "space" ? "deck.where" : "deck.which-pair");

/**
 * @param {Editor} editor
 * @param {"space" | "pair"} takes
 * @param {readonly number[]} named The spaces that the card names now.
 * @returns {Promise<string | number | null>} A space or a colour, or null if none was tapped.
 */
export function choosePlace({ edition, board, kit }, takes, named) {
  const choices =
    takes === "space"
      ? targetsOf(edition, kit).map((value) => ({ value, spaces: [value] }))
      : pairsOf(edition).map((value) => ({ value, spaces: spacesOf(edition.spaces, value) }));
  /** @param {(value: string | number) => void} answer */
  const grid = (answer) => {
    const buttons = choices.map(({ value, spaces }) => {
      const places = spaces.map((number) => board.spaces[number]);
      const props = {
        type: "button",
        onclick: () => answer(value),
        "aria-label": listOf(places.map(spaceName)),
        "aria-pressed": `${`${spaces}` === `${named}`}`,
      };
      const faces = places.map((place) =>
        h("span.card-space", {}, spaceFace(place, unplayed(place))),
      );
      return h("button.card-place", props, faces);
    });
    const element = h(`.card-places.of-${takes}`, {}, buttons);
    withArrowKeys(element)();
    return element;
  };
  return ask(placeQuestion(takes), grid, "broad");
}
