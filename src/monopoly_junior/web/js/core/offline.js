import { reach } from "./api.js";
import { art } from "./art.js";
import { fill, h } from "./dom.js";
import { language, say } from "./words.js";

/** Says so, with a picture, for as long as the server is out of reach. */
export function watchReach() {
  const notice = h(".offline", { role: "status" });
  reach.addEventListener("change", () => {
    // An open dialog lies above everything outside it.
    ([...document.querySelectorAll("dialog")].pop() ?? document.body).append(notice);
    if (reach.lost && language) fill(notice, art("offline"), h("p", {}, say("ui.offline")));
    else notice.remove();
  });
}
