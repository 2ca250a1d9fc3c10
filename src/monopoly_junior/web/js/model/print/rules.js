// The words of a printed set: the guide's rules, and all that the screen would do by itself.
import { box } from "../box.js";
import { stripsOf } from "../guide.js";
import { firstSpace, listOf, say, sayAbout, spaceName } from "../words.js";
import { dealsFor } from "./deals.js";
import { TOWN_LEAFLET } from "./town-rules.js";

/** @typedef {import("../guide.js").Strip} Strip */

/**
 * What the rules sheet says of one ruleset.
 * @typedef {object} Leaflet
 * @property {(board: Board) => string | undefined} pieces How many booths or signs to take.
 * @property {string[]} start The pictures for who starts.
 * @property {(board: Board, players: Player[]) => Strip[]} rules
 * @property {(board: Board) => (string | undefined)[]} rarely What seldom comes up, where it can.
 */

/** @type {Record<Board["ruleset"], Leaflet>} */
const LEAFLETS = {
  park: { pieces: boothShares, start: ["die", "star"], rules: parkRules, rarely: rareInPark },
  town: TOWN_LEAFLET,
};

/** @param {Board} board */
function boothShares(board) {
  const deals = dealsFor(board);
  const shares = [...new Set(deals.map(({ pieces }) => pieces))].map((count) => {
    const seats = deals.flatMap(({ players, pieces }) => (pieces === count ? players : []));
    return say("printing.booths-for", { count, players: seats.join("–") });
  });
  return firstSpace(board, "amusement") && say("printing.set-booths", { shares: listOf(shares) });
}

/**
 * @param {Board} board
 * @returns {{pictures: string[], line: string}[]}
 */
export function settingUp(board) {
  const [go] = board.spaces;
  const leaflet = LEAFLETS[board.ruleset];
  const pieces = leaflet.pieces(board);
  const cars = box.cars.slice(0, 2);
  return [
    {
      pictures: [`car-${cars[0]}`, "hop", go.picture],
      line: say("printing.set-cars", { space: spaceName(go) }),
    },
    pieces && { pictures: cars.map((car) => `booth:${car}`), line: pieces },
    firstSpace(board, "chance") && { pictures: ["deck"], line: say("printing.set-cards") },
    { pictures: leaflet.start, line: say("printing.set-start") },
  ].flatMap((step) => step || []);
}

/** @param {Board} board */
export function paperRules(board) {
  const players = /** @type {Player[]} */ (box.cars.map((car) => ({ car })));
  return LEAFLETS[board.ruleset].rules(board, players);
}

/**
 * Only the kinds of space and of card that this edition has.
 * @param {Board} board
 * @param {Player[]} players
 * @returns {Strip[]}
 */
function parkRules(board, players) {
  const guide = stripsOf({ board, rules: {}, players });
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

/** @param {Board} board */
function rareInPark(board) {
  return [
    firstSpace(board, "amusement") && say("printing.own-booth"),
    firstSpace(board, "chance") && firstSpace(board, "railroad") && say("printing.one-card"),
  ];
}

/** @param {Board} board */
export function smallPrint(board) {
  const rare = LEAFLETS[board.ruleset].rarely(board).filter(Boolean);
  return [...rare, say("printing.short"), say("printing.empty-bank")].join(" ");
}
