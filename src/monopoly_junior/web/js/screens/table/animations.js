// How each kind of event is shown: the way from the game before it to the game after it.

import { withCarAt, withPaid } from "../../model/shown.js";
import { say, sentence, spaceName } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { countOwnMoney, countPayment, hopAlong } from "../counting/due.js";
import { showCard } from "./cards.js";
import { land } from "./rides.js";
import { teach } from "./tips.js";

/** @typedef {"scene" | "players" | "feed" | "room" | "playback" | "finishing" | "pace" | "manner"} Game */
/** @typedef {"draw" | "board" | "cars" | "die" | "caption" | "lawn" | "flights" | "panels"} Views */
/** @typedef {Parts<Game | Views>} Stage */

const MOST_NOTES_DEALT = 14;

/** @typedef {{[T in GameEvent["type"]]?: (stage: Stage, change: Change<T>, line: string) => unknown}} Animations */

/** @satisfies {Animations} */
export const ANIMATIONS = {
  async "opening-rolled"({ draw, die, caption }, { event, before, after }, line) {
    draw({ ...after, opening: before.opening });
    await die.tumble(event.face);
    draw(after);
    await caption.tell(line, 700);
  },

  async "opening-won"({ draw, caption }, { before, after }, line) {
    draw({ ...after, opening: before.opening });
    await caption.tell(line);
  },

  async "turn-began"({ draw, cars, caption, playback }, { event, after }, line) {
    draw(after);
    cars.honk(event.seat);
    if (playback.behind) await caption.tell(line, 600);
    else caption.show(line);
  },

  async rolled({ die, caption }, { event, after }, line) {
    caption.announce(line);
    await (after.dice.length ? die.tumbleOneOfTwo(after.dice) : die.tumble(event.face));
  },

  async "dice-matched"({ die, caption }, { event }, line) {
    await caption.tell(line, 700);
    die.show(event.face);
  },

  // The question is put with its cards: by the director, or when another's answer is shown.
  "dice-offered": ({ pace }) => pace.wait(350),

  async moved(stage, change, line) {
    await drive(stage, change, line);
    await land(stage, change);
  },

  async paid(stage, change, line) {
    const { draw, caption, flights } = stage;
    const { event, before } = change;
    const notes = await countPayment(stage, change);
    const arrived = (/** @type {number} */ amount) => draw(withPaid(before, event, amount));
    await Promise.all([caption.tell(line), flights.payment(event, notes, arrived)]);
  },

  drew: (stage, change, line) => showCard(stage, change, line),

  "booth-offered"({ caption, playback }, _, line) {
    if (playback.behind) caption.announce(line);
    else caption.show(line);
  },

  async "booth-placed"({ draw, caption, flights }, { event, before, after }, line) {
    const { seat, space, replaced } = event;
    // After a purchase the turn has had its sentence.
    const told = before.bought ? caption.announce(line) : caption.tell(line);
    await flights.booth(seat, seat, { space });
    playEffect("booth");
    draw({ ...after, booths_left: before.booths_left });
    if (replaced !== null) await flights.booth(replaced, { space }, replaced);
    draw(after);
    await told;
  },

  async "game-over"(stage, { after }, line) {
    await stage.pace.wait(500);
    await countOwnMoney(stage, after);
    stage.caption.announce(line);
  },
};

/**
 * Space by space along the road: counted aloud, or fast for a card's long way round.
 * @param {Stage} stage
 * @param {Change<"moved">} change
 * @param {string} line
 * @param {string} [arrival] What is said after the last hop, if not the space's name.
 */
export async function drive(stage, change, line, arrival) {
  const { scene, draw, cars, caption } = stage;
  const { seat, space, screen } = change.event;
  /** @type {(step: number, ms: number, lift: number) => Promise<unknown>} */
  const hop = (step, ms, lift) => {
    const from = cars.spots[seat];
    draw(withCarAt(change.before, seat, screen.path[step]));
    return cars.hop(seat, from, ms, lift);
  };
  if (screen.counted) {
    await hopAlong(stage, change, (step) => {
      playEffect("hop", step);
      speak(`${step + 1}`);
      return hop(step, 340, 0.6);
    });
    caption.show(line, arrival ?? spaceName(scene.board.spaces[space]));
  } else {
    playEffect("whoosh");
    caption.show(line);
    for (const step of screen.path.keys()) await hop(step, 65, 0);
  }
}

/**
 * An event with no animation of its own is simply told.
 * @param {Stage} stage
 * @param {Change} change
 */
export async function animate(stage, change) {
  const line = sentence(change.event.screen.line, stage.scene);
  const animation = { ...ANIMATIONS, ...stage.manner.animations }[change.event.type];
  await teach(stage, change);
  // The type checker cannot see that the event and its animation are of one type.
  await (animation
    ? animation(stage, /** @type {never} */ (change), line)
    : stage.caption.tell(line));
  stage.draw(change.after);
}

/**
 * The bank hands out the notes, and then the booths.
 * @param {Parts<"draw" | "flights" | "caption">} parts
 * @param {Shown} dealt
 * @param {number[][]} wallets
 */
export async function deal({ draw, flights, caption }, dealt, wallets) {
  const [cash, booths_left] = [wallets.map(() => 0), wallets.map(() => 0)];
  const frame = { ...dealt, cash, booths_left };
  const seats = wallets.map(async (notes, seat) => {
    await flights.notes(notes.slice(-MOST_NOTES_DEALT), "bank", seat, (note) => {
      cash[seat] += note;
      draw(frame);
    });
    cash[seat] = dealt.cash[seat];
    await flights.booth(seat, "bank", seat);
    booths_left[seat] = dealt.booths_left[seat];
    draw(frame);
  });
  await Promise.all([caption.tell(say("table.deal")), ...seats]);
}
