import { button } from "../../ui/controls.js";

/**
 * A button that may open a dialog. The keyboard comes back to it afterwards.
 * @type {typeof button}
 */
export function tool(picture, label, onTap, props = {}) {
  const use = async () => {
    await onTap?.();
    if (!document.querySelector("dialog[open]")) control.focus({ preventScroll: true });
  };
  const control = button(picture, label, use, { kind: "stacked", ...props });
  return control;
}
