import { range } from "../model/numbers.js";
import { h } from "./dom.js";

/** Falls once, over whatever holds it. */
export const confetti = () =>
  h(
    ".confetti",
    {},
    range(18).map((n) => h("i", { "--n": n })),
  );
