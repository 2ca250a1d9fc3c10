// What a trial found, each answer as a picture and a sentence.
import { money, say, spaceName } from "../../model/words.js";
import { rulesLine, startsPoorer } from "../../model/workshop/trial-rules.js";
import { art, spaceArt } from "../../ui/art.js";
import { h, svg } from "../../ui/dom.js";

/** @typedef {import("../../model/workshop/trial.js").Findings} Findings */
/** @typedef {import("../../model/workshop/trial-rules.js").Rules} Rules */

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

/** Ten games, as flags for those that end and circling arrows for the rest. @param {number} share */
function tenGames(share) {
  const flags = Math.round(FLAGS * share);
  const signs = Array.from({ length: FLAGS }, (_, n) => art(n < flags ? "finish" : "again"));
  return h(".trial-flags", {}, signs);
}

/** @type {(found: Findings, rules: Rules) => HTMLElement} */
function ending({ games, ended, closed, ending }, { closing_round }) {
  // A closing round ends even those that were given up after an hour.
  const headline = closing_round ? say("trial.always-ends") : say(`trial-ending.${ending}`);
  const detail =
    closing_round && ended === games
      ? say("trial.ran-out", { count: ended - closed, games })
      : say("trial.ended", { count: ended, games });
  return finding("ending", tenGames(closing_round ? 1 : ended / games), headline, detail);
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

/** @type {(picture: string, text: string, kind?: string) => HTMLElement} */
const note = (picture, text, kind = "") =>
  h(`p.trial-hint.${kind}`, {}, art(picture), h("span", {}, text));

/** @type {(found: Findings, board: Board, rules: Rules) => Child} */
function advice({ hint, ending }, { ruleset }, rules) {
  if (!hint) return null;
  const change = say(`trial-hint.${hint}`);
  if (ending === "all" || ending === "nearly-all") {
    const poorer = startsPoorer(rules, ruleset);
    return note("bulb", poorer ? `${change} ${say("trial.or-more-money")}` : change);
  }
  const other = rules.closing_round
    ? say("trial.or-fewer-rounds")
    : say("trial.or-short", { short: say("home.short") });
  return note("bulb", `${change} ${other}`);
}

/** With the picture that the first screen has for them. @param {Rules} rules */
function houseRules(rules) {
  const picture = rules.two_dice ? "dice" : rules.closing_round ? "sunset" : "grown-ups";
  const line = rulesLine(rules);
  return line ? note(picture, line, "trial-rules") : null;
}

/** @type {(found: Findings, board: Board, rules: Rules) => Child[]} */
export function findingsView(found, board, rules) {
  const games = { count: found.games };
  const ruled = houseRules(rules);
  return [
    ruled,
    found.rough && note("waiting", say("trial.rough", games)),
    advice(found, board, rules),
    h(".findings", {}, length(found), ending(found, rules), earnings(found, board)),
    !found.rough && !ruled && h("p.trial-basis", {}, say("trial.basis", games)),
  ];
}
