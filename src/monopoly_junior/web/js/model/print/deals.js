// What the players of a paper game start with.
import { box } from "../box.js";

/**
 * For each number of players, from the fewest.
 * @param {Pick<Board, "ruleset">} board
 */
export const dealsFor = ({ ruleset }) =>
  Object.entries(box.rulesets[ruleset].deals).map(([players, deal]) => ({
    players: Number(players),
    ...deal,
  }));
