// When each question comes, and what it offers. No answer's place or size tells that it is right.

import { box } from "./box.js";
import { range, sum } from "./numbers.js";
import { hasReached } from "./people.js";

const ANSWERS = 3;
/** More notes than this do not fit on a phone. */
const MOST_NOTES_TO_COUNT = 40;
const LEAST_TO_COUNT = 5;
/** A larger difference is seen without counting. */
const WIDEST_GAP = 3;
/** Handfuls of one kind of note can differ only in size. */
const SIZES_OF_ALIKE = 4;

/** @typedef {() => number} Luck Each call gives a number from 0 up to 1. */

/**
 * The first round is plain play, and no turn has both of these.
 * @param {"land" | "compare"} skill
 * @param {Seat} seat
 * @param {number} round
 */
export function isDue(skill, seat, round) {
  if (round < 2 || !hasReached(seat, "count")) return false;
  // Whoever pays has enough to do with half as many.
  const pays = hasReached(seat, "pay");
  if (skill === "land") return pays ? round % 4 === 2 : round % 2 === 0;
  return round % 4 === (pays ? 0 : 3);
}

/** @param {number[]} wallet */
export const canAskTotal = (wallet) =>
  sum(wallet) >= LEAST_TO_COUNT && wallet.length > 1 && wallet.length <= MOST_NOTES_TO_COUNT;

/**
 * The same name gives the same luck, so that a reload puts the same question.
 * @param {string} name
 * @returns {Luck}
 */
export function luckOf(name) {
  const stir = (/** @type {number} */ bits) => Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  let state = 0;
  for (const letter of name) state = stir(state + letter.charCodeAt(0));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (stir(stir(state)) >>> 0) / 2 ** 32;
  };
}

/** @type {<T>(list: T[], luck: Luck) => T} */
export const anyOf = (list, luck) => list[Math.floor(luck() * list.length)];

/** @type {<T>(list: T[], luck: Luck) => T[]} */
const shuffled = (list, luck) =>
  list
    .map((item) => ({ item, place: luck() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/**
 * Change is at least 1 and less than a note. Each wrong answer is too, or it could be ruled out.
 * @param {number} due
 * @param {Luck} luck
 */
export function changeAnswers(due, luck) {
  const others = range(Math.max(...box.notes) - 1)
    .map((index) => index + 1)
    .filter((amount) => amount !== due);
  return shuffled([due, ...shuffled(others, luck).slice(0, ANSWERS - 1)], luck);
}

/**
 * Evenly spaced amounts, of which `total` is as often the first as the second or third.
 * @param {number} total
 * @param {Luck} luck
 */
export function totalAnswers(total, luck) {
  const [gap, place] = [anyOf([1, 2], luck), anyOf(range(ANSWERS), luck)];
  return range(ANSWERS).map((index) => total + (index - place) * gap);
}

/**
 * Every different handful of `size` notes, each with its largest note first.
 * @param {number[]} wallet
 * @param {number} size
 * @returns {number[][]}
 */
function handfulsOf(wallet, size) {
  if (!size) return [[]];
  return [...new Set(wallet)].flatMap((value) => {
    const rest = wallet.filter((note) => note <= value);
    rest.splice(rest.indexOf(value), 1);
    return handfulsOf(rest, size - 1).map((notes) => [value, ...notes]);
  });
}

/** Whether counting the notes is all that there is to do. @param {number[]} notes */
export const areAlike = (notes) => new Set(notes).size === 1;

/**
 * As many notes from one wallet as from the other, unless all are alike. More, less and the same
 * are equally likely.
 * @param {number[]} hers
 * @param {number[]} theirs
 * @param {number} size
 * @param {Luck} luck
 * @returns {number[][] | null} null if the wallets leave no doubt about the answer.
 */
export function handfulsToCompare(hers, theirs, size, luck) {
  const gap = (/** @type {number[][]} */ [one, other]) => sum(one) - sum(other);
  const sizes = range(areAlike([...hers, ...theirs]) ? SIZES_OF_ALIKE : 1).map((n) => size + n);
  const [own, others] = [hers, theirs].map((wallet) => sizes.flatMap((n) => handfulsOf(wallet, n)));
  const pairs = own
    .flatMap((one) => others.map((other) => [one, other]))
    .filter((pair) => Math.abs(gap(pair)) <= WIDEST_GAP);
  const kinds = [1, 0, -1]
    .map((sign) => pairs.filter((pair) => Math.sign(gap(pair)) === sign))
    .filter((kind) => kind.length);
  if (kinds.length < 2) return null;
  const kind = anyOf(kinds, luck);
  // Two hands that look alike need no adding.
  const unlike = kind.filter(([one, other]) => `${one}` !== `${other}`);
  return anyOf(unlike.length ? unlike : kind, luck).map((notes) => shuffled(notes, luck));
}
