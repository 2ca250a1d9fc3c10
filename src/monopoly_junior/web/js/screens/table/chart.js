// Everyone's cash over the game, for a grown-up.
import { lineOf, spread } from "../../model/chart.js";
import { money, nameOf, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { h, svg } from "../../ui/dom.js";
import { ownCar } from "../../ui/driver.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [520, 290, 62, 466, 20, 250];
const [MARKER, MARKERS_AT] = [24, 488];
/** The lines must be told apart without colour. */
const DASHES = ["none", "12 8", "1 8", "14 7 1 7"];

/**
 * @param {Player[]} players
 * @param {People} people
 * @param {Summary} summary
 */
export function openChart(players, people, summary) {
  const { turns, cash, peaks } = summary;
  // A game that was played on from another begins at a later turn.
  const [first, last] = [turns[0], turns[turns.length - 1]];
  const most = Math.ceil(Math.max(...peaks.map(({ amount }) => amount)) / 10) * 10;
  const x = (/** @type {number} */ turn) =>
    LEFT + ((RIGHT - LEFT) * (turn - first)) / Math.max(last - first, 1);
  const y = (/** @type {number} */ amount) => BOTTOM - ((BOTTOM - TOP) * amount) / most;
  const grid = [0, most / 2, most].flatMap((amount) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(amount)}H${RIGHT}` }),
    svg("text", { x: LEFT - 8, y: y(amount) + 6, "text-anchor": "end" }, money(amount)),
  ]);
  const ends = cash[cash.length - 1].map(y);
  const markers = spread(ends, MARKER + 2, [TOP, BOTTOM]);
  const lines = players.flatMap(({ car }, seat) => {
    const points = lineOf(summary, seat)
      .map(([turn, amount]) => `${x(turn)},${y(amount)}`)
      .join(" ");
    const box = { x: MARKERS_AT, y: markers[seat] - MARKER / 2, width: MARKER, height: MARKER };
    return [
      svg("path", { class: "grid", d: `M${x(last)} ${ends[seat]}L${MARKERS_AT} ${markers[seat]}` }),
      svg("polyline", { class: `car-${car}`, points, "stroke-dasharray": DASHES[seat] }),
      svg("svg", { class: "marker", ...box }, art(`symbol-${car}`)),
    ];
  });
  const axis = { x: WIDTH / 2, y: HEIGHT - 8, "text-anchor": "middle" };
  const chart = svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": say("end.chart"),
    },
    ...grid,
    ...lines,
    svg("text", axis, say("end.turns", { count: last - first })),
  );
  const key = players.map((_, seat) => {
    const amount = money(peaks[seat].amount);
    return h(
      "li",
      {},
      ownCar(players, people, seat),
      say("end.peak", { player: nameOf(players[seat]), amount }),
    );
  });
  openDialog(say("end.chart"), [chart, h("ul.rows", {}, key)]);
}
