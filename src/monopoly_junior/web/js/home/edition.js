// Choosing the edition, and opening a home-made one from its file.
import { call, Refusal } from "../core/api.js";
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { complain } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { selectField } from "../core/fields.js";
import { preferences, remember } from "../core/preferences.js";
import { say } from "../core/words.js";

export const BUILT_IN = ["classic", "classic-24"];
// Past the server's limit for a park, so that it gives the reason, yet quick to send.
const MOST_BYTES_SENT = 60_000;

/** The bytes go as they are, since only the server knows every way of saving. @param {File} file */
async function readPark(file) {
  const content = await file.slice(0, MOST_BYTES_SENT).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(content), (b) => String.fromCharCode(b)).join(""));
  return call("POST", "/api/private/edition", { base64, name: file.name });
}

export function editionSettings() {
  const { setup } = preferences;
  const chooser = h("div");
  const status = h("p.hint", { role: "status" }, say("park.about"));

  function draw() {
    const editions = BUILT_IN.map((name) => [name, say(`grown-ups.${name}`)]);
    if (setup.park) editions.push(["park", setup.park.name]);
    fill(chooser, selectField(say("grown-ups.edition"), editions, setup.edition, choose));
  }

  /** @param {string} edition */
  function choose(edition) {
    setup.edition = edition;
    remember();
  }

  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const [file] = target.files ?? [];
    if (!file) return;
    try {
      const park = await readPark(file);
      setup.park = park;
      choose("park");
      draw();
      fill(status, say("park.ready", { name: park.name, count: park.deck.length }));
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
  const href = `/static/${document.body.dataset.build}/my-park.toml`;
  const starter = h(
    "a.button",
    { href, download: "my-park.toml" },
    art("download"),
    h("span", {}, say("park.starter")),
  );
  const open = button("upload", say("park.open"), () => picker.click());
  draw();
  return h(".edition", {}, chooser, status, h(".row", {}, starter, open), picker);
}
