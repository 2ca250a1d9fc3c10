// Chance cards, with their meaning as a picture, and the choice of a booth.
import { cardFace } from "../../board/card.js";
import { withOwnWords } from "../../model/cards.js";
import { money, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art, boothArt, picturesReady, spaceArt } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { carAt, setMood } from "../../ui/driver.js";
import { move, tapped } from "../../ui/motion.js";

/** Time for a grown-up to read a family's own words out, where there is no voice. */
const MS_A_LETTER = 45;

/** So that no card turns over blank. One by one, to hold up no move. @param {Board} board */
export async function fetchCardPictures({ deck }) {
  for (const picture of new Set(deck.flatMap((card) => card.picture ?? []))) {
    await picturesReady();
    spaceArt(picture);
  }
}

/**
 * @param {Parts<"players" | "feed" | "board" | "lawn" | "caption" | "pace">} parts
 * @param {Change<"drew">} change Only the card of a person at this screen waits for a tap.
 * @param {string} line
 * @param {typeof cardFace} [drawFace]
 */
export function showCard(
  { players, feed, board, lawn, caption, pace },
  { event: drew, own: waits },
  line,
  drawFace = cardFace,
) {
  const drawn = drew.screen.card;
  const whole = withOwnWords(drawn, line);
  const { car } = players[drew.seat];
  const rider = carAt(players, feed.people, drew.seat);
  setMood(rider, "glad", { hands: true });
  const card = h(
    "button.chance-card",
    { type: "button", "data-main": true, "aria-disabled": "true", "aria-label": whole },
    drawFace(drawn, board.board, { car, rider, faceOf: (space) => board.copyOf(space) }),
    waits && h("span.card-hand", {}, art("hand")),
  );
  return lawn.withSheet("chance", [card], async () => {
    playEffect("card");
    if (drawn.words) caption.announce(drawn.words);
    const readingMs = 2000 + MS_A_LETTER * (drawn.words?.length ?? 0);
    const told = caption.tell(line, waits ? 0 : readingMs, whole);
    const turn = ["perspective(900px) rotateY(90deg) scale(.4)", "perspective(900px)"];
    await move(
      pace,
      card,
      turn.map((transform) => ({ transform })),
      450,
      "ease-out",
    );
    await (waits ? tapped(pace, [card]) : told);
  });
}

/**
 * @param {Parts<"board" | "lawn">} parts
 * @param {Player} player
 * @param {Pick<Shown, "asks" | "choices" | "price">} offer
 * @param {Pace} pace
 * @returns {Promise<Action>}
 */
export function chooseBooth({ board, lawn }, player, { asks, choices, price }, pace) {
  const cost = asks === "purchase" ? money(price) : say("table.free");
  const cards = choices.map((space, index) =>
    h(
      "button.choice",
      { type: "button", "data-main": index === 0, "aria-label": board.describe(space) },
      h("span.card-space", {}, board.copyOf(space)),
      h("span.offer", {}, boothArt(player.car), cost),
    ),
  );
  const decline = button("no-thanks", say("table.no-thanks"), null, { kind: "stacked.decline" });
  board.glow(choices);
  return lawn.withSheet("choices", [...cards, decline], async () => {
    const tiles = choices.map((space) => board.tiles[space]);
    try {
      const chosen = await tapped(pace, [...cards, ...tiles, decline]);
      return { booth: [...choices, ...choices][chosen] ?? null };
    } finally {
      board.glow([]);
    }
  });
}
