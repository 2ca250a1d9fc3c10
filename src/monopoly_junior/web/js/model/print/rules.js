// The words of a printed set: the guide's rules, and all that the screen would do by itself.
import { box } from "../box.js";
import { stripsOf } from "../guide.js";
import { firstSpace, listOf, say, sayAbout, spaceName } from "../words.js";

/** @typedef {import("../guide.js").Strip} Strip */

/**
 * @param {Board} board
 * @returns {{pictures: string[], line: string}[]}
 */
export function settingUp(board) {
  const [go] = board.spaces;
  const counts = [...new Set(box.booths.map(([, count]) => count))];
  const shares = counts.map((count) => {
    const seats = box.booths.flatMap(([players, each]) => (each === count ? players : []));
    return say("printing.booths-for", { count, players: seats.join("–") });
  });
  const cars = box.cars.slice(0, 2);
  return [
    {
      pictures: [`car-${cars[0]}`, "hop", go.picture],
      line: say("printing.set-cars", { space: spaceName(go) }),
    },
    firstSpace(board, "amusement") && {
      pictures: cars.map((car) => `booth:${car}`),
      line: say("printing.set-booths", { shares: listOf(shares) }),
    },
    firstSpace(board, "chance") && { pictures: ["deck"], line: say("printing.set-cards") },
    { pictures: ["die", "star"], line: say("printing.set-start") },
  ].flatMap((step) => step || []);
}

/**
 * Only the kinds of space and of card that this edition has.
 * @param {Board} board
 * @returns {Strip[]}
 */
export function paperRules(board) {
  const players = box.cars.map((car) => ({ car }));
  const guide = stripsOf({ board, rules: {}, players: /** @type {Player[]} */ (players) });
  const [mine, theirs] = box.cars.map((car) => `booth:${car}`);
  /** @param {Card["kind"]} kind */
  const placeOn = (kind) => {
    const card = firstSpace(board, "chance") && board.deck.find((each) => each.kind === kind);
    return card && board.spaces[card.spaces[0]].picture;
  };
  const [goal, free] = [placeOn("go-to"), placeOn("free-booth")];
  const cards = [
    goal && {
      cause: ["deck", `car-${box.cars[0]}`],
      effect: [goal],
      line: say("printing.rule-go-to"),
    },
    free && { cause: ["deck", free], effect: [mine], line: say("printing.rule-free") },
    free && { cause: ["deck", theirs], effect: [mine], line: say("printing.rule-replace") },
  ].flatMap((strip) => strip || []);
  // The guide closes with how the game ends, and so does the sheet.
  const spaces = guide.slice(0, -1).map((strip) => inFull(strip, board));
  return [...spaces, ...cards, ...guide.slice(-1)];
}

/**
 * The guide leaves it to the screen where a sent car's fee goes, and that GO pays nothing.
 * @type {(strip: Strip, board: Board) => Strip}
 */
function inFull(strip, board) {
  const [rest, pile] = [firstSpace(board, "rest-rooms"), firstSpace(board, "loose-change")];
  if (!rest || !pile || strip.line !== sayAbout(rest, "guide.rest-rooms")) return strip;
  const names = { pile: spaceName(pile), rest: spaceName(rest), go: spaceName(board.spaces[0]) };
  const effect = [pile.picture, rest.picture];
  return { ...strip, effect, line: say("printing.rule-sent", names) };
}

/** What seldom comes up, where it can. @param {Board} board */
export function smallPrint(board) {
  const lines = [
    firstSpace(board, "amusement") && say("printing.own-booth"),
    firstSpace(board, "chance") && firstSpace(board, "railroad") && say("printing.one-card"),
    say("printing.short"),
    say("printing.empty-bank"),
  ];
  return lines.filter(Boolean).join(" ");
}
