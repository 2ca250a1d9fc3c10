// The town's own rules, the first time that a child meets them. The rest are as in the park.

import { noteOf } from "../cards.js";
import { tipsFor } from "../tips.js";
import { nameOf, say } from "../words.js";

/** @type {typeof tipsFor} */
export function townTips(scene, event, before) {
  const { board, players } = scene;
  const sign = (/** @type {number} */ seat) => `booth:${players[seat].car}`;
  const token = (/** @type {number} */ seat) => `car-${players[seat].car}`;
  /** @type {(rule: string, seat: number, cause: string[], effect: string[]) => import("../tips.js").Tip} */
  const tip = (rule, seat, cause, effect) => {
    const line = say(`tip.${rule}`, { player: nameOf(players[seat]) });
    return { rule, seat, cause, effect, line };
  };

  switch (event.type) {
    // No turn is announced for whoever starts.
    case "turn-began":
    case "rolled":
      return [tip("goal", event.seat, [sign(event.seat), "wallet"], ["crown"])];
    case "paid": {
      const { payer, payee, amount, owed, reason } = event;
      const [from, to, note] = [Number(payer), Number(payee), noteOf(owed)];
      // Jail shows its own way out each time, and a sale is explained as the signs change.
      if (amount < owed || reason === "jail" || reason === "sale") return [];
      if (reason !== "birthday") break;
      return [tip("birthday", from, ["party-cake", note], [token(to)])];
    }
    case "booth-placed": {
      const { seat, replaced } = event;
      return replaced === null ? [] : [tip("sold", replaced, [sign(replaced)], [sign(seat)])];
    }
    case "nothing-happened": {
      const { kind, picture } = board.spaces[event.space];
      if (kind === "jail") return [tip("visiting", event.seat, [picture], ["check"])];
      if (kind === "free-parking") return [tip("rest", event.seat, [picture], ["check"])];
    }
  }
  return tipsFor(scene, event, before);
}
