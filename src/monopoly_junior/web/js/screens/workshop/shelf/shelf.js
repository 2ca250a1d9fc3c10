// The shelf, `#workshop`: this device's parks as little boards, and the way to make another.
import { backend } from "../../../backend/backend.js";
import { preferences } from "../../../model/preferences.js";
import { ignoreRefusal } from "../../../model/refusal.js";
import { boxedEdition } from "../../../model/setup.js";
import { say, sayAs } from "../../../model/words.js";
import { same } from "../../../model/workshop/draft.js";
import { speak } from "../../../sound/speech.js";
import { art, backdropArt } from "../../../ui/art.js";
import { button } from "../../../ui/controls.js";
import { complain } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/file-button.js";
import { fitted } from "../../../ui/fitted.js";
import { comesIntoSight } from "../../../ui/in-sight.js";
import { go, mount } from "../../../ui/route.js";
import { loadRuleset, RULESET_PICTURES } from "../../../ui/ruleset.js";
import { focusMain } from "../../../ui/taps.js";
import { boxedEntries, ownEntry, startFrom } from "./entries.js";
import { lookAtShelf } from "./keeping.js";
import { miniBoard } from "./mini-board.js";
import { openSheet } from "./sheet.js";

/** @param {AbortSignal} signal */
export async function showShelf(signal) {
  const shelf = await lookAtShelf();
  const rulesets = Object.keys(shelf.kit.rulesets);
  await Promise.all(rulesets.map(loadRuleset));
  signal.throwIfAborted();
  const list = h("ul.shelf-parks");
  let looks = 0;

  function draw() {
    const own = shelf.parks.map((park) => ownEntry(shelf, park, refresh));
    const tiles = [...own, ...boxedEntries(shelf)].map((entry) => parkTile(entry, signal));
    fill(list, newTile(rulesets, startNew), tiles);
  }

  async function refresh() {
    const look = ++looks;
    const parks = await backend.parks();
    // Answers may overtake each other.
    if (signal.aborted || look < looks || same(parks, shelf.parks)) return;
    // Whatever is new stands first.
    if (parks.length > shelf.parks.length) scroller.scrollTo(0, 0);
    shelf.parks = parks;
    draw();
    focusMain();
  }

  /** @param {string} ruleset */
  function startNew(ruleset) {
    const { edition } = shelf.kit.starters[boxedEdition(ruleset)];
    return startFrom(shelf, edition).catch(complain);
  }

  /** @param {File} file */
  async function openFile(file) {
    const park = await backend.openPark(file);
    await refresh();
    const note = sayAs(park.board.ruleset, "shelf.opened");
    if (!signal.aborted) openSheet(ownEntry(shelf, park, refresh), note);
  }

  const head = h(
    "header.shelf-head",
    {},
    button("home", say("menu.home"), () => go(""), { kind: "round" }),
    h("h1", {}, say("shelf.title")),
    fileButton(say("park.open"), openFile, { kind: "round" }),
  );
  const scroller = h(".scroller", {}, list);
  draw();
  mount(h(".shelf", {}, backdropArt(), head, scroller));
  focusMain();
  if (!shelf.parks.length) speak(say("shelf.welcome"));
  // Another tab may have changed a park.
  addEventListener("focus", () => refresh().catch(ignoreRefusal), { signal });
}

/** They share one place, so that a phone still shows a park beside them. @type {(rulesets: string[], onTap: (ruleset: string) => unknown) => HTMLElement} */
function newTile(rulesets, onTap) {
  const buttons = rulesets.map((ruleset, n) => {
    const picture = h("span.new-park-picture", {}, art("plus"), art(RULESET_PICTURES[ruleset]));
    const props = { kind: "go.new-park", "data-main": n === 0, "data-ruleset": ruleset };
    return button(picture, say(`shelf-new.${ruleset}`), () => onTap(ruleset), props);
  });
  return h("li.new-parks", {}, buttons);
}

/**
 * @param {import("./entries.js").Entry} entry
 * @param {AbortSignal} signal
 */
function parkTile(entry, signal) {
  const { name, board, cards, ready, play, change } = entry;
  const chosen = entry.edition === preferences.setup.edition;
  const more = () => openSheet(entry);
  const holder = h("span.board-holder");
  // A full shelf has thousands of pictures, and some must be fetched.
  comesIntoSight(holder, signal).then(() => fill(holder, miniBoard(board)));
  const label = change ? say("shelf.change-it", { name }) : name;
  const cover = button(holder, label, change ?? more, { kind: "round.park-cover" });
  if (change) cover.append(h("span.badge", {}, art(ready ? "workshop" : "problem")));
  // Built-in editions may differ in nothing but their decks.
  else cover.append(h("span.badge.deck-size", { "aria-hidden": "true" }, art("deck"), `${cards}`));
  return h(
    "li.park-tile",
    { "aria-current": chosen && "true" },
    cover,
    h("h2.park-name", {}, fitted(name)),
    !ready && h("p.unseen", {}, say("shelf.not-ready")),
    h(
      ".row",
      {},
      button("play", say("shelf.play-it", { name }), play, { kind: ready ? "round.go" : "round" }),
      chosen && h("span.chosen", { title: sayAs(board.ruleset, "shelf.chosen") }, art("check")),
      button("menu", say("shelf.more", { name }), more, { kind: "round" }),
    ),
  );
}
