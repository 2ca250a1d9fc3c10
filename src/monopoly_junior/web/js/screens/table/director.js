// Shows events in order, and between them asks for whatever the game is waiting for.
import { beforeTheDeal } from "../../model/shown.js";
import { nameOf, say, sentence } from "../../model/words.js";
import { dialogsClosed } from "../../ui/dialog.js";
import { tapped } from "../../ui/motion.js";
import { focusMain } from "../../ui/taps.js";
import { waitInLobby } from "../people/lobby.js";
import { waitForOther } from "../people/seats.js";
import { animate, deal } from "./animations.js";
import { chooseBooth } from "./cards.js";
import { askToFinish, offerToFinishIfLong } from "./finish.js";
import { askForFace } from "./own-die.js";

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
    if (scene.version === 0) await this.#begin();
    else if (!scene.state.over) caption.show(sentence(resumingLine(playback.shown), scene));
    // A finished game can be drawn from before its last turn, which is then shown again.
    if (scene.status === "over" && !scene.state.over) await feed.catchUp();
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
  }

  async #showNext() {
    const { playback, finishing, drivers, pace } = this.#parts;
    await pace.until((resolve) => dialogsClosed().then(resolve));
    // The child may have left the table, so nothing more waits for a tap once the end is wanted.
    await playback.showNext((change) => {
      drivers.react(change.event);
      return animate(this.#parts, finishing.reason ? { ...change, own: false } : change);
    });
  }

  async #begin() {
    const { feed, room, playback, draw } = this.#parts;
    draw(beforeTheDeal(playback.shown));
    await waitInLobby(this.#parts);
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
      (pace) => (mine ? this.#ask(seat, pace) : waitForOther(this.#parts, seat, pace)),
    );
    die.ask(null);
    if (!action) return;
    this.busy = true;
    feed.act(action);
    await feed.until(movedOn, pace);
  }

  /**
   * @param {number} seat
   * @param {Pace} pace
   * @returns {Promise<Action>}
   */
  async #ask(seat, pace) {
    const { players, feed, playback, caption, die } = this.#parts;
    const { shown } = playback;
    const player = players[seat];
    if (shown.choices.length) return chooseBooth(this.#parts, player, shown, pace);
    if (feed.people.own_die) return askForFace(this.#parts, player, pace);
    if (!shown.started) caption.show(say("table.roll-to-start", { player: nameOf(player) }));
    die.ask("hand");
    await tapped(pace, [die.element]);
    return { roll: null };
  }
}

/** What a game that is opened in the middle is waiting for. @type {(shown: Shown) => Line} */
function resumingLine({ to_move, choices, price }) {
  const key = choices.length ? (price ? "may-buy" : "may-place") : "turn";
  const slots = { player: to_move ?? 0, space: choices[0] ?? 0, amount: price };
  return { key: `story.${key}`, slots };
}
