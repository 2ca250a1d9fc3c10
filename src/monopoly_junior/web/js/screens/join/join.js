// A guest's way in: the code, the choice of a car, and the wait for the host.

import { backend } from "../../backend/backend.js";
import { Pace } from "../../model/pace.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { guestBadge } from "../../ui/guest-badge.js";
import { tapped } from "../../ui/motion.js";
import { go, goToGame } from "../../ui/route.js";
import { useRuleset } from "../../ui/ruleset.js";
import { showSign } from "../../ui/sign.js";
import { noVoiceNote } from "../../ui/voice-settings.js";
import { justLetIn } from "../faces/guest.js";

const ASK_EVERY_MS = 1000;

/**
 * @param {string} title
 * @param {...Child} content
 */
function show(title, ...content) {
  const home = button("home", say("menu.home"), () => go(""), { kind: "round" });
  showSign(title, [...content, home]);
}

/** A tablet with no camera is given its class's code here too. @param {string} code */
async function pageFor(code) {
  try {
    await backend.door(code).look();
    return "join";
  } catch (error) {
    if (await backend.classes?.tablet(code).look().catch(ignoreRefusal)) return "tablet";
    throw error;
  }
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
  const submit = () => {
    const code = input.value.normalize("NFKC").replace(/[^a-z0-9]/gi, "");
    return pageFor(input.value).then((page) => go(`${page}=${code}`), complain);
  };
  show(say("join.code"), input, button("check", say("join.title"), submit, { kind: "big.go" }));
}

/**
 * Free cars come first. A taken one is for a player who comes back in another browser.
 * @param {Doorstep} doorstep
 * @param {Pace} pace
 */
async function pickCar({ seats, refused }, pace) {
  const sorted = [...seats].sort((a, b) => Number(b.open) - Number(a.open));
  const cars = sorted.map(({ car, open }) => {
    const label = say(open ? "join.free-car" : "join.taken-car", { car: say(`car.${car}`) });
    return button(`car-${car}`, label, null, { kind: open ? "stacked.go" : "stacked.taken" });
  });
  const choices = [...cars, button("watch", say("join.watch"), null, { kind: "stacked" })];
  choices[0].dataset.main = "";
  show(say(refused ? "join.turned-away" : "join.pick"), h(".row.options", {}, choices));
  return sorted[await tapped(pace, choices)]?.car ?? null;
}

/**
 * Asks again and again, until the doorstep is as wanted.
 * @param {import("../../backend/interface.js").Door} door
 * @param {(doorstep: Doorstep) => unknown} wanted
 * @param {Pace} pace
 */
async function lookUntil(door, wanted, pace) {
  for (;;) {
    await pace.until((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    const doorstep = await door.look();
    if (wanted(doorstep)) return doorstep;
  }
}

/**
 * Knocks for the car that is picked, unless the cars on offer change first.
 * @param {import("../../backend/interface.js").Door} door
 * @param {Doorstep} shown
 * @param {Pace} pace
 */
async function offerCars(door, shown, pace) {
  let now = shown;
  const picked = await pace.unless(
    async (pace) => {
      now = await lookUntil(door, (each) => JSON.stringify(each) !== JSON.stringify(shown), pace);
    },
    async (pace) => ({ car: await pickCar(shown, pace) }),
  );
  return picked ? door.knock(picked.car) : now;
}

/**
 * Waits until the host answers the knock, or the guest takes it back.
 * @param {import("../../backend/interface.js").Door} door
 * @param {number} knock
 * @param {string} wish A picture of what was asked for.
 * @param {Pace} pace
 */
async function waitForHost(door, knock, wish, pace) {
  const withdraw = button("back", say("join.withdraw"), null);
  // The picture takes the focus, so that a second Enter does not take the knock back.
  const badge = Object.assign(guestBadge(knock), { tabIndex: -1 });
  badge.dataset.main = "";
  const wished = h(".row.wished", {}, art(wish), art("waiting"), withdraw);
  // A guest may never see the first screen, where this is said.
  show(say("join.waiting"), badge, wished, noVoiceNote(pace.signal));
  const answered = await pace.unless(
    (pace) => tapped(pace, [withdraw]),
    (pace) => lookUntil(door, ({ game, knocking }) => game || !knocking, pace),
  );
  return answered ?? door.withdraw();
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function showJoin(code, signal) {
  if (!code) return askForCode();
  const pace = new Pace(signal);
  const door = backend.door(code, signal);
  let doorstep = await door.look();
  const outside = !doorstep.game;
  while (!doorstep.game) {
    const { knocking, seats, wish, ruleset } = doorstep;
    await useRuleset(ruleset, signal);
    const car = seats.find(({ seat }) => seat === wish)?.car;
    doorstep = knocking
      ? await waitForHost(door, knocking, car ? `car-${car}` : "watch", pace)
      : await offerCars(door, doorstep, pace);
  }
  if (outside) justLetIn(doorstep.game);
  goToGame(doorstep.game, { replace: true });
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function restoreHost(code, signal) {
  const game = await backend.restoreHost(code, signal);
  if (game) goToGame(game, { replace: true });
  else go("", { replace: true });
}
