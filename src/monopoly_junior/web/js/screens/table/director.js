// Shows events in order, and between them asks for whatever the game is waiting for.
import { beforeTheDeal } from "../../model/shown.js";
import { nameOf, say, sentence } from "../../model/words.js";
import { dialogsClosed } from "../../ui/dialog.js";
import { tapped } from "../../ui/motion.js";
import { focusMain } from "../../ui/taps.js";
import { askFirst, prepareExercises } from "../counting/due.js";
import { waitInLobby } from "../people/lobby.js";
import { waitForOther } from "../people/seats.js";
import { animate, deal } from "./animations.js";
import { chooseBooth } from "./cards.js";
import { chooseDie, showDieChosen } from "./dice-choice.js";
import { followExercises, nowDoing } from "./doing.js";
import { askToFinish, offerToFinishIfLong } from "./finish.js";
import { askForFace } from "./own-die.js";

/** How long a screen keeps still for a second die that another is about to throw. */
const SECOND_DIE_MS = 1500;

export class Director {
  /** Whether something is moving. */
  busy = true;
  #parts;

  /** @param {import("./animations.js").Stage & Parts<"notices" | "drivers">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  async playToTheEnd() {
    const parts = this.#parts;
    const { scene, feed, playback, finishing, caption } = parts;
    focusMain();
    followExercises(parts);
    prepareExercises(parts);
    if (scene.version === 0) await this.#begin();
    const resumed = scene.version > 0 || scene.from_round !== null;
    if (resumed && !scene.state.over) caption.show(sentence(resumingLine(playback.shown), scene));
    // A game can be drawn from before its last turn, or an unfinished exercise, which is shown again.
    if ((scene.status === "over" && !scene.state.over) || scene.own.length) await feed.catchUp();
    while (playback.behind || !feed.state.over) {
      this.busy = playback.behind;
      if (playback.behind) {
        await this.#showNext();
      } else {
        offerToFinishIfLong(parts);
        await (finishing.reason ? askToFinish(parts) : this.#prompt());
      }
    }
    this.busy = false;
    nowDoing(parts, "done");
  }

  async #showNext() {
    const { playback, finishing, drivers, manner, pace } = this.#parts;
    await pace.until((resolve) => dialogsClosed().then(resolve));
    // The child may have left the table, so nothing more waits for a tap once the end is wanted.
    await playback.showNext(async (change) => {
      await (manner.showChosen ?? showDieChosen)(this.#parts, change);
      nowDoing(this.#parts, "watching");
      drivers.react(change.event);
      await animate(this.#parts, finishing.reason ? { ...change, own: false } : change);
    });
  }

  async #begin() {
    const { scene, feed, room, playback, draw } = this.#parts;
    const deals = scene.from_round === null;
    draw(deals ? beforeTheDeal(playback.shown) : playback.shown);
    await waitInLobby(this.#parts);
    if (!deals) return feed.catchUp();
    const [wallets] = await Promise.all([room.wallets(0), feed.catchUp()]);
    await deal(this.#parts, playback.shown, wallets);
  }

  /** Ends when the game has moved on, with or without this screen, or is to be finished. */
  async #prompt() {
    const { feed, playback, finishing, draw, die, pace } = this.#parts;
    playback.passDie();
    const { shown } = playback;
    draw(shown);
    const seat = /** @type {number} */ (shown.to_move);
    const { version } = feed;
    const { mine } = feed.people.seats[seat];
    const movedOn = () => feed.version !== version || feed.people.seats[seat].mine !== mine;
    const action = await pace.unless(
      (pace) => feed.until(() => movedOn() || finishing.reason, pace),
      (pace) => this.#nextAction(seat, pace),
    );
    die.ask(null);
    if (!action) return;
    this.busy = true;
    feed.act(action);
    await feed.until(movedOn, pace);
  }

  /**
   * Each of two dice is an action. The screen whose tap threw the first sends the second by itself.
   * If that screen is gone, or was reloaded, the second waits for a tap like any roll.
   * @param {number} seat
   * @param {Pace} pace
   * @returns {Promise<Action>}
   */
  async #nextAction(seat, pace) {
    const { scene, feed, playback, board, die, manner } = this.#parts;
    const { shown } = playback;
    const { mine } = feed.people.seats[seat];
    if (shown.last === "rolled" && shown.dice.length === 1 && !feed.people.own_die) {
      if (mine && feed.isOwn(shown)) return { roll: null };
      await pace.pause(SECOND_DIE_MS);
    }
    const booth = shown.asks && shown.asks !== "die";
    if (scene.rules.two_dice && shown.started && !booth) die.showPair(shown.dice);
    if (mine) return this.#ask(seat, pace);
    if (shown.asks === "die") {
      board.glow(shown.choices);
      pace.signal.addEventListener("abort", () => board.glow([]));
    }
    if (shown.asks) manner.watchChoice?.(this.#parts, shown, pace);
    return waitForOther(this.#parts, seat, pace);
  }

  /**
   * @param {number} seat
   * @param {Pace} pace
   * @returns {Promise<Action>}
   */
  async #ask(seat, pace) {
    const { scene, players, feed, playback, caption, die, manner } = this.#parts;
    const { shown } = playback;
    const player = players[seat];
    await askFirst({ ...this.#parts, pace }, shown);
    nowDoing(this.#parts, shown.asks ? "deciding" : "rolling");
    if (shown.asks && manner.choose) return manner.choose(this.#parts, shown, pace);
    if (shown.asks === "die") return chooseDie(this.#parts, shown, pace);
    if (shown.asks) return chooseBooth(this.#parts, player, shown, pace);
    const thrown = scene.rules.two_dice && shown.started ? shown.dice : null;
    const line = manner.beforeRoll?.(this.#parts, shown);
    if (feed.people.own_die) return askForFace(this.#parts, player, thrown, pace, line);
    if (thrown?.length) caption.show(say("table.second-die", { player: nameOf(player) }));
    if (!shown.started) caption.show(say("table.roll-to-start", { player: nameOf(player) }));
    if (line) caption.show(line);
    die.ask("hand", say(thrown?.length === 0 ? "table.roll-both" : "table.roll"));
    await tapped(pace, [die.element]);
    return { roll: null };
  }
}

/** What a game that is opened in the middle is waiting for. @type {(shown: Shown) => Line} */
export function resumingLine({ to_move, asks, choices, price }) {
  const key = asks === "purchase" ? "may-buy" : asks === "free-booth" ? "may-place" : "turn";
  const slots = { player: to_move ?? 0, space: choices[0] ?? 0, amount: price };
  return { key: `story.${key}`, slots };
}
