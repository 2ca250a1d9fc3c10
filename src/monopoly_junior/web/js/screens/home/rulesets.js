// Park or town, by picture, and who is youngest where that decides who starts.
import { box } from "../../model/box.js";
import { driverIn } from "../../model/profiles.js";
import { chooseRuleset, playing, rulesetOf, starterOf } from "../../model/setup.js";
import { nameOf, ruleset, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { button, oneOf } from "../../ui/controls.js";
import { complain, dialogsClosed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { carArt, driverArt } from "../../ui/driver.js";
import { fitted } from "../../ui/fitted.js";
import { remember } from "../../ui/remember.js";
import { redraw } from "../../ui/route.js";
import { loadRuleset, RULESET_PICTURES } from "../../ui/ruleset.js";

export const rulesetOptions = () =>
  Object.keys(box.rulesets).map((value) => ({
    value,
    picture: RULESET_PICTURES[value],
    label: say(`ruleset.${value}`),
  }));

/** @param {Setup} setup */
export function rulesetPicker(setup) {
  const options = rulesetOptions();
  const show = (/** @type {string} */ name) => {
    if (location.hash || name !== rulesetOf(setup)) return;
    redraw();
    const named = say(`ruleset.${name}`);
    speak(starterOf(setup) ? `${named}. ${say("home.youngest")}` : named);
  };
  const choose = (/** @type {string} */ name) => {
    if (name === ruleset && name === rulesetOf(setup)) return;
    // At once, so that Play starts what she tapped even while its pictures are on their way.
    chooseRuleset(setup, name);
    remember();
    loadRuleset(name)
      .then(dialogsClosed)
      .then(() => show(name), complain);
  };
  const picker = oneOf(say("home.where"), options, rulesetOf(setup), choose);
  // A phone may have no room for the words.
  for (const [n, { label }] of options.entries())
    picker.children[n].setAttribute("aria-label", label);
  return h(".rulesets", {}, picker);
}

/** @type {Record<string, () => Promise<Record<string, import("../../sound/instruments.js").Recipe>>>} */
const OWN_HORNS = { town: async () => (await import("../town/sounds.js")).HORNS };

/** A cat meows here as it does on the board. @type {(car: string, of?: string) => Promise<void>} */
export async function honk(car, of = ruleset) {
  const own = OWN_HORNS[of] && (await OWN_HORNS[of]().catch(() => null));
  playEffect(own?.[car] ?? `horn-${car}`);
}

export const firstBadge = () => h("span.goes-first", {}, art("die"));

/**
 * It shows who would start now, so nobody has to answer before playing.
 * @param {Setup} setup
 * @param {() => unknown} onChange
 */
export function youngestButton(setup, onChange) {
  const starter = starterOf(setup);
  if (!starter) return null;
  const face = starter.who === "guest" ? art("device") : driverArt(driverIn(setup, starter));
  face.classList.add(`car-${starter.car}`);
  const label = say("home.youngest");
  const starts = say("home.starts", { player: nameOf(starter) });
  const ask = () => askWhoIsYoungest(setup, starter.car).then(onChange);
  const props = { kind: "stacked.youngest", "aria-label": `${label} ${starts}` };
  const control = button(face, label, ask, props);
  control.append(firstBadge());
  return control;
}

/**
 * @param {Setup} setup
 * @param {string} chosen A car.
 */
async function askWhoIsYoungest(setup, chosen) {
  const choices = playing(setup).map((place) => {
    const choose = () => {
      setup.youngest = place.car;
      remember();
      dialog.close();
      speak(say("home.starts", { player: nameOf(place) }));
    };
    const token = carArt(place.car, place.who === "guest" ? null : driverIn(setup, place));
    const isChosen = place.car === chosen;
    const props = { kind: "stacked", "aria-pressed": `${isChosen}`, "data-main": isChosen };
    const control = button(token, "", choose, props);
    control.lastElementChild?.append(fitted(nameOf(place)));
    return control;
  });
  const content = [h(".row.options", {}, choices), h("p.hint", {}, say("home.youngest-starts"))];
  const dialog = openDialog(say("home.youngest"), content, "who-starts");
  speak(`${say("home.youngest")} ${say("home.youngest-starts")}`);
  await dialog.closed;
}
