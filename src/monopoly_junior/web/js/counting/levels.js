// How much of the counting each child does, and who is the banker.
import { call } from "../core/api.js";
import { art } from "../core/art.js";
import { oneOf } from "../core/controls.js";
import { complain, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { selectField } from "../core/fields.js";
import { preferences, remember } from "../core/preferences.js";
import { say } from "../core/words.js";
import { speak } from "../sound/speech.js";

/** Each level's picture, the easiest first. @type {Record<Level, string>} */
export const LEVELS = { watch: "watch", count: "hop", pay: "wallet", change: "change" };
const ORDER = /** @type {Level[]} */ (Object.keys(LEVELS));

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Level} level
 */
export function hasReached({ feed }, seat, level) {
  return ORDER.indexOf(feed.company.seats[seat].level) >= ORDER.indexOf(level);
}

/**
 * @param {string} player
 * @param {Level} chosen
 * @param {(level: Level) => unknown} onChoose
 */
export function levelChooser(player, chosen, onChoose) {
  const options = ORDER.map((value) => ({
    value,
    picture: LEVELS[value],
    label: say(`level.${value}`),
  }));
  const meaning = h("p.hint", { role: "status" }, say(`level.${chosen}-means`));
  const buttons = oneOf(say("level.of", { player }), options, chosen, (level) => {
    meaning.textContent = say(`level.${level}-means`);
    speak(meaning.textContent);
    onChoose(level);
  });
  return h(".levels", {}, buttons, meaning);
}

/**
 * @param {string[][]} people Pairs of car and name.
 * @param {string} chosen A car, or "" for the computer.
 * @param {(car: string) => unknown} onChoose
 */
export function bankerField(people, chosen, onChoose) {
  const options = [["", say("level.computer")], ...people];
  return selectField([art("bank"), say("level.banker")], options, chosen, onChoose);
}

/** The seats whose level this device may set. @param {Table} table */
export function levelledSeats({ feed: { company }, scene }) {
  const seats = [...scene.players.keys()].filter((seat) => !scene.players[seat].bot);
  return seats.filter((seat) => company.host || company.seats[seat].mine);
}

/** In mid-game. A change is also remembered for this device's next game. @param {Table} table */
export function openLevels(table) {
  const { feed } = table;
  const { setup } = preferences;
  const seats = levelledSeats(table);
  /** @type {(route: string, body: object) => Promise<unknown>} */
  const send = (route, body) =>
    call("POST", `${feed.privateUrl}/${route}`, body).then(remember, complain);
  const rows = seats.flatMap((seat) => [
    h("h3.field", {}, art(`car-${table.car(seat)}`), table.name(seat)),
    levelChooser(table.name(seat), feed.company.seats[seat].level, (level) => {
      for (const place of setup.places) if (place.car === table.car(seat)) place.level = level;
      send("level", { seat, level });
    }),
  ]);
  const { banker, host } = feed.company;
  const people = seats.map((seat) => [table.car(seat), table.name(seat)]);
  const appoint = (/** @type {string} */ car) => {
    setup.banker = car;
    send("banker", { seat: seats.find((seat) => table.car(seat) === car) ?? null });
  };
  const bank = host && bankerField(people, banker === null ? "" : table.car(banker), appoint);
  openDialog(say("level.title"), [bank, ...rows]);
}
