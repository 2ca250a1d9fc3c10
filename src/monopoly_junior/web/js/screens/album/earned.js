// The ending's new stickers.
import { box } from "../../model/box.js";
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { openAlbum } from "./open.js";
import { pageOf, rideName, stickerArt } from "./sticker.js";

/** More than these would be specks on a phone. The album shows them all. */
const MOST_SHOWN = 3;

/** @param {Required<import("./open.js").Owner>} owner */
export function earnedLine({ name: player, earned, stickers }) {
  if (!earned.length) return "";
  const line = say("album.earned", { player, count: earned.length });
  const isFull = (/** @type {string} */ page) =>
    box.rulesets[page].rides.every((ride) => stickers.includes(ride));
  if (Object.keys(box.rulesets).every(isFull)) return `${line} ${say("album.filled")}`;
  return earned.map(pageOf).some(isFull) ? `${line} ${say("album.page-filled")}` : line;
}

/**
 * A button to her album, with the new stickers tucked in it.
 * @param {Required<import("./open.js").Owner>} owner
 */
export function earnedStickers(owner) {
  const { name, earned } = owner;
  const shown = earned.slice(0, MOST_SHOWN).map((ride, n) => {
    const sticker = stickerArt(ride);
    sticker.style.setProperty("--n", `${n}`);
    return sticker;
  });
  const label = [say("album.of", { player: name }), earnedLine(owner), ...earned.map(rideName)];
  const props = { type: "button", "aria-label": label.filter(Boolean).join(", ") };
  return h(
    "button.earned",
    { ...props, onclick: () => openAlbum(owner) },
    art("album"),
    earned.length > 0 && h("span.fanned", {}, shown),
    earned.length > 0 && h("b", {}, `+${earned.length}`),
  );
}
