// The four cars on the first screen, and who drives each.
import { art } from "../core/art.js";
import { button, enable, oneOf } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { preferences, remember } from "../core/preferences.js";
import { nameOf, say } from "../core/words.js";
import { LEVELS, levelChooser } from "../counting/levels.js";
import { playEffect } from "../sound/effects.js";
import { isPerson, playing } from "./new-game.js";

/** @typedef {import("../core/preferences.js").Place} Place */

/** @type {Record<string, string>} */
export const DRIVERS = {
  person: "person",
  guest: "device",
  off: "no-thanks",
  gentle: "bot-gentle",
  sharp: "bot-sharp",
  random: "bot-random",
};

export function lineUp() {
  return h("ul.line-up", {}, preferences.setup.places.map(placeCard));
}

/** @param {Place} place */
function placeCard(place) {
  const card = h(`li.place.car-${place.car}`);
  const colour = say(`car.${place.car}`);
  const draw = () => {
    const off = place.who === "off";
    const label = say("home.driver-is", { car: colour, driver: say(`driver.${place.who}`) });
    const car = h(
      "button.driver",
      { type: "button", "aria-label": label, onclick: () => chooseDriver(place, draw) },
      art(`car-${place.car}`),
      h("span.badge", {}, art(off ? "plus" : DRIVERS[place.who])),
    );
    card.classList.toggle("off", off);
    const level = isPerson(place) && levelButton(place, draw);
    fill(card, car, !off && h(".place-details", {}, nameField(place, colour), level));
  };
  draw();
  return card;
}

/**
 * @param {Place} place
 * @param {() => void} redraw
 */
function levelButton(place, redraw) {
  const choose = async () => {
    const player = nameOf(place);
    const chooser = levelChooser(player, place.level, (level) => {
      place.level = level;
      remember();
    });
    await openDialog(say("level.of", { player }), [chooser]).closed;
    redraw();
  };
  const slots = { car: say(`car.${place.car}`), level: say(`level.${place.level}`) };
  return button(LEVELS[place.level], say("level.is", slots), choose, { kind: "round" });
}

/**
 * @param {Place} place
 * @param {string} colour
 */
function nameField(place, colour) {
  return h("input", {
    type: "text",
    value: place.name,
    placeholder: colour,
    maxlength: 24,
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": say("home.name-of", { car: colour }),
    oninput: (event) => {
      place.name = event.target.value;
    },
    onchange: remember,
    onkeydown: (event) => event.key === "Enter" && event.target.blur(),
  });
}

/**
 * @param {Place} place
 * @param {() => void} redraw
 */
function chooseDriver(place, redraw) {
  playEffect(`horn-${place.car}`);
  const others = playing().filter((other) => other !== place);
  const possible = (/** @type {string} */ who) =>
    (who !== "off" || others.length > 1) && [...others, { ...place, who }].some(isPerson);
  const options = Object.entries(DRIVERS).map(([value, picture]) => ({
    value,
    picture,
    label: say(`driver.${value}`),
  }));
  const title = say("home.who-drives", { player: nameOf({ car: place.car }) });
  const choices = oneOf(title, options, place.who, (who) => {
    place.who = who;
    remember();
    redraw();
    dialog.close();
  });
  choices.classList.add("three");
  for (const [n, { value }] of options.entries()) enable(choices.children[n], possible(value));
  const limited = options.some(({ value }) => !possible(value));
  const dialog = openDialog(title, [choices, limited && h("p.hint", {}, say("home.at-least"))]);
}
