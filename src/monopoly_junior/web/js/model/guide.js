// The rules of one game in pictures, with its own park's spaces and its house rules.

import { box } from "./box.js";
import { noteOf } from "./cards.js";
import { firstSpace, listOf, money, nameOf, say, sayAbout, spaceName } from "./words.js";

/**
 * What happens, what follows, and both in words. A picture is a drawing's name, or `booth:CAR`.
 * @typedef {{cause: string[], effect: string[], line: string}} Strip
 */

/** @type {(cause: string[], effect: string[], line: string) => Strip} */
export const strip = (cause, effect, line) => ({ cause, effect, line });

/** @type {(rules: Scene["rules"], players: Player[]) => Strip | undefined} */
export function cashStrip({ starting_cash }, players) {
  const amounts = starting_cash?.map((amount, seat) =>
    say("guide.cash-of", { amount: money(amount), player: nameOf(players[seat]) }),
  );
  return amounts && strip(["bank"], ["wallet"], say("guide.cash", { amounts: listOf(amounts) }));
}

/** @param {Scene["rules"]} rules */
export const closingStrip = ({ closing_round: count }) =>
  count && strip(["sunset"], ["crown"], say("guide.closing", { count }));

/**
 * A rule about a kind of space or card that the park lacks is left out. The cars and fees are examples.
 * @param {Pick<Scene, "board" | "rules" | "players">} scene
 * @returns {Strip[]}
 */
export function stripsOf({ board, rules, players }) {
  /** @param {Space["kind"]} kind */
  const find = (kind) => firstSpace(board, kind);
  const [go, ride, train] = [find("go"), find("amusement"), find("railroad")];
  const [chance, show, picnic] = [find("chance"), find("show"), find("picnic")];
  const [pay, collect] = ["pay", "collect"].map(
    (kind) => chance && board.deck.find((card) => card.kind === kind),
  );
  const [sender, rest] = [find("go-to-rest-rooms"), find("rest-rooms")];
  const pile = rules.fees_to_bank ? undefined : find("loose-change");
  const [mine, theirs] = players.map(({ car }) => `booth:${car}`);
  const car = `car-${players[0].car}`;
  const fee = `note-${box.notes[Math.floor(box.notes.length / 2)]}`;
  const buy = rules.optional_buying ? "guide.may-buy" : "guide.buy";
  const secondCard = rules.chance_after_railroad && train && chance;
  return [
    cashStrip(rules, players),
    !rules.two_dice && strip(["die"], [car], say("guide.roll")),
    rules.two_dice && strip(["dice", "hand"], [car], say("guide.two-dice")),
    rules.two_dice && strip(["die", "die"], [car], say("guide.alike")),
    go && strip([go.picture], [`note-${go.price}`], sayAbout(go, "guide.go")),
    ride && strip([ride.picture], rules.optional_buying ? [mine, "no-thanks"] : [mine], say(buy)),
    ride && strip([theirs], [fee], say("guide.fee")),
    ride && strip([theirs, theirs], [fee, fee], say("guide.double")),
    ride && rules.safe_booths && strip([mine], [mine, "check"], say("house-rule.safe_booths")),
    train &&
      strip([train.picture], [rules.two_dice ? "dice" : "die"], sayAbout(train, "guide.railroad")),
    chance && strip([chance.picture], ["deck"], sayAbout(chance, "guide.chance")),
    pay && strip([pay.picture ?? "deck", noteOf(pay.amount)], ["bank"], say("guide.card-pay")),
    collect &&
      strip(
        [collect.picture ?? "deck", "bank"],
        [noteOf(collect.amount)],
        say("guide.card-collect"),
      ),
    secondCard &&
      strip([train.picture, chance.picture], ["deck"], say("house-rule.chance_after_railroad")),
    show && pile && strip([show.picture], [pile.picture], sayAbout(pile, "guide.show")),
    show && !pile && strip([show.picture], ["bank"], say("guide.show-bank")),
    pile && strip([pile.picture], ["wallet"], sayAbout(pile, "guide.loose-change")),
    sender && rest && strip([sender.picture], [rest.picture], sayAbout(rest, "guide.rest-rooms")),
    picnic && strip([picnic.picture], ["check"], say("guide.picnic", { space: spaceName(picnic) })),
    strip(["wallet"], ["crown"], say("guide.end")),
    closingStrip(rules),
  ].flatMap((each) => each || []);
}
