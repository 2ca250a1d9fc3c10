// What play has laid on a space, over what is printed there.
import { listOf, money, nameOf, say, spaceName } from "./words.js";

/**
 * @typedef {object} Mark
 * @property {number} fee What a visitor pays, or 0.
 * @property {number | null} pile The money that lies there, or null where a house rule keeps it away.
 * @property {Player | null} owner
 * @property {Player[]} visitors
 * @property {Player[]} jailed Those who are here, and not just visiting.
 * @property {boolean} current Whether the mover is here.
 */

/** A space with no game on it. @type {(space: Space) => Mark} */
export const unplayed = ({ kind, price }) => ({
  // GO's price is what it pays.
  fee: kind === "go" ? 0 : price,
  pile: 0,
  owner: null,
  visitors: [],
  jailed: [],
  current: false,
});

/**
 * @param {Pick<Scene, "players" | "board" | "rules">} scene
 * @param {Shown} shown
 * @returns {Mark[]}
 */
export function marksOf({ players, board, rules }, shown) {
  const { fees, owners, position, to_move, loose_change, jailed } = shown;
  const pile = rules.fees_to_bank ? null : loose_change;
  return board.spaces.map(({ kind }, number) => {
    const owner = owners[number];
    return {
      fee: fees[number],
      pile: kind === "loose-change" ? pile : 0,
      owner: owner === undefined ? null : players[owner],
      visitors: players.filter((_, seat) => position[seat] === number && !jailed[seat]),
      jailed: players.filter((_, seat) => position[seat] === number && jailed[seat]),
      current: to_move !== null && position[to_move] === number,
    };
  });
}

/**
 * A space in words: its name, owner and fee.
 * @param {Space} space
 * @param {Mark} mark
 */
export function describeSpace(space, { fee, pile, owner }) {
  if (pile === null) return say("about.no-pile", { space: spaceName(space) });
  return say(`about.${owner ? "owned" : space.kind}`, {
    space: spaceName(space),
    amount: money(space.kind === "loose-change" ? pile : fee || space.price),
    player: owner ? nameOf(owner) : "",
  });
}

/** Who is on a space, as sentences to follow its description. @param {Mark} mark */
export function describeCars({ visitors, jailed }) {
  /** @type {(key: string, here: Player[]) => string} */
  const line = (key, here) =>
    here.length ? ` ${say(key, { players: listOf(here.map(nameOf)) })}` : "";
  return line("about.jailed", jailed) + line("about.cars", visitors);
}
