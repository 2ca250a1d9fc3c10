// Cars that drive round a track while the engine starts. The track fills as it does.
import { box } from "../model/box.js";
import { say } from "../model/words.js";
import { h } from "./dom.js";
import { carArt } from "./driver.js";

export function openingView() {
  const cars = box.cars.map((car, n) => h("span.lap", { "--n": n }, carArt(car, box.drivers[n])));
  const track = h(".track", { role: "progressbar", "aria-label": say("site.opening") }, cars);
  const words = h("p");
  return {
    element: h(".starting-up", {}, track, words),
    /** @type {(done: number, line: string) => void} */
    show(done, line) {
      track.style.setProperty("--done", String(done));
      track.setAttribute("aria-valuenow", String(Math.round(done * 100)));
      if (words.textContent !== line) words.textContent = line;
    },
  };
}
