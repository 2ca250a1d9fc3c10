// One park, taken down from the shelf.
import { say } from "../../../model/words.js";
import { button } from "../../../ui/controls.js";
import { complain, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { miniBoard } from "./mini-board.js";

/**
 * @param {import("./entries.js").Entry} entry
 * @param {string} [note]
 */
export function openSheet({ name, board, ready, play, change, deeds }, note) {
  /** @type {(picture: string, label: string, run: () => unknown, main?: boolean) => HTMLElement} */
  const choice = (picture, label, run, main = false) => {
    const choose = async () => {
      dialog.close();
      await dialog.closed;
      await Promise.resolve(run()).catch(complain);
    };
    return button(picture, label, choose, {
      kind: main ? "stacked.go" : "stacked",
      "data-main": main,
    });
  };
  const choices = [
    choice("play", say("home.play"), play, ready),
    change && choice("workshop", say("shelf.change"), change, !ready),
    ...deeds.map(({ picture, label, run }) => choice(picture, label, run)),
  ];
  const told = ready ? note : say("shelf.not-ready");
  const content = [
    miniBoard(board),
    h(".deeds", {}, choices),
    told && h("p.hint", { role: "status" }, told),
  ];
  const dialog = openDialog(name, content, "park-sheet");
}
