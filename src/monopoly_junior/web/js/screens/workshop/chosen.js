// The home-made park that Play will start. It may have been changed or deleted since it was chosen.
import { backend } from "../../backend/backend.js";
import { boxedEdition, OWN_PARK, rulesetOf, shelfId, withPark } from "../../model/setup.js";
import { landmarks } from "../../model/shelf.js";
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art, spaceArt } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { fitted } from "../../ui/fitted.js";
import { remember } from "../../ui/remember.js";
import { go, redraw } from "../../ui/route.js";

const ON_THE_SIGN = 3;

/** @param {Setup} setup */
export function backToTheBox(setup) {
  setup.edition = boxedEdition(rulesetOf(setup));
  remember();
}

/**
 * A sign to stand in the title's place, and a picture for the Play button.
 * @param {Setup} setup
 */
export async function parkSign(setup) {
  const { edition } = setup;
  const park = edition === OWN_PARK ? setup.park : await backend.parkDraft(shelfId(setup));
  if (!park) {
    if (setup.edition === edition) backToTheBox(setup);
    return null;
  }
  const { name, ruleset = "park" } = park;
  if (setup.edition === edition) setup.shelfRuleset = ruleset;
  const [first, ...others] = landmarks(park.spaces ?? [], ON_THE_SIGN, park.ruleset);
  const words = h("span.park-name", {}, fitted(name));
  const props = { type: "button", title: say("shelf.choose"), onclick: () => go("workshop") };
  return {
    sign: h("h1.park-sign", {}, h("button", props, others.map(spaceArt), words)),
    picture: h("span.play-park", {}, art("play"), first && spaceArt(first)),
  };
}

/**
 * The set-up with its park as that now is, or null once it has been said why it cannot be played.
 * @param {Setup} setup
 */
export async function playable(setup) {
  const id = shelfId(setup);
  if (!id) return setup;
  if (!(await backend.parkDraft(id))) {
    backToTheBox(setup);
    const content = [art("help"), h("p", { role: "alert" }, say("shelf.gone"))];
    await openDialog(say("ui.oops"), content, "narrow.notice").closed;
    redraw();
    return null;
  }
  const { edition, problems } = await backend.park(id);
  if (!problems.length) return withPark(setup, edition);
  await offerToMend(id);
  return null;
}

/** @param {string} id */
export function offerToMend(id) {
  const mend = () => go(`workshop=${id}`);
  const another = () => (location.hash === "#workshop" ? dialog.close() : go("workshop"));
  const ways = [
    button("box", say("shelf.another"), another, { kind: "stacked" }),
    button("workshop", say("shelf.mend"), mend, { kind: "stacked.go", "data-main": true }),
  ];
  const dialog = openDialog(say("shelf.not-ready"), [h(".row.options", {}, ways)], "narrow");
  speak(say("shelf.not-ready"));
  return dialog.closed;
}
