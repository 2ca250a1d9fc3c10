// Choosing the edition, and opening a home-made one from its file.

import { backend } from "../../backend/backend.js";
import { editionNames, OWN_PARK } from "../../model/setup.js";
import { language, say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { choiceField } from "../../ui/fields.js";
import { fileButton } from "../../ui/file-button.js";

/**
 * @param {Setup} setup
 * @param {() => unknown} onChange
 */
export function editionSettings(setup, onChange) {
  const chooser = h("div");
  const status = h("p.hint", { role: "status" }, say("park.about"));

  function draw() {
    const editions = editionNames().map((name) => [name, say(`grown-ups.${name}`)]);
    if (setup.park) editions.push([OWN_PARK, setup.park.name]);
    const options = editions.map(([value, name]) => ({ value, label: [name] }));
    const label = say("grown-ups.edition");
    fill(chooser, h("p", {}, label), choiceField(label, options, setup.edition, choose));
  }

  /** @param {string} edition */
  function choose(edition) {
    setup.edition = edition;
    onChange();
  }

  /** @param {File} file */
  async function openPark(file) {
    const park = await backend.readPark(file);
    setup.park = park;
    choose(OWN_PARK);
    draw();
    fill(status, say("park.ready", { name: park.name, count: park.deck.length }));
  }

  const starter = button("download", say("park.starter"), () =>
    download(backend.starterPark(language)),
  );
  const open = fileButton(say("park.open"), openPark);
  draw();
  return h(".edition", {}, chooser, status, h(".row", {}, starter, open));
}
