// The stall behind the counter: what the money is for, and who is waiting for it.

import { driverAt } from "../../model/people.js";
import { firstSpace, say, spaceName } from "../../model/words.js";
import { art, boothArt, spaceArt } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { driverArt, setMood } from "../../ui/driver.js";

/** The card is put away after the first present. @param {Board} board */
function birthdayCard({ deck }) {
  const card = deck.find(({ kind }) => kind === "birthday");
  return { picture: card?.picture ?? "birthday-cake", words: card?.words ?? say("count.birthday") };
}

export class Stall {
  /** @type {SVGSVGElement | null} */
  #driver = null;

  /**
   * @param {Parts<"scene" | "feed">} parts
   * @param {Change<"paid">} payment
   */
  constructor({ scene: { players, board }, feed }, { event, before }) {
    const { payer, payee, reason, space } = event;
    /** @param {Party} party */
    const carOf = (party) => (typeof party === "number" ? players[party].car : "");
    this.car = carOf(payee);
    // The booth that the money buys, or those that make it due.
    /** @type {Partial<Record<typeof reason, Party[]>>} */
    const owners = { purchase: [payer], sale: [payer], fee: [payee], "double-fee": [payee, payee] };
    const booths = owners[reason]?.map((party) => boothArt(carOf(party)));
    const [card, place] = [
      reason === "birthday" ? birthdayCard(board) : before.card,
      board.spaces[space],
    ];
    // A card's own picture is marked as a card's, or it could be taken for a place.
    const marks = card?.picture ? art("deck") : booths;
    const picture = spaceArt(card ? (card.picture ?? "deck") : place.picture);
    const label = card ? (card.words ?? say("count.card")) : spaceName(place);
    const named = { role: "img", "aria-label": label };
    this.ware = h("span.ware", named, picture, h("span.ware-marks", {}, marks));
    if (typeof payee === "number") {
      this.#driver = driverArt(driverAt(feed.people, payee));
      this.keeper = h("span.keeper", {}, this.#driver, art(`car-${this.car}`));
    } else {
      const pile = firstSpace(board, payee);
      this.keeper = h("span.keeper", {}, pile ? spaceArt(pile.picture) : art("bank"));
    }
  }

  /** Its awning is in the colour of whoever is paid. @param {...Element} content */
  around(...content) {
    return h(`.stall.${this.car && `car-${this.car}`}`, {}, h(".stall-front", {}, content));
  }

  /** @param {boolean} pleased */
  please(pleased) {
    if (this.#driver) setMood(this.#driver, pleased ? "glad" : "calm");
  }
}
