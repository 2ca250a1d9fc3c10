// Chance cards, with their meaning as a picture, and the choice of a booth.
import { art, boothArt } from "../core/art.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { money, say } from "../core/words.js";
import { playEffect } from "../sound/effects.js";
import { describeSpace, spaceFace } from "./board.js";

/**
 * @param {Table} table
 * @param {GameEvent} drew
 * @param {string} line
 */
export function showCard(table, drew, line) {
  const { free, spaces } = drew.screen.card;
  const car = table.car(drew.seat);
  const waits = table.isOwn(drew);
  const card = h(
    "button.chance-card",
    { type: "button", "data-main": true, "aria-disabled": "true", "aria-label": line },
    h("span.card-mark", {}, art("chance")),
    h("span.card-actor", {}, free ? boothArt(car) : art(`car-${car}`)),
    h("span.card-arrow", {}, art("hop")),
    spaces.map((space) => h("span.card-space", {}, spaceFace(table, space))),
    waits && h("span.card-hand", {}, art("hand")),
  );
  return table.park.withSheet("chance", [card], async () => {
    playEffect("card");
    const told = table.caption.tell(line, waits ? 0 : 2000);
    const turn = ["perspective(900px) rotateY(90deg) scale(.4)", "perspective(900px)"];
    await table.pace.move(
      card,
      turn.map((transform) => ({ transform })),
      450,
      "ease-out",
    );
    await (waits ? table.pace.tapped([card]) : told);
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Pace} pace
 * @returns {Promise<Action>}
 */
export function chooseBooth(table, seat, pace) {
  const { choices } = table.feed.state;
  const { price } = table.shown;
  const cards = choices.map((space, index) =>
    h(
      "button.choice",
      { type: "button", "data-main": index === 0, "aria-label": describeSpace(table, space) },
      h("span.card-space", {}, spaceFace(table, space)),
      h("span.offer", {}, boothArt(table.car(seat)), price ? money(price) : say("table.free")),
    ),
  );
  const decline = button("no-thanks", say("table.no-thanks"), null, { kind: "stacked.decline" });
  table.board.glow(choices);
  return table.park.withSheet("choices", [...cards, decline], async () => {
    const tiles = choices.map((space) => table.board.tiles[space]);
    try {
      const tapped = await pace.tapped([...cards, ...tiles, decline]);
      return { booth: [...choices, ...choices][tapped] ?? null };
    } finally {
      table.board.glow([]);
    }
  });
}
