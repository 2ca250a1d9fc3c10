// Choosing the edition: one from the box, one from the shelf, or one that is opened from its file.

import { backend } from "../../backend/backend.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { chooseEdition, editionNames, fromShelf, OWN_PARK, rulesetOf } from "../../model/setup.js";
import { language, say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { choiceField } from "../../ui/fields.js";
import { fileButton } from "../../ui/file-button.js";
import { loadLater } from "../../ui/later.js";
import { go } from "../../ui/route.js";

/**
 * @param {Setup} setup
 * @param {() => unknown} onChange
 * @param {string} [heldName] What to call the park that the set-up itself holds.
 */
export function editionSettings(setup, onChange, heldName = setup.park?.name) {
  const chooser = h("div");
  const status = h("p.hint", { role: "status" }, say("park.about"));

  /** @param {{id: string, edition: {name: string, ruleset?: string}}[]} shelf */
  function draw(shelf) {
    const editions = editionNames().map((name) => [name, say(`grown-ups.${name}`)]);
    if (heldName) editions.push([OWN_PARK, heldName]);
    editions.push(...shelf.map(({ id, edition }) => [fromShelf(id), edition.name]));
    const options = editions.map(([value, name]) => ({ value, label: [name] }));
    const label = say("grown-ups.edition");
    const pick = (/** @type {string} */ value) =>
      choose(value, shelf.find(({ id }) => fromShelf(id) === value)?.edition);
    fill(chooser, h("p", {}, label), choiceField(label, options, setup.edition, pick));
    showPrint();
  }
  const drawWithShelf = () => backend.parkDrafts().then(draw, ignoreRefusal);

  /**
   * @param {string} edition
   * @param {{name: string, ruleset?: string}} [shelved]
   */
  function choose(edition, shelved) {
    chooseEdition(setup, edition, shelved?.ruleset);
    showPrint();
    onChange();
  }

  /** Only the box and the shelf have a board to print. */
  function showPrint() {
    if (setup.edition === OWN_PARK) print.remove();
    else workshop.after(print);
  }

  async function printChosen() {
    const printer = await loadLater((again) => import(`../workshop/print-chosen.js${again}`));
    if (print.isConnected) await printer.printChosen(setup);
  }

  /** @param {File} file */
  async function openPark(file) {
    const { id, edition, problems } = await backend.openPark(file);
    const slots = { name: edition.name, count: edition.deck.length };
    if (!problems.length) choose(fromShelf(id), edition);
    await drawWithShelf();
    fill(status, problems.length ? say("park.unready", slots) : say("park.ready", slots));
  }

  const workshop = button("workshop", say("park.workshop"), () => go("workshop"));
  const starter = button("download", say("park.starter"), () =>
    download(backend.starterPark(language, rulesetOf(setup))),
  );
  const open = fileButton(say("park.open"), openPark);
  const print = button("print", say("park.print"), () => printChosen().catch(complain));
  const ways = h(".row", {}, workshop, starter, open);
  draw([]);
  drawWithShelf();
  return h(".edition", {}, chooser, status, ways);
}
