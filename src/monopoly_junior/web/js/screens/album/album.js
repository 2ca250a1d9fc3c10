// A child's album: a picture of the park, which her stickers fill.
import { PAGES, PARKED, placed, progress, SPOTS } from "../../model/album.js";
import { Pace } from "../../model/pace.js";
import { say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { hush, speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { confetti } from "../../ui/confetti.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { carArt, setMood } from "../../ui/driver.js";
import { isCalm } from "../../ui/motion.js";
import { rideView } from "../ride/show.js";
import { rideName, stickerArt } from "./sticker.js";

/** @typedef {import("./open.js").Owner} Owner */
/** @typedef {import("../../model/album.js").Shape} Shape */

const SHAPES = /** @type {Shape[]} */ (Object.keys(PAGES));

/** Both pictures' places, for the style sheet to choose from. @param {Record<Shape, number[]>} spots */
const placing = (spots) =>
  Object.fromEntries(
    SHAPES.flatMap((shape) =>
      Object.entries(placed(shape, spots[shape])).map(([key, n]) => [`--${shape}-${key}`, `${n}%`]),
    ),
  );

/**
 * Flowers, ducks and at last a rainbow come as the album fills.
 * @param {Shape} shape
 * @param {number} count
 */
function parkArt(shape, count) {
  const park = art(`album-${shape}`);
  for (const extra of park.querySelectorAll("[data-from]")) {
    if (Number(extra.getAttribute("data-from")) > count) extra.remove();
  }
  return park;
}

/** @param {Element | null} picture */
function nod(picture) {
  const frames = isCalm() ? { opacity: [0.6, 1] } : { scale: [1, 1.2, 0.95, 1] };
  picture?.animate(frames, 400);
}

/**
 * @param {string} ride
 * @param {Owner} owner
 */
async function playScene(ride, { driver, car }) {
  let view = /** @type {Awaited<ReturnType<typeof rideView>>} */ (null);
  let playing = new AbortController();
  const play = () => {
    playing.abort();
    playing = new AbortController();
    view?.play(new Pace(playing.signal));
  };
  // The sticker stands in until the scene is here, and stays if it never comes.
  const stage = h(".album-stage", { role: "img", "aria-label": rideName(ride) }, stickerArt(ride));
  const replay = () => {
    speak(rideName(ride));
    play();
  };
  const { body, heading, closed } = openDialog(rideName(ride), [stage], "album-scene");
  heading.after(button("again", say("album.again"), replay, { kind: "round.go" }));
  speak(rideName(ride));
  closed.then(() => playing.abort());
  view = await rideView(ride, { driver, car });
  if (!body.isConnected) return;
  if (view) fill(stage, view.element);
  play();
  await closed;
}

/**
 * @param {string} ride
 * @param {Owner} owner
 * @param {(line: string) => void} tell
 */
function spotButton(ride, owner, tell) {
  const found = owner.stickers.includes(ride);
  const order = owner.earned?.indexOf(ride) ?? -1;
  const label = found ? rideName(ride) : say("album.missing", { ride: rideName(ride) });
  let open = false;
  const onclick = async () => {
    if (open) return;
    playEffect("tap");
    if (!found) {
      nod(spot.firstElementChild);
      return tell(label);
    }
    open = true;
    await playScene(ride, owner);
    open = false;
    spot.focus();
  };
  const spot = h(
    `button.spot.${found ? "found" : "missing"}.${order < 0 ? "" : "fresh"}`,
    { type: "button", "aria-label": label, onclick, "--n": order, ...placing(SPOTS[ride]) },
    stickerArt(ride),
  );
  return spot;
}

/**
 * @param {Owner} owner
 * @param {boolean} full
 * @param {() => void} greet
 */
function parkedCar({ car, driver, name }, full, greet) {
  const picture = carArt(car, driver);
  setMood(picture, full ? "glad" : "calm");
  const onclick = () => {
    playEffect(`horn-${car}`);
    nod(picture);
    greet();
  };
  const props = { type: "button", "aria-label": name, onclick, ...placing(PARKED) };
  return h("button.spot.parked", props, picture, full && art("crown"));
}

/** @param {Owner} owner */
export function showAlbum(owner) {
  const { count, all, full } = progress(owner.stickers);
  const status = h("p.unseen", { role: "status" });
  const tell = (/** @type {string} */ line) => {
    status.textContent = line;
    speak(line);
  };
  const greet = () => {
    if (!full) return tell(count ? say("album.some", { count }) : say("album.empty"));
    tell(say("album.full"));
    playEffect("win");
    body.querySelector(".confetti")?.remove();
    body.append(confetti());
  };
  const park = h(
    ".album-park",
    {},
    SHAPES.map((shape) => parkArt(shape, count)),
    Object.keys(SPOTS).map((ride) => spotButton(ride, owner, tell)),
    parkedCar(owner, full, greet),
  );
  const title = say("album.of", { player: owner.name });
  const { body, heading, closed } = openDialog(title, [park, status], "album");
  const tally = h(
    "p.tally",
    { role: "img", "aria-label": say("album.tally", { count, all }) },
    art(full ? "crown" : "album"),
    `${count}/${all}`,
  );
  heading.before(tally);
  closed.then(hush);
  greet();
}
