// A park as a little board, with the pictures that tell it apart standing large on its lawn.
import { landmarks } from "../../../model/shelf.js";
import { spaceArt } from "../../../ui/art.js";
import { h } from "../../../ui/dom.js";

const ON_THE_LAWN = 3;

/** @param {Board} board */
export function miniBoard({ spaces, cells, columns, rows, ruleset }) {
  const tiles = spaces.map(({ picture, colour }, number) => {
    const [column, row] = cells[number];
    const place = { "--column": column + 1, "--row": row + 1 };
    return h(`span.mini-space.${colour ? `colour-${colour}` : ""}`, place, spaceArt(picture));
  });
  const lawn = h("span.mini-lawn", {}, landmarks(spaces, ON_THE_LAWN, ruleset).map(spaceArt));
  return h(
    `span.mini-board.mini-${ruleset}`,
    { "--columns": columns, "--rows": rows },
    tiles,
    lawn,
  );
}
