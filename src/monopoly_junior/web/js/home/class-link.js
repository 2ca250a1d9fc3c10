// A link that gives every tablet in a class the same set-up. It is all in the link, so nothing is stored.
import { call, Refusal } from "../core/api.js";
import { art } from "../core/art.js";
import { complain, openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { numberField } from "../core/fields.js";
import { CARS, preferences, remember, SWITCHES } from "../core/preferences.js";
import { go } from "../core/route.js";
import { language, languages, say } from "../core/words.js";
import { LEVELS } from "../counting/levels.js";
import { linkCard } from "../together/link.js";
import { BUILT_IN } from "./edition.js";
import { DRIVERS } from "./line-up.js";

const FORMAT = 1;
const MOST_MINUTES = 600;

/** Lists, not keys, keep the QR code coarse enough to scan from a whiteboard. */
function pack() {
  const { setup, effects, speech } = preferences;
  const { short, rounds, ownDie, banker, minutes } = setup;
  const places = setup.places.map(({ who, name, level, cash }) => [who, name, level, cash]);
  const flags = [effects, speech, short, ownDie, ...SWITCHES.map((rule) => setup.rules[rule])];
  const edition = setup.edition === "park" ? "classic" : setup.edition;
  const bits = flags.map((flag) => (flag ? 1 : 0)).join("");
  const text = JSON.stringify([FORMAT, language, bits, edition, rounds, minutes, banker, places]);
  const bytes = String.fromCharCode(...new TextEncoder().encode(text));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {<T>(value: T, allowed: unknown[]) => T} */
const among = (value, allowed) => {
  if (!allowed.includes(value)) throw new RangeError();
  return value;
};

/** @type {(value: number, least: number, most: number) => number} */
const between = (value, least, most) => {
  if (!Number.isInteger(value) || value < least || value > most) throw new RangeError();
  return value;
};

/** Throws on anything that `pack` could not have made. @param {string} packed */
function unpack(packed) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const [format, tongue, bits, edition, rounds, minutes, banker, listed] = JSON.parse(text);
  among(format, [FORMAT]);
  const [effects, speech, short, ownDie, ...rules] = [...bits].map((bit) => bit === "1");
  const places = CARS.map((car, index) => {
    const [who, name, level, cash] = listed[index];
    return {
      car,
      who: among(who, Object.keys(DRIVERS)),
      name: String(name).slice(0, 24),
      level: among(level, Object.keys(LEVELS)),
      cash: between(cash, 1, 999),
    };
  });
  const setup = {
    ...preferences.setup,
    places,
    short,
    ownDie,
    edition: among(edition, BUILT_IN),
    rounds: between(rounds, 1, 999),
    minutes: between(minutes, 0, MOST_MINUTES),
    banker: among(banker, ["", ...CARS]),
    rules: Object.fromEntries(SWITCHES.map((rule, index) => [rule, Boolean(rules[index])])),
  };
  return { effects, speech, setup, language: among(tongue, Object.keys(languages)) };
}

/** @param {string} packed */
export async function followClassLink(packed) {
  try {
    Object.assign(preferences, unpack(packed));
  } catch {
    throw new Refusal({ code: "broken_link", message: say("class.broken") });
  }
  await remember();
  go("", { replace: true });
}

export function openClassLink() {
  const { setup } = preferences;
  const card = h("div");
  const draw = () =>
    call("POST", "/api/private/link", { fragment: `class=${pack()}` }).then(
      (link) => fill(card, linkCard(link)),
      complain,
    );
  const setMinutes = (/** @type {number} */ minutes) => {
    setup.minutes = minutes;
    remember();
    draw();
  };
  const label = [art("clock"), say("class.minutes")];
  const content = [
    h("p.hint", {}, say("class.about")),
    setup.edition === "park" && h("p.hint", {}, say("class.no-park")),
    numberField(label, setup.minutes, [0, MOST_MINUTES], setMinutes),
    card,
  ];
  openDialog(say("class.title"), content, "broad.class-link");
  draw();
}
