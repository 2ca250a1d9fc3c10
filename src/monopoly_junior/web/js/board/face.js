// One space, at any size.
import { spaceName } from "../model/words.js";
import { art, boothArt, spaceArt } from "../ui/art.js";
import { fill, h } from "../ui/dom.js";
import { fitted } from "../ui/fitted.js";

/** @typedef {import("../model/marks.js").Mark} Mark */

/**
 * @param {Space} space
 * @param {Mark} mark
 */
export function spaceFace(space, mark) {
  const face = h(
    `span.face.kind-${space.kind}`,
    {},
    space.colour && h(`span.band.colour-${space.colour}`),
    h(
      "span.ground",
      {},
      h("span.picture", {}, spaceArt(space.picture)),
      h("span.name", {}, fitted(spaceName(space))),
      h("span.marks"),
    ),
  );
  markFace(face, space, mark);
  return face;
}

/** @type {(kind: string, amount: number) => HTMLElement} */
const figure = (kind, amount) => h(`span.${kind}`, { "--digits": `${amount}`.length }, `${amount}`);

/** Money that is simply spent is a ticket, since a disc means that a booth can stand here. @param {number} fee */
const ticket = (fee) =>
  h("span.ticket", { "--digits": `${fee}`.length }, art("ticket"), h("span", {}, `−${fee}`));

/**
 * Draws the parts of a face that change: its owner and its money.
 * @param {HTMLElement} face
 * @param {Space} space
 * @param {Mark} mark
 */
export function markFace(face, { kind, price, colour }, { fee, pile, owner }) {
  const car = owner?.car ?? "";
  const key = `${car} ${fee} ${pile}`;
  if (face.dataset.marked === key) return;
  Object.assign(face.dataset, { marked: key, owner: car });
  fill(
    /** @type {Element} */ (face.querySelector(".marks")),
    kind === "go" && art(`note-${price}`),
    pile ? figure("pile", pile) : null,
    fee > 0 && (colour ? figure(`price.${fee > price ? "doubled" : ""}`, fee) : ticket(fee)),
    car && boothArt(car),
  );
}
