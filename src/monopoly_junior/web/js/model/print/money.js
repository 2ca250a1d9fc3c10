// How many banknotes a printed set needs. On a screen the bank never runs out; on paper it could.

/** Of the largest note. Past this, a park's gifts would need a ream. */
export const MOST_EXTRA_NOTES = 180;
/** The bank starts with as much as this many players. */
const BANK_HANDS = 2;
/** It can pay every gift in the deck this often before any money comes back. */
const GIFT_ROUNDS = 3;

/** @param {number[]} amounts */
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/**
 * Every player's notes, and a bank that can also pay the deck's gifts, and GO to everyone.
 * Prices add nothing, since only players pay them.
 * @param {number} players The most that can play.
 * @param {readonly number[]} hand The notes that each of them is dealt. A set has no other kinds.
 * @param {{spaces: Pick<Space, "price">[], deck: Pick<Card, "kind" | "amount">[]}} board
 * @param {number} perSheet The last sheet is filled up, since the paper is used anyway.
 * @returns {number[]} The notes by their values, smallest first.
 */
export function notesFor(players, hand, { spaces, deck }, perSheet) {
  const notes = tally(hand).map(({ value }) => value);
  const hands = Array(players + BANK_HANDS).fill(hand);
  const gifts = sum(deck.map(({ kind, amount }) => (kind === "collect" ? amount : 0)));
  const lap = players * spaces[0].price;
  const largest = Math.max(...notes);
  const extra = Math.min(MOST_EXTRA_NOTES, Math.ceil((GIFT_ROUNDS * gifts + lap) / largest));
  const all = [...hands.flat(), ...Array(extra).fill(largest)];
  // A deal is poor in big notes, so those come first.
  const fillers = [...notes].reverse();
  for (let next = 0; all.length % perSheet; next++) all.push(fillers[next % fillers.length]);
  return all.sort((a, b) => a - b);
}

/**
 * @param {readonly number[]} notes
 * @returns {{value: number, count: number}[]}
 */
export const tally = (notes) =>
  [...new Set(notes)]
    .sort((a, b) => a - b)
    .map((value) => ({ value, count: notes.filter((note) => note === value).length }));
