// The one sentence on the table, its voice, and the live region.
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { focusMain } from "../../ui/taps.js";

const LINES_KEPT = 20;

export class Caption {
  /** What is heard again after the sentence, and is not written. */
  #more = "";

  /** @param {Pace} pace */
  constructor(pace) {
    this.pace = pace;
    this.text = h("span.sentence");
    const onclick = () => {
      speak(`${this.text.textContent} ${this.#more}`.trim());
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
    this.#more = "";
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
    this.show(line, `${line} ${more}`);
    this.#more = more;
  }

  /**
   * Also leaves time to take the line in, for a screen with no voice.
   * @param {string} line
   */
  async tell(line, ms = 1100) {
    const { pace } = this;
    const said = this.show(line);
    await pace.wait(ms);
    await pace.until((resolve) => said.then(resolve));
  }
}
