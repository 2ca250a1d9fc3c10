// What a trial found, each answer as a picture and a sentence.
import { money, say, spaceName } from "../../model/words.js";
import { art, spaceArt } from "../../ui/art.js";
import { h, svg } from "../../ui/dom.js";

/** @typedef {import("../../model/workshop/trial.js").Findings} Findings */

const HOUR = 60;
const FLAGS = 10;

/** @type {(name: string, picture: Element, headline: string, detail: string) => HTMLElement} */
const finding = (name, picture, headline, detail) =>
  h(
    `section.finding.finding-${name}`,
    {},
    h(".finding-picture", { "aria-hidden": "true" }, picture),
    h("h3", {}, headline),
    h("p", {}, detail),
  );

/** A clock face, coloured for so many minutes. @param {number} minutes */
function dial(minutes) {
  const turned = (/** @type {number} */ at) => `rotate(${(360 * at) / HOUR} 50 50)`;
  const marks = Array.from({ length: 12 }, (_, n) =>
    svg("path", { d: "M50 15v4", "stroke-width": 2.5, transform: turned(5 * n) }),
  );
  // A line as wide as the face's radius, along part of a circle, is a slice of the face.
  const slice = { r: 19, "stroke-width": 38, "stroke-linecap": "butt", pathLength: HOUR };
  const middle = { cx: 50, cy: 50 };
  const part = { "stroke-dasharray": `${minutes} ${HOUR}`, transform: turned(-HOUR / 4) };
  return svg(
    "svg",
    { class: "art", viewBox: "0 0 100 100" },
    svg("circle", { ...middle, r: 47, class: "teal" }),
    svg("circle", { ...middle, r: 38, class: "white" }),
    svg("circle", { ...middle, ...slice, ...part, class: "line-yellow" }),
    svg("circle", { ...middle, r: 38 }),
    ...marks,
    svg("path", { d: "M50 50V23", "stroke-width": 4.5, transform: turned(minutes) }),
    svg("circle", { ...middle, r: 3, class: "red" }),
  );
}

/** @param {Findings} found */
function length({ usual, quick, slow }) {
  const rounds = { count: usual.rounds };
  if (!usual.ended) {
    return finding("length", dial(HOUR), say("trial.over-an-hour"), say("trial.still-on", rounds));
  }
  const range = { least: quick.minutes, most: slow.minutes };
  const spread = slow.ended ? say("trial.range", range) : say("trial.some-longer");
  const detail = [say("trial.rounds", rounds), range.least < range.most && spread];
  const headline = say("trial.minutes", { count: usual.minutes });
  return finding("length", dial(usual.minutes), headline, detail.filter(Boolean).join(" "));
}

/** Ten games, as flags for those that end and circling arrows for the rest. @param {Findings} found */
function ending({ games, ended, ending }) {
  const flags = Math.round((FLAGS * ended) / games);
  const signs = Array.from({ length: FLAGS }, (_, n) => art(n < flags ? "finish" : "again"));
  const detail = say("trial.ended", { count: ended, games });
  return finding("ending", h(".trial-flags", {}, signs), say(`trial-ending.${ending}`), detail);
}

/** @type {(found: Findings, board: Board) => HTMLElement} */
function earnings({ earners }, { spaces }) {
  const [best] = earners;
  if (!best)
    return finding("earnings", art("wallet"), say("trial.no-fees"), say("trial.no-visits"));
  const steps = earners.map(({ space }, place) =>
    h(
      `.trial-step.place-${place + 1}`,
      {},
      place === 0 && art("crown"),
      spaceArt(spaces[space].picture),
      h("b", {}, `${place + 1}`),
    ),
  );
  const headline = say("trial.earns-most", { space: spaceName(spaces[best.space]) });
  const amount = money(Math.max(1, Math.round(best.amount)));
  const detail = best.amount < 1 ? say("trial.under", { amount }) : say("trial.fees", { amount });
  return finding("earnings", h(".trial-podium", {}, steps), headline, detail);
}

/** @param {Findings} found */
function advice({ hint, ending }) {
  const endless = ending !== "all" && ending !== "nearly-all";
  const orShort = endless ? ` ${say("trial.or-short", { short: say("home.short") })}` : "";
  return (
    hint && h("p.trial-hint", {}, art("bulb"), h("span", {}, say(`trial-hint.${hint}`), orShort))
  );
}

/** @type {(found: Findings, board: Board) => Child[]} */
export function findingsView(found, board) {
  const games = { count: found.games };
  return [
    found.rough && h("p.trial-hint", {}, art("waiting"), h("span", {}, say("trial.rough", games))),
    advice(found),
    h(".findings", {}, length(found), ending(found), earnings(found, board)),
    !found.rough && h("p.trial-basis", {}, say("trial.basis", games)),
  ];
}
