// At the podium: those who have the same money add up their properties.

import { range } from "../../model/numbers.js";
import { worthByStep } from "../../model/town/tie.js";
import { listOf, money, nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { boothArt, spaceArt } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";

const STEP_MS = 450;

/** @type {NonNullable<import("../table/manner.js").Manner["breakTie"]>} */
export async function breakTie({ scene, players, playback, caption, pace }, tie, stands) {
  const names = tie.seats.map((seat) => nameOf(players[seat]));
  const counters = tie.seats.map((seat) => {
    const sign = boothArt(players[seat].car);
    const [picture, sum] = [h("span.worth-picture", {}, sign), h("b", {}, `+${money(0)}`)];
    stands[seat].querySelector(".total")?.after(h("span.worth", {}, picture, sum));
    return { sign, picture, sum, steps: worthByStep(scene.board, playback.shown, seat) };
  });
  await caption.tell(say("end.tied", { players: listOf(names) }), 2200);
  for (const step of range(Math.max(...counters.map(({ steps }) => steps.length)))) {
    for (const { sign, picture, sum, steps } of counters) {
      fill(picture, steps[step] ? spaceArt(steps[step].picture) : sign);
      if (steps[step]) sum.textContent = `+${money(steps[step].worth)}`;
    }
    playEffect("hop", step);
    await pace.wait(STEP_MS);
  }
  for (const { sign, picture } of counters) fill(picture, sign);
  const sums = names.map((player, n) => say("end.worth", { player, amount: money(tie.worth[n]) }));
  caption.announce(sums.join(" "));
  await pace.wait(2 * STEP_MS);
}
