// Chance cards. Each is folded to have its own back, so no printer need turn a sheet over.

import { cardSentence } from "../../model/card-words.js";
import { perSheet } from "../../model/print/paper.js";
import { money, say } from "../../model/words.js";
import {
  at,
  band,
  heightFor,
  inRow,
  noteOf,
  path,
  picture,
  rect,
  shrunk,
  ticketOf,
  words,
} from "./pen.js";
import { GAME, sheetsOf } from "./sheet.js";
import { TOWN_MEANINGS } from "./town-cards.js";

/** @typedef {import("./pen.js").Drawn} Drawn */

export const CARD = { width: 47, height: 59 };
const UNFOLDED = { width: 2 * CARD.width, height: CARD.height };
/** @type {import("./pen.js").Area} */
const INSIDE = [2.5, 2.5, CARD.width - 5, CARD.height - 5];
/** Where a face's pictures begin, and its words end. */
const [TOP, BOTTOM] = [4, 53];
/** The words' width, their usual height, and the most that they may take from the pictures. */
const WORDS = { width: 39, usual: 15, most: 32 };
/** The most that a card's meaning keeps of its size beside a family's picture, and that picture's side. */
const BESIDE = { scale: 0.54, side: 18 };

/** @param {string} name */
const back = (name) => [
  rect("orange", INSIDE, 4),
  rect("cream", [6, 6, CARD.width - 12, CARD.height - 12], 2.5),
  picture("chance", [9, 10, CARD.width - 18, 29]),
  words(name || GAME, [8, 41, CARD.width - 16, 10], 4),
];

/**
 * What a card does, in pictures. They are always there, whatever words a family gave it.
 * @param {Card} card
 * @param {Board} board
 * @returns {Drawn[]}
 */
function meaning(card, board) {
  const { kind, spaces, amount, picture: own } = card;
  const named = spaces.map((number) => board.spaces[number]);
  const inTown = TOWN_MEANINGS[kind];
  if (inTown) return inTown(card, named);
  if (kind === "pay" || kind === "collect") {
    const sum = money(amount);
    /** @type {import("./pen.js").Area} */
    const area = [13, 27.5, 21, 9.5];
    const figure = kind === "pay" ? ticketOf(sum, area) : noteOf(`+${sum}`, area);
    return [picture(own || (kind === "pay" ? "bank" : "wallet"), [6, 4.5, 35, 22]), figure];
  }
  const { colour } = named[0];
  const places = named.map((space) => space.picture);
  const actor = kind === "go-to" ? "car-red" : "booth";
  const stripe = colour && band(colour, [7, 32, 33, 5]);
  const bottom = colour ? 31 : 37;
  if (own) {
    const small = inRow([actor, "hop", ...places], [5, bottom - 9, 37, 9]);
    return [picture(own, [6, 4.5, 35, bottom - 14.5]), ...small, stripe];
  }
  return [
    ...inRow([actor, "hop"], [5, 4, 37, 9]),
    ...inRow(places, [5, 13.5, 37, bottom - 13.5]),
    stripe,
  ];
}

/**
 * The town's own kinds of card have no place for a family's picture, so it stands beside them.
 * @type {(card: Card, board: Board, height: number) => SVGElement[]}
 */
function picturesOf(card, board, height) {
  const whole = BOTTOM - WORDS.usual - TOP;
  const [middle, drawn] = [CARD.width / 2, meaning(card, board)];
  if (!card.picture || !TOWN_MEANINGS[card.kind]) {
    return [shrunk(middle, TOP, height / whole, drawn)];
  }
  const scale = Math.min(height / whole, BESIDE.scale);
  const down = (height - scale * whole) / 2;
  return [
    picture(card.picture, [4.5, TOP + 0.5, BESIDE.side, height - 1]),
    at(BESIDE.side / 2, down, 0, shrunk(middle, TOP, scale, drawn)),
  ];
}

/**
 * No screen tells what a card does, so that stands under a family's own words.
 * @type {(card: Card, board: Board) => SVGElement[]}
 */
function faceOf(card, board) {
  const { width, usual, most } = WORDS;
  const sentence = cardSentence(card, board);
  const own = card.words ? heightFor(card.words, width, [usual * 0.6, most]) + 1 : 0;
  const plain = Math.max(usual - own, heightFor(sentence, width, [0, Number.POSITIVE_INFINITY]));
  const tall = Math.min(most, own + plain);
  const [top, first] = [BOTTOM - tall, (tall * own) / (own + plain)];
  const left = (CARD.width - width) / 2;
  return [
    ...picturesOf(card, board, top - TOP),
    ...(card.words ? [words(card.words, [left, top, width, first - 0.5], 3.8)] : []),
    words(sentence, [left, top + first, width, tall - first], card.words ? 2.8 : 3.8),
  ];
}

/** @param {import("./set.js").Printable} park */
export function cardSheets({ name, board }) {
  const { deck } = board;
  // The last sheet is filled up with blank cards.
  const each = perSheet(UNFOLDED);
  const numbers = Array.from({ length: Math.ceil(deck.length / each) * each }, (_, index) => index);
  /** @param {number} index */
  const face = (index) => [
    ...faceOf(deck[index], board),
    words(`${index + 1}/${deck.length}`, [4.5, 53, 38, 3], 2, { kind: "faint" }),
  ];
  const blank = () => words(say("printing.blank-card"), [4.5, 50, 38, 5], 2.6, { kind: "faint" });
  /** @param {number} index */
  const draw = (index) => [
    rect(index < deck.length ? "cream" : "", INSIDE, 4),
    ...(index < deck.length ? face(index) : [blank()]),
    at(CARD.width, 0, 0, back(name), path("paper-fold", `M0 0V${CARD.height}`)),
  ];
  return sheetsOf(numbers, UNFOLDED, draw, [say("printing.cards"), say("printing.cards-how")]);
}
