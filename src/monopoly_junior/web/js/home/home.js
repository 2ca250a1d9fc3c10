// The first screen.
import { call } from "../core/api.js";
import { art, parkArt } from "../core/art.js";
import { button, enable, oneOf } from "../core/controls.js";
import { complain } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { preferences, remember } from "../core/preferences.js";
import { go, mount } from "../core/route.js";
import { focusMain } from "../core/taps.js";
import { say } from "../core/words.js";
import { openGrownUps } from "./grown-ups.js";
import { lineUp } from "./line-up.js";
import { newGame } from "./new-game.js";

/** @param {AbortSignal} signal */
export async function showHome(signal) {
  /** @type {Listed[]} */
  const games = await call("GET", "/api/private/games", undefined, { signal });
  const unfinished = games.find((game) => !game.over);
  const corner = [
    button("invite", say("join.title"), () => go("join"), { kind: "round" }),
    button("grown-ups", say("grown-ups.title"), openGrownUps, { kind: "round" }),
  ];
  const title = h("h1", {}, h("span", {}, "Monopoly "), h("span", {}, "Junior"));
  const starts = h(
    ".starts",
    {},
    unfinished && continueButton(unfinished),
    playButton(!unfinished),
  );
  const parts = [title, starts, lineUp(), lengths(), h(".corner", {}, corner)];
  mount(h(".home", {}, parkArt(), h(".home-parts", {}, parts)));
  focusMain();
}

/** @param {Listed} game */
function continueButton(game) {
  const cars = h("span.convoy", {}, ...game.players.map(({ car }) => art(`car-${car}`)));
  const props = { kind: "big.go", "data-main": true };
  return button(cars, say("home.continue"), () => go(`game=${game.id}`), props);
}

/** @param {boolean} first */
function playButton(first) {
  const start = async () => {
    enable(control, false);
    try {
      go(`game=${(await call("POST", "/api/games", newGame())).id}`);
    } catch (error) {
      enable(control, true);
      complain(error);
    }
  };
  const props = { kind: first ? "big.go" : "big", "data-main": first };
  const control = button("play", say(first ? "home.play" : "home.new-game"), start, props);
  return control;
}

function lengths() {
  const { setup } = preferences;
  const options = [
    { value: false, picture: "box", label: say("home.by-the-box") },
    { value: true, picture: "sunset", label: say("home.short") },
  ];
  const choose = (/** @type {boolean} */ short) => {
    setup.short = short;
    remember();
  };
  return h(".lengths", {}, oneOf(say("home.length"), options, setup.short, choose));
}
