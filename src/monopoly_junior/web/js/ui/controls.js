import { playEffect } from "../sound/effects.js";
import { art } from "./art.js";
import { h } from "./dom.js";

/** @typedef {import("./dom.js").Props} Props */

/**
 * Every button has a picture, for those who cannot read its label.
 * @param {string | Element} picture
 * @param {string} label
 * @param {(() => unknown) | null} onTap
 * @param {Props & {kind?: string}} [props] `kind` lists classes; "round" hides the label.
 */
export function button(picture, label, onTap, { kind = "", ...props } = {}) {
  const round = kind.split(".").includes("round");
  // While a slow answer to one tap is on its way, a second must not ask again.
  let busy = false;
  const onclick = async () => {
    if (busy) return;
    playEffect("tap");
    busy = true;
    try {
      await onTap?.();
    } finally {
      busy = false;
    }
  };
  return h(
    `button.button.${kind}`,
    { type: "button", onclick, "aria-label": round && label, title: round && label, ...props },
    typeof picture === "string" ? art(picture) : picture,
    !round && h("span", {}, label),
  );
}

/**
 * A row of picture buttons, of which one is pressed.
 * @template T
 * @param {string} label
 * @param {{value: T, picture: string | Element, label: string}[]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onChoose
 */
export function oneOf(label, options, chosen, onChoose) {
  const buttons = options.map((option, index) => {
    const choose = () => {
      for (const [n, each] of buttons.entries())
        each.setAttribute("aria-pressed", `${n === index}`);
      onChoose(option.value);
    };
    const props = { kind: "stacked", "aria-pressed": `${option.value === chosen}` };
    return button(option.picture, option.label, choose, props);
  });
  return h(".row.options", { role: "group", "aria-label": label }, buttons);
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(picture, label, on, onChange) {
  const flip = () => {
    on = !on;
    control.setAttribute("aria-pressed", `${on}`);
    onChange(on);
  };
  const control = button(picture, label, flip, { kind: "stacked.toggle", "aria-pressed": `${on}` });
  return control;
}

/**
 * @param {Element} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", `${!enabled}`);
}
