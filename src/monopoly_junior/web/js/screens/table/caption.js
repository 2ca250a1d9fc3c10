// The one sentence on the table, its voice, and the live region.
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { focusMain } from "../../ui/taps.js";

const LINES_KEPT = 20;

export class Caption {
  /** What is heard again, which may be more than is written. */
  #again = "";

  /** @param {Pace} pace */
  constructor(pace) {
    this.pace = pace;
    this.text = h("span.sentence");
    const onclick = () => {
      speak(this.#again);
      focusMain();
    };
    this.element = h(
      "button.caption",
      { type: "button", onclick },
      art("hear-again"),
      h("span.unseen", {}, say("table.hear-again")),
      this.text,
    );
    this.liveRegion = h(".unseen", { role: "log", "aria-live": "polite" });
  }

  /** For screen readers alone. @param {string} line */
  announce(line) {
    this.liveRegion.append(h("p", {}, line));
    if (this.liveRegion.children.length > LINES_KEPT) this.liveRegion.firstChild?.remove();
  }

  /** Shows and speaks a line, and settles when it has been said. @param {string} line */
  show(line, spoken = line) {
    this.text.textContent = line;
    this.#again = line;
    this.element.classList.toggle("long", line.length > 56);
    this.announce(line);
    return speak(spoken);
  }

  /**
   * Shows a line, and goes on aloud with what the pictures show.
   * @param {string} line
   * @param {string} more
   */
  explain(line, more) {
    return this.#showPartOf(line, `${line} ${more}`);
  }

  /** @type {(line: string, whole: string) => Promise<unknown>} */
  #showPartOf(line, whole) {
    const said = this.show(line, whole);
    this.#again = whole;
    return said;
  }

  /**
   * Also leaves time to take the line in, for a screen with no voice.
   * @param {string} line
   * @param {number} [ms]
   * @param {string} [whole] What is said, if that is more than the line.
   */
  async tell(line, ms = 1100, whole = line) {
    const { pace } = this;
    const said = this.#showPartOf(line, whole);
    await pace.wait(ms);
    await pace.until((resolve) => said.then(resolve));
  }
}
