// How much of the counting each child does, and who is the banker.

import { chosenLevel, levelChoices, levelledSeats } from "../../model/people.js";
import { preferences } from "../../model/preferences.js";
import { nameOf, say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { oneOf } from "../../ui/controls.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { ownCar } from "../../ui/driver.js";
import { selectField } from "../../ui/fields.js";
import { remember } from "../../ui/remember.js";

/** @type {Record<LevelChoice, string>} */
export const LEVEL_PICTURES = {
  watch: "watch",
  count: "hop",
  pay: "wallet",
  change: "change",
  auto: "automatic",
};

/**
 * @param {string} player
 * @param {LevelChoice} chosen
 * @param {(level: LevelChoice) => unknown} onChoose
 */
export function levelChooser(player, chosen, onChoose) {
  const options = levelChoices().map((value) => ({
    value,
    picture: LEVEL_PICTURES[value],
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

/**
 * In mid-game. A change is also remembered for this device's next game.
 * @param {Parts<"players" | "feed" | "room">} parts
 */
export function openLevels({ players, feed: { people }, room }) {
  const { setup } = preferences;
  const seats = levelledSeats(players, people);
  const rows = seats.flatMap((seat) => {
    const [{ car }, name] = [players[seat], nameOf(players[seat])];
    const choose = (/** @type {LevelChoice} */ level) => {
      // Since this game began, she may have changed cars on the first screen.
      const { profile } = people.seats[seat];
      for (const place of setup.places) {
        if (place.profile ? place.profile === profile : place.car === car) place.level = level;
      }
      room.setLevel(seat, level).then(remember, complain);
    };
    return [
      h("h3.field", {}, ownCar(players, people, seat), name),
      levelChooser(name, chosenLevel(people.seats[seat]), choose),
    ];
  });
  const candidates = seats.map((seat) => [players[seat].car, nameOf(players[seat])]);
  const appoint = (/** @type {string} */ car) => {
    setup.banker = car;
    room
      .setBanker(seats.find((seat) => players[seat].car === car) ?? null)
      .then(remember, complain);
  };
  const banker = people.banker === null ? "" : players[people.banker].car;
  openDialog(say("level.title"), [
    people.host && bankerField(candidates, banker, appoint),
    ...rows,
  ]);
}
