// Saying who you are by picture: a face that has played before, or a new one.
import { box } from "../../model/box.js";
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { driverArt } from "../../ui/driver.js";
import { fitted } from "../../ui/fitted.js";

/** @typedef {import("../../model/profiles.js").Face} Face */

/** A name is optional, so her driver's stands in. @param {Pick<Face, "name" | "driver">} face */
export const faceName = ({ name, driver }) => name?.trim() || say(`drivers.${driver}`);

/** @param {Profile} profile */
export const stickerCount = ({ stickers }) =>
  h(
    "small.sticker-count",
    {},
    art("album"),
    h("span", { "aria-hidden": "true" }, `${stickers.length}`),
    h("span.unseen", {}, say("album.count", { count: stickers.length })),
  );

/**
 * @param {Profile[]} profiles
 * @param {Face} current Who is in the car now. A newcomer's id is not among the profiles'.
 * @param {(face: Face) => unknown} onPick A newcomer comes with no id.
 */
export function facePicker(profiles, current, onPick) {
  const picker = h(".face-picker");
  const known = profiles.some(({ id }) => id === current.id);

  /** @param {Face} face Whose driver is to be picked. */
  function showDrivers(face) {
    const faces = box.drivers.map((driver) => {
      const chosen = driver === face.driver;
      const props = { kind: "round.face", "aria-pressed": `${chosen}` };
      const picture = driverArt(driver, chosen ? "glad" : "calm");
      return button(picture, say(`drivers.${driver}`), () => onPick({ ...face, driver }), props);
    });
    fill(picker, h(".faces", { role: "group", "aria-label": say("faces.pick") }, faces));
  }

  /** @param {Face} face */
  function askForDriver(face) {
    showDrivers(face);
    speak(say("faces.pick"));
    picker.querySelector("button")?.focus();
  }

  function showProfiles() {
    const cards = profiles.map((profile) => {
      const chosen = profile.id === current.id;
      const { id, driver, name, level } = chosen ? current : profile;
      const face = { id, driver, name, level };
      const props = { kind: "stacked.known", "aria-pressed": `${chosen}`, "data-main": chosen };
      const picture = driverArt(driver, chosen ? "glad" : "calm");
      const card = button(picture, "", () => onPick(face), props);
      card.lastElementChild?.append(fitted(faceName(face)));
      card.append(stickerCount(profile));
      return card;
    });
    const newcomer = known ? { id: "", driver: "", name: "", level: box.levels[0] } : current;
    const others = [
      button("plus", say("faces.new"), () => askForDriver(newcomer), {
        kind: "stacked",
        "data-main": !known,
      }),
      known &&
        button("wand", say("faces.change"), () => askForDriver(current), { kind: "stacked" }),
    ];
    const props = { role: "group", "aria-label": say("faces.who") };
    fill(picker, h(".known-faces", props, cards, others));
  }

  if (profiles.length) showProfiles();
  else showDrivers(current);
  return picker;
}
