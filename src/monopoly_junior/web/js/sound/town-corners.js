// What the town's corners sound like. Nothing about jail may frighten.
import { A5, beep, bell, C5, E5, G5, organ, pluck, repeat, tune, wobble } from "./instruments.js";

/** @type {Record<string, import("./instruments.js").Recipe>} */
export const CORNERS = {
  jail: [tune(bell, 0, 0.07, 0.12, [G5, A5, G5, A5]), pluck(0.34, 0.5, wobble(260, 480, 0.16))],
  "free-parking": [repeat(2, 0.16, beep(0, 0.1, [E5], 0.08)), organ(0.42, 0.5, [G5, E5, C5], 0.18)],
  "go-to-jail": [tune(organ, 0, 0.2, 0.19, [G5, E5, G5, E5])],
};
