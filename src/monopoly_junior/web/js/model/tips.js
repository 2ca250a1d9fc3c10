// The first time that a child meets a rule, a picture and a sentence say why.

import { noteOf } from "./cards.js";
import { firstSpace, nameOf, sayAbout } from "./words.js";

/**
 * `rule` is kept in the profile of `seat`, so none can be renamed. `faces` are those of its dice.
 * @typedef {import("./guide.js").Strip & {rule: string, seat: number, faces?: number[]}} Tip
 */

/**
 * The tips that explain an event, each for the seat that it happens to.
 * @param {Pick<Scene, "board" | "rules" | "players">} scene
 * @param {GameEvent} event
 * @param {Pick<Shown, "position" | "card">} before
 * @returns {Tip[]}
 */
export function tipsFor({ board, rules, players }, event, { position, card }) {
  const { spaces } = board;
  const booth = (/** @type {number} */ seat) => `booth:${players[seat].car}`;
  const car = (/** @type {number} */ seat) => `car-${players[seat].car}`;
  const pictureOf = (/** @type {Space["kind"]} */ kind) => firstSpace(board, kind)?.picture ?? kind;
  // In a home-made park, two spaces of one kind need not look alike.
  const pictureUnder = (/** @type {number} */ seat) => spaces[position[seat]].picture;
  /** @type {(rule: string, seat: number, cause: string[], effect: string[], about?: Space) => Tip} */
  const tip = (rule, seat, cause, effect, about) => {
    const line = sayAbout(about, `tip.${rule}`, { player: nameOf(players[seat]) });
    return { rule, seat, cause, effect, line };
  };

  /** @param {Change<"paid">["event"]} paid */
  function paying({ payer, payee, amount, owed, reason, space }) {
    const [from, to] = [Number(payer), Number(payee)];
    const [here, note] = [spaces[space].picture, noteOf(owed)];
    const pile = firstSpace(board, "loose-change");
    if (amount < owed) return [];
    switch (reason) {
      case "go":
        return [tip("go", to, [pictureOf("go")], [note], firstSpace(board, "go"))];
      case "purchase":
        return rules.optional_buying ? [] : [tip("buy", from, [here, note], [booth(from)])];
      case "fee":
        return [
          tip("fee", from, [here, booth(to)], [note]),
          tip("earn", to, [car(from), booth(to)], [note]),
        ];
      case "double-fee": {
        const pictures = [booth(to), booth(to)];
        const notes = [noteOf(owed / 2), noteOf(owed / 2)];
        return [tip("double", from, pictures, notes), tip("earn-double", to, pictures, notes)];
      }
      case "show":
        return payee === "bank"
          ? [tip("show-bank", from, [here, note], ["bank"])]
          : [tip("show", from, [here, note], [pictureOf("loose-change")], pile)];
      case "rest-rooms": {
        const rest = firstSpace(board, "rest-rooms");
        const cause = [pictureOf("go-to-rest-rooms"), note];
        return [tip("sent", from, cause, [pictureOf("rest-rooms")], rest)];
      }
      case "card": {
        const drawn = card?.picture ?? "deck";
        return payee === "bank"
          ? [tip("card-pay", from, [drawn, note], ["bank"])]
          : [tip("card-collect", to, [drawn, "bank"], [note])];
      }
      default:
        return [tip("loose-change", to, [here], ["wallet"], pile)];
    }
  }

  /** @param {Change<"nothing-happened">["event"]} lull */
  function resting({ seat, space, reason }) {
    const here = spaces[space];
    if (reason === "own-amusement")
      return [tip("own", seat, [here.picture, booth(seat)], ["check"])];
    if (reason === "rest-rooms" || reason === "picnic")
      return [tip("rest", seat, [here.picture], ["check"])];
    if (reason === "no-booth-left") return [tip("no-booth", seat, [booth(seat)], ["no-thanks"])];
    return [];
  }

  switch (event.type) {
    case "turn-began":
      return [tip("goal", event.seat, [booth(event.seat), "wallet"], ["crown"])];
    case "moved": {
      const { seat, by, screen } = event;
      const faces = [screen.path.length];
      return by === "roll" ? [{ ...tip("roll", seat, ["die"], [car(seat)]), faces }] : [];
    }
    case "dice-offered":
      return [{ ...tip("two-dice", event.seat, ["die", "die"], ["hand"]), faces: event.faces }];
    case "roll-again":
      return [tip("railroad", event.seat, [pictureUnder(event.seat)], ["die"])];
    case "drew":
      return [tip("chance", event.seat, [pictureUnder(event.seat)], ["deck"])];
    case "booth-offered": {
      const { seat, price } = event;
      const pictures = event.spaces.map((space) => spaces[space].picture);
      return price
        ? [tip("may-buy", seat, pictures, [booth(seat), "no-thanks"])]
        : [tip("free-booth", seat, ["deck"], [booth(seat)])];
    }
    case "booth-placed": {
      const { seat, replaced } = event;
      return replaced === null ? [] : [tip("replaced", replaced, [booth(replaced)], [booth(seat)])];
    }
    case "paid":
      return paying(event);
    case "nothing-happened":
      return resting(event);
    case "game-over":
      if (event.reason === "closed") return [];
      return [...players.keys()].map((seat) =>
        event.reason === "bankrupt"
          ? tip("end", seat, ["wallet"], ["crown"])
          : tip("closing", seat, ["sunset"], ["crown"]),
      );
    default:
      return [];
  }
}

/** Which tips this screen still has to give. */
export class Teaching {
  /** What has been given here, which the backend may not have confirmed yet. */
  #given = new Set();

  /**
   * One picture for an event is enough, and whoever else it teaches at this screen sees it too.
   * @param {Tip[]} tips
   * @param {Pick<People, "seats">} people
   * @returns {Tip[]} All of one rule, and from now on counted as given.
   */
  take(tips, { seats }) {
    const mark = (/** @type {Tip} */ { seat, rule }) => `${seats[seat].profile} ${rule}`;
    const fresh = tips.filter((tip) => {
      const { mine, bot, profile, met } = seats[tip.seat];
      return mine && !bot && profile && !met.includes(tip.rule) && !this.#given.has(mark(tip));
    });
    const due = fresh.filter(({ rule }) => rule === fresh[0].rule);
    for (const tip of due) this.#given.add(mark(tip));
    return due;
  }
}
