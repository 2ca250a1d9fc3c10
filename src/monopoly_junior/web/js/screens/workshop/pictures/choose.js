// The picture chooser: draw one, take a photo, or pick one of the park's own or one of ours.
import { say } from "../../../model/words.js";
import { decorate } from "../../../model/workshop/deck.js";
import { ownPictures } from "../../../model/workshop/draft.js";
import { setPicture } from "../../../model/workshop/edits.js";
import { speak } from "../../../sound/speech.js";
import { art, contentOf, picturesReady, spaceArt } from "../../../ui/art.js";
import { ownId, ownName } from "../../../ui/awaited-art.js";
import { button, enable } from "../../../ui/controls.js";
import { complain, openDialog } from "../../../ui/dialog.js";
import { fill, h, svg } from "../../../ui/dom.js";
import { framedDrawing } from "../../../ui/own-art.js";
import { draw, takePhoto } from "./making.js";
import { unfinishedDrawings, wasOnThePad } from "./unfinished.js";

/** @typedef {import("./making.js").Editor} Editor */
/** Where a picture goes. Cards count from 0. @typedef {{space: number} | {card: number}} Place */
/** Runs what may give a picture, and ends the choosing if it does. @typedef {(make: () => Promise<string | null>) => Promise<void>} Attempt */

/** @type {(title: string, tiles: Element[]) => Child[]} */
const section = (title, tiles) =>
  tiles.length ? [h("h3", {}, title), h(".picture-tiles", {}, tiles)] : [];

/** @type {(strokes: Stroke[]) => Element} */
const drawingArt = (strokes) =>
  svg(
    "svg",
    { class: "art", viewBox: "0 0 100 100", "aria-hidden": "true" },
    framedDrawing(strokes),
  );

/** @type {(picture: Element, label: string, onTap: () => unknown, kind: string) => HTMLElement} */
function withCrayon(picture, label, onTap, kind) {
  const control = button(picture, label, onTap, { kind });
  control.append(h("span.badge", {}, art("crayon")));
  return control;
}

/** @type {(editor: Editor, attempt: Attempt, isOpen: () => boolean) => Child[]} */
function photoButton(editor, attempt, isOpen) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const [file] = target.files ?? [];
    if (!file) return;
    enable(control, false);
    await attempt(() => takePhoto(editor, file, isOpen));
    enable(control, true);
    // Or the same photo could not be chosen again.
    target.value = "";
  }

  // With this `accept`, a phone offers its camera too.
  const picker = h("input", { type: "file", accept: "image/*", hidden: true, onchange });
  const control = button("camera", say("pictures.photo"), () => picker.click(), {
    kind: "stacked",
  });
  return [control, picker];
}

/**
 * Gives one of our pictures' names, or `own:ID` with its content held, or null for no change.
 * @param {string | null} current
 * @param {Editor} editor
 * @param {Place} place
 * @returns {Promise<string | null>}
 */
export async function choosePicture(current, editor, place) {
  /** @type {string | null} */
  let chosen = null;
  let busy = false;
  const { rulesets, everyday } = editor.kit;

  /** @type {Attempt} */
  async function attempt(make) {
    if (busy) return;
    busy = true;
    try {
      chosen = await make();
    } catch (error) {
      await complain(error);
    } finally {
      busy = false;
    }
    if (chosen) dialog.close();
    else showOwn();
  }

  /** @type {(name: string, label: string) => HTMLElement} */
  const tile = (name, label) =>
    button(spaceArt(name), label, () => attempt(async () => name), {
      kind: "round",
      "aria-pressed": `${name === current}`,
      "data-picture": name,
    });
  /** @param {string} name */
  const ours = (name) => tile(name, say(`space.${name}`));
  /** @param {Parameters<typeof draw>[2]} [start] */
  const drawFrom = (start) => () => attempt(() => draw(editor, place, start));

  const own = h(".own-pictures");
  function showOwn() {
    const unfinished = unfinishedDrawings().map((drawing, n) => {
      const label = say("pictures.unfinished", { number: n + 1 });
      return withCrayon(drawingArt(drawing.strokes), label, drawFrom(drawing), "round.unfinished");
    });
    const inPark = ownPictures(editor.edition).map((id, n) =>
      tile(ownName(id), say("pictures.own", { number: n + 1 })),
    );
    fill(own, section(say("pictures.yours"), [...unfinished, ...inPark]));
  }
  showOwn();

  const isOpen = () => dialog.body.isConnected;
  const ways = h(
    ".picture-ways",
    {},
    button("crayon", say("pictures.draw"), drawFrom(), { kind: "stacked", "data-main": true }),
    photoButton(editor, attempt, isOpen),
  );
  // GO and Chance are on every board, and are offered once.
  const { ruleset } = editor.board;
  const usual = rulesets[ruleset].pictures;
  const others = Object.entries(rulesets).map(([name, { pictures }]) => ({
    name,
    pictures: pictures.filter((picture) => !usual.includes(picture)),
  }));
  const boxed = [{ name: ruleset, pictures: usual }, ...others].flatMap(({ name, pictures }) =>
    section(say(`pictures-of.${name}`), pictures.map(ours)),
  );
  const dialog = openDialog(
    say("pictures.title"),
    [ways, own, ...section(say("pictures.everyday"), everyday.map(ours)), ...boxed],
    "broad.picture-chooser",
  );
  speak(say("pictures.title"));

  function offerDrawingOn() {
    const strokes = contentOf(ownId(current) ?? "")?.strokes;
    if (!current || !strokes || ways.querySelector(".badge")) return;
    const drawOn = drawFrom({ strokes, name: current });
    ways.prepend(withCrayon(spaceArt(current), say("pictures.draw-on"), drawOn, "stacked"));
  }
  offerDrawingOn();
  picturesReady().then(offerDrawingOn);

  await dialog.closed;
  return chosen;
}

/**
 * If the page was reloaded in the middle of a drawing, opens the pad again, and puts the result
 * where it was meant to go.
 * @param {Editor} editor
 */
export async function resumeDrawing(editor) {
  const open = wasOnThePad();
  const drawing = unfinishedDrawings().find(({ id }) => id === open?.id);
  if (!open || !drawing || open.page !== location.hash) return;
  const { place } = open;
  // Another tab may have taken the card away. The drawing then waits in the chooser.
  if ("card" in place && !editor.edition.deck[place.card]) return;
  const picture = await draw(editor, place, drawing).catch(complain);
  if (!picture) return;
  editor.change((draft) =>
    "space" in place
      ? setPicture(draft, place.space, picture, editor.kit)
      : decorate(draft, place.card, { picture }),
  );
}
