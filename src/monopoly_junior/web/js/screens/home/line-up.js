// The cars on the first screen, and who drives each.
import { backend } from "../../backend/backend.js";
import { box } from "../../model/box.js";
import { isWaiting } from "../../model/lesson.js";
import { preferences } from "../../model/preferences.js";
import { driverIn, faceIn, refreshFaces, seatFace, vacate } from "../../model/profiles.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { isPerson, LONGEST_NAME, mayDrive, starterOf, whoMayDrive } from "../../model/setup.js";
import { nameOf, say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { button, enable, oneOf } from "../../ui/controls.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";
import { remember } from "../../ui/remember.js";
import { openAlbum } from "../album/open.js";
import { LEVEL_PICTURES, levelChooser } from "../counting/levels.js";
import { facePicker } from "../faces/picker.js";
import { firstBadge, honk } from "./rulesets.js";

/** @typedef {import("../../model/setup.js").Place} Place */

/** @type {Record<string, string>} */
const PICTURES = { person: "person", guest: "device", off: "no-thanks" };
const pictureOf = (/** @type {string} */ who) => PICTURES[who] ?? `bot-${who}`;

/**
 * The line-up can be drawn afresh while a name is half typed. Left without its field, the next
 * space would press Play.
 * @param {() => void} draw
 */
export function keepingCaret(draw) {
  const old = /** @type {HTMLInputElement | null} */ (document.querySelector(".place input:focus"));
  draw();
  if (!old || old.readOnly) return;
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById(old.id));
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(old.selectionStart, old.selectionEnd);
}

/** @param {() => unknown} onDrawn */
export function lineUp(onDrawn) {
  const list = h("ul.line-up");
  const cards = () => preferences.setup.places.map((place) => placeCard(place, draw));
  const draw = () => {
    fill(list, cards());
    onDrawn();
  };
  refresh(draw).catch(ignoreRefusal);
  draw();
  return { element: list, draw };
}

/** @param {() => void} draw */
async function refresh(draw) {
  const { setup, lesson } = preferences;
  if (!setup.places.some(({ profile }) => profile)) return;
  const seated = () => JSON.stringify(setup.places);
  const before = seated();
  const profiles = await backend.profiles();
  // Whatever has been chosen meanwhile is newer than the answer.
  if (seated() !== before) return;
  refreshFaces(setup, profiles, { keepLevels: isWaiting(lesson, Date.now()) });
  if (seated() === before) return;
  remember();
  keepingCaret(draw);
}

/** Saves a place, and its profile with it. @param {Place} place */
function keep(place) {
  remember();
  if (place.profile) backend.saveProfile(faceIn(preferences.setup, place)).catch(ignoreRefusal);
}

/**
 * @param {Place} place
 * @param {() => void} draw Draws every card, since a child may change cars.
 */
function placeCard(place, draw) {
  const { car, who } = place;
  const colour = say(`car.${car}`);
  const [off, here] = [who === "off", who === "person"];
  const label = say("home.driver-is", { car: colour, driver: say(`driver.${who}`) });
  const choose = () => chooseDriver(place, draw);
  const picture = h(
    "button.driver",
    { type: "button", "aria-label": label, onclick: choose },
    carArt(car, off || who === "guest" ? null : driverIn(preferences.setup, place)),
    (off || who === "guest") && h("span.badge", {}, art(off ? "plus" : pictureOf(who))),
  );
  const level = isPerson(place) && levelButton(place, draw);
  const details = !off && h(".place-details", {}, nameField(place, colour, choose), level);
  return h(
    `li.place.car-${car}.${off ? "off" : ""}`,
    {},
    picture,
    place === starterOf(preferences.setup) && firstBadge(),
    here && albumButton(place),
    details,
  );
}

