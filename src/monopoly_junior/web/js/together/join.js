// A guest's way in: the code, the choice of a car, and the wait for the host.
import { call } from "../core/api.js";
import { art, parkArt } from "../core/art.js";
import { button } from "../core/controls.js";
import { complain } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { Pace } from "../core/pace.js";
import { go, mount } from "../core/route.js";
import { focusMain } from "../core/taps.js";
import { say } from "../core/words.js";
import { speak } from "../sound/speech.js";
import { badge } from "./knocks.js";

/** @typedef {{seat: number, car: string, open: boolean}} Vacancy */
/** @typedef {{game: string | null, knocking: number | null, seats: Vacancy[]}} Doorstep */

const ASK_EVERY_MS = 1000;

/**
 * @param {string} title
 * @param {...Child} content
 */
function show(title, ...content) {
  const home = button("home", say("menu.home"), () => go(""), { kind: "round" });
  mount(h(".home", {}, parkArt(), h(".doorstep", {}, h("h1", {}, title), content, home)));
  focusMain();
  speak(title);
}

function askForCode() {
  const input = /** @type {HTMLInputElement} */ (
    h("input.code", {
      "aria-label": say("join.code"),
      "data-main": true,
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: "false",
      maxlength: 24,
      onkeydown: (event) => event.key === "Enter" && submit(),
    })
  );
  // Checked here first, so that a slip can be mended without typing it all again.
  const submit = () =>
    call("POST", "/api/private/doorstep", { code: input.value }).then(
      () => go(`join=${input.value.normalize("NFKC").replace(/[^a-z0-9]/gi, "")}`),
      complain,
    );
  show(say("join.code"), input, button("check", say("join.title"), submit, { kind: "big.go" }));
}

/**
 * Free cars come first. A taken one is for a player who comes back in another browser.
 * @param {Doorstep} doorstep
 * @param {string} title
 * @param {Pace} pace
 */
async function pickSeat({ seats }, title, pace) {
  const sorted = [...seats].sort((a, b) => Number(b.open) - Number(a.open));
  const cars = sorted.map(({ car, open }) => {
    const label = say(open ? "join.free-car" : "join.taken-car", { car: say(`car.${car}`) });
    return button(`car-${car}`, label, null, { kind: open ? "stacked.go" : "stacked.taken" });
  });
  const choices = [...cars, button("watch", say("join.watch"), null, { kind: "stacked" })];
  choices[0].dataset.main = "";
  show(title, h(".row.options", {}, choices));
  return sorted[await pace.tapped(choices)]?.seat ?? null;
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function showJoin(code, signal) {
  if (!code) return askForCode();
  const pace = new Pace(signal);
  /** @type {(route: string, more?: object) => Promise<Doorstep>} */
  const ask = (route, more) => call("POST", `/api/private/${route}`, { code, ...more }, pace);
  let doorstep = await ask("doorstep");
  for (let title = say("join.pick"); !doorstep.game; title = say("join.turned-away")) {
    if (!doorstep.knocking) {
      doorstep = await ask("knock", { seat: await pickSeat(doorstep, title, pace) });
    }
    if (doorstep.knocking) show(say("join.waiting"), badge(doorstep.knocking), art("waiting"));
    while (doorstep.knocking && !doorstep.game) {
      await pace.until((resolve) => setTimeout(resolve, ASK_EVERY_MS));
      doorstep = await ask("doorstep");
    }
  }
  go(`game=${doorstep.game}`, { replace: true });
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function restoreHost(code, signal) {
  go(`game=${await call("POST", "/api/private/restore", { code }, { signal })}`, { replace: true });
}
