// The middle of the board, and the sheet that opens over it.
import { inClass } from "../../model/at-school.js";
import { say } from "../../model/words.js";
import { art, backdropArt } from "../../ui/art.js";
import { classClock } from "../../ui/class-clock.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { focusMain } from "../../ui/taps.js";

export class Lawn {
  /**
   * @param {{caption: HTMLElement, die: HTMLElement, panels: HTMLElement[]}} standing What stands on it.
   * @param {() => unknown} onMenu
   */
  constructor({ caption, die, panels }, onMenu) {
    this.caption = caption;
    this.onMenu = onMenu;
    this.backdrop = backdropArt();
    this.deck = h(".deck", { role: "img", "aria-label": say("table.deck") }, art("deck"));
    this.bank = h(".bank", { role: "img", "aria-label": say("table.bank") }, art("bank"));
    this.rounds = h(".rounds", {}, inClass() && classClock);
    this.captionPlace = h(".caption-place", {}, caption);
    /** @type {HTMLElement | null} */
    this.sheet = null;
    /** @type {HTMLElement | null} */
    this.banner = null;
    this.element = h(
      `.lawn.seats-${panels.length}`,
      {},
      this.backdrop,
      h(".stage", {}, die),
      this.captionPlace,
      panels,
      this.menuButton(),
      this.deck,
      this.bank,
      this.rounds,
    );
  }

  menuButton() {
    return button("menu", say("menu.title"), this.onMenu, { kind: "round.menu" });
  }

  /** Puts the place for notices over the table. @param {HTMLElement | null} banner */
  hang(banner) {
    this.banner = banner;
    if (banner) this.element.parentElement?.append(banner);
  }

  /**
   * In a short game the sun goes down, round by round.
   * @param {Shown} shown
   * @param {number | undefined} rounds
   */
  show(shown, rounds) {
    if (!rounds) return;
    const evening = shown.over ? 1 : (shown.round - 1) / rounds;
    this.backdrop.style.setProperty("--evening", `${evening}`);
    const key = shown.round < rounds ? "table.round" : "table.last-round";
    fill(
      this.rounds,
      h("span", {}, say(key, { round: shown.round, rounds })),
      inClass() && classClock,
    );
  }

  /**
   * Shows a sheet for as long as `work` lasts. The sentence moves on to it.
   * @template T
   * @param {string} kind Classes; "full" covers the panels too.
   * @param {Child[]} content
   * @param {(body: HTMLElement) => Promise<T>} work
   */
  async withSheet(kind, content, work) {
    const { caption, element } = this;
    const body = h(".sheet-body", {}, content);
    const head = h(".sheet-head", {}, caption, this.menuButton());
    const sheet = h(`.sheet.${kind}`, {}, head, body);
    // In the lobby a notice takes room of its own, since others may be scanning the QR code.
    if (this.banner && sheet.matches(".lobby")) sheet.append(this.banner);
    this.sheet?.remove();
    this.sheet = sheet;
    element.append(sheet);
    element.parentElement?.setAttribute("data-sheet", kind.includes("full") ? "full" : "part");
    focusMain();
    try {
      return await work(body);
    } finally {
      if (sheet.contains(this.banner)) this.hang(this.banner);
      sheet.remove();
      if (this.sheet === sheet) {
        this.sheet = null;
        element.parentElement?.removeAttribute("data-sheet");
        this.captionPlace.append(caption);
        focusMain();
      }
    }
  }
}
