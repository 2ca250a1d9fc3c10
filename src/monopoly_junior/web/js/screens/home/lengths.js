// The kinds of game: by the box, short, and where the ruleset allows it, with two dice.
import { chooseKind, kindOf, switchesOf } from "../../model/setup.js";
import { say } from "../../model/words.js";
import { oneOf } from "../../ui/controls.js";

/** @typedef {import("../../model/setup.js").Kind} Kind */

/**
 * @param {Setup} setup
 * @param {() => unknown} onChange
 */
export function lengths(setup, onChange) {
  /** @type {{value: Kind, picture: string, label: string}[]} */
  const options = [
    { value: "box", picture: "box", label: say("home.by-the-box") },
    { value: "short", picture: "sunset", label: say("home.short") },
  ];
  if (switchesOf(setup).includes("two_dice")) {
    options.push({ value: "two-dice", picture: "dice", label: say("home.two-dice") });
  }
  const choose = (/** @type {Kind} */ kind) => {
    chooseKind(setup, kind);
    onChange();
  };
  return oneOf(say("home.length"), options, kindOf(setup), choose);
}