/** @param {Place} place */
function albumButton(place) {
  const owner = async () => {
    const profiles = place.profile ? await backend.profiles() : [];
    const stickers = profiles.find(({ id }) => id === place.profile)?.stickers ?? [];
    const driver = driverIn(preferences.setup, place);
    return { name: nameOf(place), car: place.car, driver, stickers };
  };
  const label = say("album.of", { player: nameOf(place) });
  return button("album", label, () => openAlbum(owner()), { kind: "round.to-album" });
}

/**
 * @param {Place} place
 * @param {() => void} draw
 */
function levelButton(place, draw) {
  const choose = async () => {
    const player = nameOf(place);
    const chooser = levelChooser(player, place.level, (level) => {
      place.level = level;
      keep(place);
    });
    await openDialog(say("level.of", { player }), [chooser]).closed;
    draw();
  };
  const slots = { car: say(`car.${place.car}`), level: say(`level.${place.level}`) };
  return button(LEVEL_PICTURES[place.level], say("level.is", slots), choose, { kind: "round" });
}

/**
 * Typing another child's name over a profile's would hand her the album, so a tap on it asks who drives.
 * @param {Place} place
 * @param {string} colour
 * @param {() => unknown} choose
 */
function nameField(place, colour, choose) {
  const settled = Boolean(place.profile && place.name.trim());
  return h("input", {
    type: "text",
    id: `name-${place.car}`,
    value: place.name,
    placeholder: colour,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    spellcheck: "false",
    readonly: settled,
    "aria-label": say("home.name-of", { car: colour }),
    onclick: settled && choose,
    oninput: (event) => {
      place.name = event.target.value;
      remember();
    },
    onchange: () => keep(place),
    onkeydown: (event) => event.key === "Enter" && event.target.blur(),
  });
}

/**
 * A person here, another device, a robot or nobody.
 * @param {Place} place
 * @param {string} title
 * @param {() => void} onChosen
 */
function whoChooser(place, title, onChosen) {
  const possible = (/** @type {string} */ who) => mayDrive(preferences.setup, place, who);
  const offered = whoMayDrive().filter((who) => who !== "guest" || !backend.device);
  const choose = (/** @type {string} */ who) => {
    if (who !== "person") vacate(place);
    place.who = who;
    onChosen();
  };
  // Any choice closes the dialog, so the two rows never both show one.
  const row = (/** @type {string} */ label, /** @type {readonly string[]} */ values) => {
    const options = values.map((value) => ({
      value,
      picture: pictureOf(value),
      label: say(`driver.${value}`),
    }));
    const choices = oneOf(label, options, place.who, choose);
    for (const [n, who] of values.entries()) enable(choices.children[n], possible(who));
    return choices;
  };
  const others = offered.filter((who) => !box.bots.includes(who));
  return [
    h(".who", {}, row(title, others), row(say("home.robots"), box.bots)),
    !offered.every(possible) && h("p.hint", {}, say("home.at-least")),
  ];
}

/**
 * @param {Place} place
 * @param {() => void} draw
 */
async function chooseDriver(place, draw) {
  const { setup } = preferences;
  honk(place.car);
  const profiles = await backend.profiles().catch(complain);
  // A slow answer may come after a second tap, or after Play.
  if (!profiles || location.hash || document.querySelector("dialog[open]")) return;
  const done = () => {
    // Only a change is sent, since on the site that has to wait for the engine.
    const stored = profiles.find(({ id }) => id === place.profile);
    if (stored?.driver === place.driver) remember();
    else keep(place);
    draw();
    dialog.close();
  };
  const nobody = { id: "", driver: "", name: "", level: place.level };
  const current = place.who === "person" ? faceIn(setup, place) : nobody;
  const faces = facePicker(profiles, current, (face) => {
    seatFace(setup, place, face);
    done();
  });
  const title = say("home.who-drives", { player: nameOf({ car: place.car }) });
  const content = [faces, ...whoChooser(place, title, done)];
  const dialog = openDialog(title, content, `who-drives.car-${place.car}`);
  speak(say("faces.who"));
}
