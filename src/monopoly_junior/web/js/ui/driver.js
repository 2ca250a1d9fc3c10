// The drivers' pictures. All share four faces, one for each mood.
import { driverAt, ownDriver } from "../model/people.js";
import { preferences } from "../model/preferences.js";
import { ruleset } from "../model/words.js";
import { art, artIn } from "./art.js";
import { svg } from "./dom.js";
import { isCalm } from "./motion.js";

/** @typedef {import("../model/moods.js").Mood} Mood */

/** The poses that a bust passes through on taking a mood, in its own 100 by 100 frame. */
const MOVEMENTS = {
  glad: ["translateY(-14px) rotate(-6deg)", "none", "translateY(-10px) rotate(6deg)"],
  surprised: ["translateY(-10px) scale(1.18)", "translateY(-8px) scale(1.14)"],
  brave: ["translateY(5px) rotate(7deg)", "translateY(-4px) rotate(-4deg)"],
};
const MOVEMENT_MS = 700;

/**
 * A bust, whose shirt has the colour of the nearest `.car-COLOUR`.
 * @param {string} driver
 * @param {Mood} [mood]
 */
export function driverArt(driver, mood = "calm") {
  const bust = art(`driver-${driver}`);
  bust.classList.add("driver-art", `driver-${driver}`);
  setMood(bust, mood);
  return bust;
}

/**
 * @param {Element} element A driver's picture, or anything with drivers in it.
 * @param {Mood} mood
 * @param {{hands?: boolean}} [how] With `hands`, for a drawing that gives the driver no arms.
 */
export function setMood(element, mood, { hands = false } = {}) {
  for (const face of element.querySelectorAll("[data-face]")) {
    face.classList.toggle("with-hands", hands);
    if (face.getAttribute("data-face") === mood) continue;
    face.setAttribute("data-face", mood);
    face.replaceChildren(...art(`face-${mood}`).children);
  }
}

/**
 * Takes a mood with face, hands and a small movement.
 * @param {Element} element Anything with a seated driver in it.
 * @param {Mood} mood
 */
export function actOut(element, mood) {
  setMood(element, mood, { hands: true });
  if (mood === "calm" || isCalm()) return;
  const frames = ["none", ...MOVEMENTS[mood], "none"].map((transform) => ({ transform }));
  for (const bust of element.querySelectorAll(".bust")) {
    bust.animate(frames, { duration: MOVEMENT_MS * preferences.pace, easing: "ease-in-out" });
  }
}

/**
 * Puts a driver wherever a drawing has a `data-driver` group, in place of whoever was there.
 * @param {Element} picture
 * @param {string | null} driver
 */
export function seatDriver(picture, driver) {
  for (const seat of picture.querySelectorAll("[data-driver]")) {
    if (seat.getAttribute("data-driver") === (driver ?? "")) continue;
    seat.setAttribute("data-driver", driver ?? "");
    seat.setAttribute("class", driver ? `driver-art driver-${driver}` : "");
    // The seat has a transform of its own, so a movement needs a group inside it.
    seat.replaceChildren(
      svg("g", { class: "bust" }, ...(driver ? driverArt(driver).children : [])),
    );
  }
}

/**
 * @param {string} car
 * @param {string | null} driver
 * @param {string} [of] A ruleset, if not the page's own.
 */
export function carArt(car, driver, of = ruleset) {
  const picture = artIn(of, `car-${car}`);
  picture.classList.add(`car-${car}`);
  seatDriver(picture, driver);
  return picture;
}

/**
 * A seat's car, with whoever drives it now. That of a seat which waits for a guest is empty.
 * @param {Player[]} players
 * @param {Pick<People, "seats">} people
 * @param {number} seat
 */
export const carAt = (players, people, seat) =>
  carArt(players[seat].car, people.seats[seat].open ? null : driverAt(people, seat));

/**
 * A player's car with her own driver, whoever is covering for her.
 * @param {Player[]} players
 * @param {Pick<People, "seats">} people
 * @param {number} seat
 */
export const ownCar = (players, people, seat) =>
  carArt(players[seat].car, ownDriver(people.seats[seat]));
