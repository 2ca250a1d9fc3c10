// Has a park's games played, a batch at a time, and works out what to tell its maker.

/** @typedef {import("../../../messages.js").TrialBatch} Batch */

/**
 * @typedef {object} Findings
 * @property {number} games
 * @property {number} ended
 * @property {number} closed Those of them that lasted until the closing round.
 * @property {boolean} rough Whether there were too few games to be sure.
 * @property {"all" | "nearly-all" | "most" | "few" | "none"} ending
 * @property {Length} usual The middle game.
 * @property {Length} quick One game in ten is quicker.
 * @property {Length} slow One game in ten is slower.
 * @property {{space: number, amount: number}[]} earners The best first, with their fees in a game.
 * @property {Hint | null} hint
 */

/** @typedef {{minutes: number, rounds: number, ended: boolean}} Length */
/** @typedef {"fewer-gifts" | "add-costs" | "dearer" | "add-places" | "cheaper" | "smaller-costs"} Hint */

export const MOST_MS = 6000;
const ENOUGH_GAMES = 100;
const NEARLY_ALL = 0.9;
const TOO_FEW_ROUNDS = 6;
const PODIUM = 3;

/**
 * Stops when all are played or time is up. The clock starts with the first answer, for which the
 * site may have had to start its engine.
 * @param {(first: number) => Promise<Batch>} play
 * @param {(share: number) => unknown} onProgress
 */
export async function playTrial(play, onProgress, now = Date.now) {
  const batches = [await play(0)];
  const began = now();
  for (;;) {
    const played = batches.flatMap(({ games }) => games).length;
    const share = Math.max(played / batches[0].planned, (now() - began) / MOST_MS);
    if (share >= 1) return batches;
    onProgress(share);
    batches.push(await play(played));
  }
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(share: number) => Findings["ending"]} */
function endingOf(share) {
  if (share === 1) return "all";
  if (share >= NEARLY_ALL) return "nearly-all";
  if (share >= 0.5) return "most";
  return share ? "few" : "none";
}

/**
 * A game ends when money runs out, so every hint is about where money comes from or goes to.
 * @param {Pick<Board, "spaces">} board
 * @param {{share: number, rounds: number, cardMoney: number}} found `cardMoney` is for one game.
 * @param {boolean} onlyPrices
 * @returns {Hint | null}
 */
function hintFor({ spaces }, { share, rounds, cardMoney }, onlyPrices) {
  const has = (/** @type {string} */ kind) => spaces.some((space) => space.kind === kind);
  // Cards are blamed only if they move more than a little in each round.
  if (share < NEARLY_ALL) {
    if (onlyPrices) return "dearer";
    if (cardMoney > rounds / 2) return "fewer-gifts";
    if (has("chance")) return "add-costs";
    return has("amusement") ? "dearer" : "add-places";
  }
  if (rounds >= TOO_FEW_ROUNDS) return null;
  return !onlyPrices && -cardMoney > rounds / 2 ? "smaller-costs" : "cheaper";
}

/**
 * @param {Batch[]} batches
 * @param {Pick<Board, "spaces">} board
 * @param {boolean} [onlyPrices] Whether the cards and the kinds of space have to stay as they are.
 * @returns {Findings}
 */
export function findings(batches, board, onlyPrices = false) {
  const games = batches.flatMap((batch) => batch.games);
  games.sort((a, b) => Number(b.ended) - Number(a.ended) || a.seconds - b.seconds);
  const rounds = games.map((game) => game.rounds).sort((a, b) => a - b);
  /** @type {(share: number) => Length} */
  const lengthAt = (share) => {
    const place = Math.ceil(games.length * share) - 1;
    const { seconds, ended } = games[place];
    return { minutes: Math.max(1, Math.round(seconds / 60)), rounds: rounds[place], ended };
  };
  const perGame = (/** @type {(batch: Batch) => number} */ of) =>
    sum(batches.map(of)) / games.length;
  const earners = board.spaces
    .map((_, space) => ({ space, amount: perGame(({ earnings }) => earnings[space]) }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount)
    .slice(0, PODIUM);
  const ended = games.filter((game) => game.ended).length;
  const [share, usual] = [ended / games.length, lengthAt(0.5)];
  const closed = games.filter((game) => game.closed).length;
  const cardMoney = perGame((batch) => batch.card_money);
  return {
    games: games.length,
    ended,
    closed,
    rough: games.length < ENOUGH_GAMES,
    ending: endingOf(share),
    usual,
    quick: lengthAt(0.1),
    slow: lengthAt(0.9),
    earners,
    // Where the closing round ends the usual game, prices are not what makes it short.
    hint:
      share >= NEARLY_ALL && 2 * closed >= games.length
        ? null
        : hintFor(board, { share, rounds: usual.rounds, cardMoney }, onlyPrices),
  };
}
