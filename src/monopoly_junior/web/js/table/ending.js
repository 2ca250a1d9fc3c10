// The end is kind: everyone's money is counted up, and everyone is praised.
import { call } from "../core/api.js";
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { complain } from "../core/dialog.js";
import { h, range } from "../core/dom.js";
import { go } from "../core/route.js";
import { listOf, money, say } from "../core/words.js";
import { openPractice } from "../counting/practice.js";
import { playEffect } from "../sound/effects.js";
import { openChart } from "./chart.js";

/**
 * @typedef {object} Summary
 * @property {number[]} turns
 * @property {number[][]} cash
 * @property {{feat: string, count: number}[]} praise
 * @property {import("../counting/practice.js").Practised[]} practice
 */

const COUNTING_STEPS = 24;

/** @param {Table} table */
export async function showEnding(table) {
  const { feed, pace, caption } = table;
  const { cash, winners, bankrupt } = feed.state;
  Object.assign(table.shown, { over: true, to_move: null });
  table.draw();
  /** @type {Summary} */
  const summary = await call("GET", `${feed.privateUrl}/summary`, undefined, pace);
  const praise = summary.praise.map(({ feat, count }, seat) =>
    say(`praise.${feat}`, { player: table.name(seat), count, amount: money(count) }),
  );
  const totals = cash.map(() => h("b.total", {}, money(0)));
  const stands = cash.map((_, seat) =>
    h(
      `li.stand.car-${table.car(seat)}`,
      {},
      h("span.champion", {}, art("crown"), art(`car-${table.car(seat)}`)),
      h("span.plinth", {}, totals[seat], h("span.player", {}, table.name(seat))),
      h("span.praise", {}, praise[seat]),
    ),
  );
  const controls = nextSteps(table, summary);
  const podium = h("ul.podium", {}, stands);
  await table.park.withSheet("ending.full", [podium, h(".row", {}, controls)], async (body) => {
    const ranOut = bankrupt === null ? null : { player: table.name(bankrupt) };
    const counting = caption.tell(ranOut ? say("end.ran-out", ranOut) : say("end.closed"));
    controls[0].setAttribute("aria-disabled", "true");
    const most = Math.max(...cash);
    for (const step of range(COUNTING_STEPS)) {
      const reached = Math.ceil((most * (step + 1)) / COUNTING_STEPS);
      for (const [seat, total] of totals.entries()) {
        total.textContent = money(Math.min(cash[seat], reached));
      }
      if (step % 2) playEffect("note");
      await pace.wait(85);
    }
    await counting;
    for (const seat of winners) stands[seat].classList.add("winner");
    body.classList.add("counted");
    body.append(
      h(
        ".confetti",
        {},
        range(18).map((n) => h("i", { "--n": n })),
      ),
    );
    playEffect("win");
    const players = listOf(winners.map((seat) => table.name(seat)));
    const verdict = say(winners.length > 1 ? "end.tie" : "end.win", { players });
    caption.show(verdict, [verdict, ...praise].join(" "));
    await pace.guard([controls[0]]);
    await pace.until(() => {});
  });
}

/**
 * @param {Table} table
 * @param {Summary} summary
 */
function nextSteps(table, summary) {
  const { feed } = table;
  const again = () =>
    call("POST", `${feed.privateUrl}/again`).then(
      ({ id }) => location.hash === `#game=${id}` || go(`game=${id}`, { replace: true }),
      complain,
    );
  const plays = feed.company.host || feed.company.seats.some(({ mine }) => mine);
  const review = () => openPractice(table, summary.practice);
  const round = { kind: "round" };
  const label = say("end.download");
  const download = { href: `${feed.url}/record`, download: "", "aria-label": label, title: label };
  return [
    ...(plays
      ? [button("again", say("end.again"), again, { kind: "big.go", "data-main": true })]
      : []),
    button("home", say("menu.home"), () => go(""), round),
    button("chart", say("end.chart"), () => openChart(table, summary), round),
    ...(summary.practice.length ? [button("class", say("practice.title"), review, round)] : []),
    h("a.button.round", download, art("download")),
  ];
}
