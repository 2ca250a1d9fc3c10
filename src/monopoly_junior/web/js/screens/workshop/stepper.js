// A sum of money between a minus and a plus. It can be typed too, or moved with the arrow keys.
import { money, say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { button, enable } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { textInput } from "../teacher/text-field.js";

/** @type {Record<string, number>} */
const KEYS = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/**
 * @param {string} label
 * @param {number} most The least is 1.
 * @param {(amount: number) => unknown} onChange It should lead to a call of `show`.
 * @param {string[]} [steps] The names of the minus and the plus, if it is not a price.
 */
export function stepper(label, most, onChange, steps = [say("editor.less"), say("editor.more")]) {
  let amount = 1;
  /** @param {number} wanted */
  const choose = (wanted) => onChange(Math.max(1, Math.min(most, wanted)));
  /** @param {number} by */
  const step = (by) => {
    choose(amount + by);
    speak(money(amount));
  };
  const coin = textInput({
    class: "coin",
    role: "spinbutton",
    inputmode: "numeric",
    maxlength: `${most}`.length,
    "aria-label": label,
    "aria-valuemin": 1,
    "aria-valuemax": most,
    onfocus: () => coin.select(),
    oninput: () => {
      coin.value = coin.value.normalize("NFKC").replace(/\D/g, "");
      if (Number(coin.value)) choose(Number(coin.value));
    },
    onblur: () => show(amount),
  });
  coin.addEventListener("keydown", (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    step(KEYS[event.key]);
  });
  const less = button("minus", steps[0], () => step(-1), { kind: "round" });
  const more = button("plus", steps[1], () => step(1), { kind: "round" });

  /** @param {number} value */
  function show(value) {
    amount = value;
    if (coin.value !== `${value}`) coin.value = `${value}`;
    coin.setAttribute("aria-valuenow", `${value}`);
    coin.setAttribute("aria-valuetext", money(value));
    enable(less, value > 1);
    enable(more, value < most);
  }

  return {
    element: h(".price-stepper", { role: "group", "aria-label": label }, less, coin, more),
    show,
  };
}
