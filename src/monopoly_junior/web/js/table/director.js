// Plays events in order, and between them asks for whatever the game is waiting for.
import { call } from "../core/api.js";
import { confirm, dialogsClosed } from "../core/dialog.js";
import { preferences, remember } from "../core/preferences.js";
import { focusMain } from "../core/taps.js";
import { say, sentence } from "../core/words.js";
import { waitInLobby } from "../together/lobby.js";
import { waitForOther } from "../together/seats.js";
import { deal, perform } from "./acts.js";
import { chooseBooth } from "./cards.js";
import { showEnding } from "./ending.js";
import { askForFace } from "./own-die.js";

const LONG_GAME_ROUND = 60;

/** @param {Table} table */
export async function direct(table) {
  const { feed, pace, shown } = table;
  if (shown.to_move !== null) table.passDieTo(shown.to_move);
  focusMain();
  if (shown.version === 0) await open(table);
  else if (shown.to_move !== null) table.caption.show(resumingLine(table, shown.to_move));
  while (feed.queue.length || !feed.state.over) {
    if (feed.queue.length) {
      table.busy = true;
      await pace.until((resolve) => dialogsClosed().then(resolve));
      await perform(table, /** @type {GameEvent} */ (feed.queue.shift()));
    } else {
      table.busy = false;
      await prompt(table);
    }
  }
  table.busy = false;
  await showEnding(table);
}

/** @param {Table} table */
async function open(table) {
  const { feed, shown, pace } = table;
  shown.cash.fill(0);
  shown.booths_left.fill(0);
  table.draw();
  await waitInLobby(table);
  const url = `${feed.privateUrl}/wallets?payments=0`;
  const [wallets] = await Promise.all([call("GET", url, undefined, pace), feed.catchUp()]);
  await deal(table, wallets.seats);
}

/**
 * @param {Table} table
 * @param {number} player
 */
function resumingLine({ scene }, player) {
  const { price, state } = scene;
  const key = state.choices.length ? (price ? "may-buy" : "may-place") : "turn";
  const slots = { player, space: state.choices[0] ?? 0, amount: price };
  return sentence({ key: `story.${key}`, slots }, scene);
}

/** Ends when this screen has acted, or the game has moved on without it. @param {Table} table */
async function prompt(table) {
  const { feed, shown } = table;
  const { version } = feed;
  const seat = /** @type {number} */ (feed.state.to_move);
  const mine = feed.company.seats[seat].mine;
  const movedOn = () => feed.version !== version || feed.company.seats[seat].mine !== mine;
  if (shown.to_move !== seat) table.passDieTo(seat);
  offerToFinish(table);
  const action = await table.pace.unless(
    (pace) => feed.until(movedOn, pace),
    async (pace) => {
      if (!mine) return waitForOther(table, seat, pace);
      return feed.state.choices.length
        ? chooseBooth(table, seat, pace)
        : askForRoll(table, seat, pace);
    },
  );
  table.die.ask(null);
  if (!action) return;
  table.busy = true;
  // News of the action can come sooner than its answer, and is as good.
  await table.pace.unless(
    (pace) => feed.until(movedOn, pace),
    () => feed.send(action),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Pace} pace
 * @returns {Promise<Action>}
 */
async function askForRoll(table, seat, pace) {
  if (table.feed.company.own_die) return askForFace(table, seat, pace);
  if (!table.started) {
    table.caption.show(say("table.roll-to-start", { player: table.name(seat) }));
  }
  table.die.ask("hand");
  await pace.tapped([table.die.element]);
  return { roll: null };
}

/** Some games never end, so a long one is offered a way out, once. @param {Table} table */
async function offerToFinish(table) {
  const { scene, shown, feed } = table;
  if (shown.round < LONG_GAME_ROUND || !feed.company.host || preferences.offered === scene.id)
    return;
  preferences.offered = scene.id;
  remember();
  if (await confirm(say("menu.long-game"), "finish", say("menu.finish"), say("menu.play-on"))) {
    await feed.close();
  }
}
