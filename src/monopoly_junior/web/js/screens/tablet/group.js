// Who sits at this tablet, in the cars that they will drive.
import { box } from "../../model/box.js";
import { nameOf, say } from "../../model/words.js";
import { h } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";
import { fitted } from "../../ui/fitted.js";
import { pupilArt } from "../../ui/pupil.js";
import { faceName } from "../faces/picker.js";

/** @typedef {import("../../model/tablet.js").InClass} InClass */

/** @type {(car: string, picture: Element, name: string, ...more: Child[]) => HTMLElement} */
const card = (car, picture, name, ...more) =>
  h(`.group-seat.car-${car}`, {}, picture, h("span.pupil-name", {}, fitted(name)), more);

/**
 * @param {InClass} classroom
 * @param {(pupil: InClass["group"][number], car: string) => Child} [extra]
 */
export const groupCars = ({ group }, extra) =>
  group.map((pupil, seat) => {
    const car = box.cars[seat];
    const picture = h(".in-car", {}, carArt(car, pupil.driver), pupilArt(pupil));
    return card(car, picture, faceName(pupil), extra?.(pupil, car));
  });

/** It plays with a child who sits alone. @param {InClass} classroom */
export function robotCar({ group, lesson }) {
  if (group.length !== 1) return null;
  const [car, driver] = [box.cars[1], `bot-${lesson.robot}`];
  const looks = { role: "img", "aria-label": say(`drivers.${driver}`) };
  // It is called what the table will call it.
  return card(car, h(".in-car", looks, carArt(car, driver)), nameOf({ car }));
}
