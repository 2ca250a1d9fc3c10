import { Refusal } from "../model/refusal.js";
import { say } from "../model/words.js";
import { button } from "./controls.js";
import { complain } from "./dialog.js";
import { h } from "./dom.js";

/**
 * A button that asks for a file, and says what is wrong if `open` refuses it.
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} open
 * @param {{kind?: string}} [props]
 */
export function fileButton(label, open, props) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const [file] = target.files ?? [];
    if (!file) return;
    try {
      await open(file);
    } catch (error) {
      const unreadable = error instanceof DOMException;
      const message = `${file.name}: ${say("problem.not_a_text_file")}`;
      complain(unreadable ? new Refusal({ code: "unreadable", message }) : error);
    } finally {
      // Or the same file, once mended, could not be chosen again.
      target.value = "";
    }
  }

  // It has no `accept`, because an iPad greys out every type of file that it does not know.
  const picker = h("input", { type: "file", hidden: true, onchange });
  return [button("upload", label, () => picker.click(), props), picker];
}
