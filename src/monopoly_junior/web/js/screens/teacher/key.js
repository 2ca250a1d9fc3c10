// The page with a class's key, to print. The server keeps only a hash, so it is shown just once.
import { language, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/**
 * @param {string} name
 * @param {string} key
 */
export function showKey(name, key) {
  // Such an address means nothing on another device.
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const address = location.origin;
  const steps = [
    local ? say("teach.key-step-open-here") : say("teach.key-step-open", { address }),
    say("teach.key-step-tap", { page: say("class.title"), button: say("teach.restore") }),
    say("teach.key-step-type"),
  ];
  const date = new Date().toLocaleDateString(language, { dateStyle: "long" });
  const sheet = h(
    ".key-sheet",
    {},
    art("key"),
    h("h3", {}, name),
    h("small", {}, `Monopoly Junior · ${date}`),
    h("code.class-key", { translate: "no" }, key),
    h("p", {}, say("teach.key-brings")),
    h(
      "ol",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    h("p", {}, say("teach.key-secret")),
  );
  const answers = [
    button("print", say("teach.print"), () => print(), { kind: "stacked.go", "data-main": true }),
    button("check", say("teach.key-kept"), () => dialog.close(), { kind: "stacked" }),
  ];
  const once = h("p", {}, say("teach.key-once"));
  const content = [once, sheet, h(".row", {}, answers)];
  const dialog = openDialog(say("teach.key"), content, "key-page");
  return dialog.closed;
}
