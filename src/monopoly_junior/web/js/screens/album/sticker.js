// A ride's picture, cut out with a white edge.
import { box } from "../../model/box.js";
import { say } from "../../model/words.js";
import { spaceArt } from "../../ui/art.js";
import { h } from "../../ui/dom.js";

/** @param {string} ride */
export const rideName = (ride) => (ride === "train" ? say("album.train") : say(`space.${ride}`));

/** The album's page that it belongs on, whichever game it was earned in. @param {string} ride */
export const pageOf = (ride) =>
  Object.keys(box.rulesets).find((name) => box.rulesets[name].rides.includes(ride)) ?? "park";

/** The picture lies on a fatter, white copy of itself. @param {string} ride */
export function stickerArt(ride) {
  const picture = ride === "train" ? "red-train" : ride;
  return h("span.sticker", {}, spaceArt(picture), spaceArt(picture));
}
