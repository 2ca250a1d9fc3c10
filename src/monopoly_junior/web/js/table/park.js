// The middle of the board, and the sheet that opens over it.
import { art, parkArt } from "../core/art.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { focusMain } from "../core/taps.js";
import { say } from "../core/words.js";
import { openMenu } from "./menu.js";

export class Park {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.backdrop = parkArt();
    this.deck = h(".deck", { role: "img", "aria-label": say("table.deck") }, art("deck"));
    this.bank = h(".bank", { role: "img", "aria-label": say("table.bank") }, art("bank"));
    this.rounds = h(".rounds");
    this.captionPlace = h(".caption-place", {}, table.caption.element);
    /** @type {HTMLElement | null} */
    this.sheet = null;
    this.element = h(
      `.park.seats-${table.scene.players.length}`,
      {},
      this.backdrop,
      h(".stage", {}, table.die.element),
      this.captionPlace,
      table.panels.elements,
      this.menuButton(),
      this.deck,
      this.bank,
      this.rounds,
    );
  }

  menuButton() {
    return button("menu", say("menu.title"), () => openMenu(this.table), { kind: "round.menu" });
  }

  /** In a short game the sun goes down, round by round. */
  draw() {
    const { scene, shown, feed } = this.table;
    const rounds = feed.company.last_round ?? scene.rules.closing_round;
    if (!rounds) return;
    const evening = shown.over ? 1 : (shown.round - 1) / rounds;
    this.backdrop.style.setProperty("--evening", `${evening}`);
    const key = shown.round < rounds ? "table.round" : "table.last-round";
    this.rounds.textContent = say(key, { round: shown.round, rounds });
  }

  /**
   * Shows a sheet for as long as `work` lasts. The sentence moves on to it.
   * @template T
   * @param {string} kind Classes; "full" covers the panels too.
   * @param {Child[]} content
   * @param {(body: HTMLElement) => Promise<T>} work
   */
  async withSheet(kind, content, work) {
    const { caption, element } = this.table;
    const body = h(".sheet-body", {}, content);
    const head = h(".sheet-head", {}, caption.element, this.menuButton());
    const sheet = h(`.sheet.${kind}`, {}, head, body);
    this.sheet?.remove();
    this.sheet = sheet;
    this.element.append(sheet);
    element.dataset.sheet = kind.includes("full") ? "full" : "part";
    focusMain();
    try {
      return await work(body);
    } finally {
      sheet.remove();
      if (this.sheet === sheet) {
        this.sheet = null;
        delete element.dataset.sheet;
        this.captionPlace.append(caption.element);
        focusMain();
      }
    }
  }
}
