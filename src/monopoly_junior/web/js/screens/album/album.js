// A child's album: a picture of the park and one of the town, which her stickers fill.
import { PAGES, placed, progress, SHAPES } from "../../model/album.js";
import { Pace } from "../../model/pace.js";
import { say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { hush, speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { confetti } from "../../ui/confetti.js";
import { button } from "../../ui/controls.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { carArt, setMood } from "../../ui/driver.js";
import { isCalm } from "../../ui/motion.js";
import { loadRuleset, RULESET_PICTURES } from "../../ui/ruleset.js";
import { honk } from "../home/rulesets.js";
import { rideView } from "../ride/show.js";
import { rideName, stickerArt } from "./sticker.js";

/** @typedef {import("./open.js").Owner} Owner */
/** @typedef {import("../../model/album.js").Shape} Shape */

const BOTH = /** @type {Shape[]} */ (Object.keys(SHAPES));

/** What a page says when it is empty, and when it is full. @type {Record<string, string[]>} */
const GREETINGS = {
  park: ["album.empty", "album.full"],
  town: ["album.town-empty", "album.town-full"],
};

/** Both pictures' places, for the style sheet to choose from. @param {Record<Shape, number[]>} spots */
const placing = (spots) =>
  Object.fromEntries(
    BOTH.flatMap((shape) =>
      Object.entries(placed(shape, spots[shape])).map(([key, n]) => [`--${shape}-${key}`, `${n}%`]),
    ),
  );

/**
 * Flowers, birds and at last a rainbow come as a page fills.
 * @param {string} page
 * @param {Shape} shape
 * @param {number} count
 */
function pageArt(page, shape, count) {
  const picture = art(`${PAGES[page].picture}-${shape}`);
  picture.classList.add(`when-${shape}`);
  for (const extra of picture.querySelectorAll("[data-from]")) {
    if (Number(extra.getAttribute("data-from")) > count) extra.remove();
  }
  return picture;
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
 * @param {Record<Shape, number[]>} where
 * @param {Owner} owner
 * @param {(line: string) => void} tell
 */
function spotButton(ride, where, owner, tell) {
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
    { type: "button", "aria-label": label, onclick, "--n": order, ...placing(where) },
    stickerArt(ride),
  );
  return spot;
}

/**
 * @param {Owner} owner
 * @param {string} page
 * @param {boolean} full
 * @param {() => void} greet
 */
function parkedCar({ car, driver, name }, page, full, greet) {
  const picture = carArt(car, driver, page);
  setMood(picture, full ? "glad" : "calm");
  const onclick = () => {
    honk(car, page);
    nod(picture);
    greet();
  };
  const props = { type: "button", "aria-label": name, onclick, ...placing(PAGES[page].parked) };
  return h("button.spot.parked", props, picture, full && art("crown"));
}

/**
 * @param {Owner} owner
 * @param {string} first The ruleset whose page it opens at. Its pictures are here.
 */
export function showAlbum(owner, first) {
  const status = h("p.unseen", { role: "status" });
  const tell = (/** @type {string} */ line) => {
    status.textContent = line;
    speak(line);
  };
  const sheet = h(".album-park");
  const tally = h("p.tally", { role: "img" });
  const corner = h("span.page-turner");
  const title = say("album.of", { player: owner.name });
  const { body, heading, closed } = openDialog(title, [sheet, status], "album");
  heading.before(tally);
  heading.after(corner);
  closed.then(hush);

  /** @param {string} page */
  function show(page) {
    const { count, all, full } = progress(owner.stickers, page);
    const [whenEmpty, whenFull] = GREETINGS[page];
    const greet = () => {
      body.querySelector(".confetti")?.remove();
      if (!full) return tell(count ? say("album.some", { count }) : say(whenEmpty));
      tell(say(whenFull));
      playEffect("win");
      body.append(confetti());
    };
    const spots = Object.entries(PAGES[page].spots);
    fill(
      sheet,
      BOTH.map((shape) => pageArt(page, shape, count)),
      spots.map(([ride, where]) => spotButton(ride, where, owner, tell)),
      parkedCar(owner, page, full, greet),
    );
    tally.setAttribute("aria-label", say("album.tally", { count, all }));
    fill(tally, art(full ? "crown" : "album"), `${count}/${all}`);
    const others = Object.keys(PAGES).filter((other) => other !== page);
    fill(corner, others.map(turner));
    greet();
  }

  /** @param {string} page */
  function turner(page) {
    const turn = () => {
      if (!body.isConnected) return;
      show(page);
      corner.querySelector("button")?.focus();
    };
    const onTap = () => loadRuleset(page).then(turn, complain);
    return button(RULESET_PICTURES[page], say(`ruleset.${page}`), onTap, { kind: "round" });
  }

  show(first);
}
