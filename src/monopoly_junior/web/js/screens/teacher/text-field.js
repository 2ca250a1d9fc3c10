import { LONGEST_NAME } from "../../model/setup.js";
import { h } from "../../ui/dom.js";

/** @typedef {import("../../ui/dom.js").Props} Props */

/** A line for a name, which no browser should remember or correct. @param {Props} props */
export const textInput = (props) =>
  /** @type {HTMLInputElement} */ (
    h("input.grow", {
      type: "text",
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
      onkeydown: (event) => event.key === "Enter" && event.target.blur(),
      ...props,
    })
  );

/**
 * @param {string} label
 * @param {Props} props
 */
export function textField(label, props) {
  const input = textInput(props);
  return { input, field: h("label.text-field", {}, h("span", {}, label), input) };
}
