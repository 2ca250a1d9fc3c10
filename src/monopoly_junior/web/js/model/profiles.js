// Who sits in each car of the first screen. A place holds a copy of its profile's driver, name and
// level, so the screen is drawn without asking for any. A newcomer has no profile until she plays.
import { box } from "./box.js";

/** @typedef {import("./setup.js").Place} Place */
/** @typedef {Pick<Profile, "id" | "driver" | "name" | "level">} Face A profile, without what it has gathered. */

/** `crypto.randomUUID` is missing over plain http. */
export const newProfileId = () =>
  Array.from({ length: 16 }, () => Math.floor(Math.random() * 16).toString(16)).join("");

/**
 * Where nobody chose, a car has the driver of its own number, or a later one that is free.
 * @param {Setup} setup
 * @param {Place} place
 * @returns {string}
 */
export function driverIn({ places }, place) {
  if (box.bots.includes(place.who)) return `bot-${place.who}`;
  if (place.driver) return place.driver;
  const own = box.drivers.filter((_, n) => n % box.cars.length === box.cars.indexOf(place.car));
  return own.find((driver) => !places.some((other) => other.driver === driver)) ?? own[0];
}

/** @type {(setup: Setup, place: Place) => Face} */
export const faceIn = (setup, place) => ({
  id: place.profile ?? "",
  driver: driverIn(setup, place),
  name: place.name,
  level: place.level,
});

/**
 * Takes in what was changed elsewhere, as on a guest's device, which Play would otherwise set back.
 * @param {Setup} setup
 * @param {Face[]} profiles
 * @param {{keepLevels: boolean}} options A class link's levels are newer than any profile's.
 */
export function refreshFaces({ places }, profiles, { keepLevels }) {
  for (const place of places) {
    const profile = profiles.find(({ id }) => id === place.profile);
    if (!profile) continue;
    place.driver = profile.driver;
    place.name = profile.name || place.name;
    if (!keepLevels) place.level = profile.level;
  }
}

/** Whoever sat here gets out, and takes her name and level along. @param {Place} place */
export function vacate(place) {
  if (place.profile) Object.assign(place, { name: "", level: box.levels[0] });
  Object.assign(place, { profile: "", driver: "" });
}

/**
 * A face with no id is a newcomer. One that sits in another car changes cars with whoever is here.
 * @param {Setup} setup
 * @param {Place} place
 * @param {Face} face
 */
export function seatFace(setup, place, { id, driver, name, level }) {
  const left = setup.places.find((other) => id && other !== place && other.profile === id);
  if (left) {
    const [was, cars] = [{ ...left }, [left.car, place.car]];
    Object.assign(left, { driver: "", profile: "", townCash: 0 }, place, { car: left.car });
    Object.assign(place, { cash: was.cash, townCash: was.townCash ?? 0 });
    for (const role of /** @type {const} */ (["banker", "youngest"])) {
      if (cars.includes(setup[role])) setup[role] = cars[1 - cars.indexOf(setup[role])];
    }
  }
  Object.assign(place, { who: "person", profile: id, driver, name, level });
}

/**
 * Gives each person here a profile of her own, even if two tabs have seated one child twice.
 * @param {Setup} setup
 */
export function giveProfiles(setup) {
  const seated = new Set();
  for (const place of setup.places.filter(({ who }) => who === "person")) {
    if (seated.has(place.profile)) vacate(place);
    place.driver = driverIn(setup, place);
    place.profile ||= newProfileId();
    seated.add(place.profile);
  }
}

/**
 * New places, with the drivers and profiles of those people who still sit where they sat.
 * @param {Place[]} places
 * @param {Place[]} before From a file, perhaps, so it may hold anything.
 */
export const withFacesOf = (places, before) =>
  places.map((place) => {
    const { name, driver = "", profile = "" } = before.find(({ car }) => car === place.car) ?? {};
    if (place.who !== "person" || name !== place.name || !driver) return place;
    const sound = box.drivers.includes(driver) && /^([0-9a-f]{16})?$/.test(profile);
    return sound ? { ...place, driver, profile: String(profile) } : place;
  });
