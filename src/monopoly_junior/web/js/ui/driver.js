// The drivers' pictures. All share four faces, one for each mood.
import { art } from "./art.js";

/** @typedef {"calm" | "glad" | "surprised" | "brave"} Mood */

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
 * Puts a driver wherever a drawing has a `data-driver` group, in place of whoever was there.
 * @param {Element} picture
 * @param {string | null} driver
 */
export function seatDriver(picture, driver) {
  for (const seat of picture.querySelectorAll("[data-driver]")) {
    if (seat.getAttribute("data-driver") === (driver ?? "")) continue;
    seat.setAttribute("data-driver", driver ?? "");
    seat.setAttribute("class", driver ? `driver-art driver-${driver}` : "");
    seat.replaceChildren(...(driver ? driverArt(driver).children : []));
  }
}

/**
 * @param {string} car
 * @param {string | null} driver
 */
export function carArt(car, driver) {
  const picture = art(`car-${car}`);
  picture.classList.add(`car-${car}`);
  seatDriver(picture, driver);
  return picture;
}
