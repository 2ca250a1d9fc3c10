// Who has more? Two players each hold up a few notes, whose sums are written nowhere.

import { sum } from "../../model/numbers.js";
import { driverAt, hasReached } from "../../model/people.js";
import { anyOf, areAlike, handfulsToCompare } from "../../model/questions.js";
import { listOf, money, nameOf, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { driverArt, setMood } from "../../ui/driver.js";
import { Choice } from "./choice.js";
import { dotsOfNotes } from "./dots.js";

/** The other answers are the two sums. */
const SAME = 0;

/**
 * @param {Parts<"players" | "feed" | "lawn" | "caption" | "pace">} parts
 * @param {import("./task.js").Task} task
 * @param {number[][]} wallets
 */
export async function askWhoHasMore({ players, feed, lawn, caption, pace }, task, wallets) {
  const { seat } = task.what;
  const others = [...players.keys()].filter((each) => each !== seat);
  const seats = [seat, anyOf(others, task.luck)];
  const size = hasReached(feed.people.seats[seat], "pay") ? 3 : 2;
  const handfuls = handfulsToCompare(wallets[seat], wallets[seats[1]], size, task.luck);
  if (!handfuls) return;
  task.details = { notes: handfuls[0], other_notes: handfuls[1] };
  const sums = handfuls.map(sum);
  const names = seats.map((each) => nameOf(players[each]));
  const drivers = seats.map((each) => driverArt(driverAt(feed.people, each)));
  const workings = seats.map(() => h("span.held-worth"));
  const hands = handfuls.map((notes, side) => {
    const label = say("count.holds", { player: names[side], notes: listOf(notes.map(money)) });
    const pictures = notes.map((value) => art(`note-${value}`));
    return h(
      `button.answer.handful.car-${players[seats[side]].car}`,
      { type: "button", "aria-label": label },
      h("span.holder", {}, drivers[side]),
      h(areAlike(handfuls.flat()) ? "span.held.alike" : "span.held", {}, pictures),
      workings[side],
    );
  });
  const same = h("button.answer.same", { type: "button" }, art("same"), say("count.same"));
  const more = sums[0] === sums[1] ? null : Number(sums[1] > sums[0]);
  const choice = new Choice(task, {
    line: say("count.compare"),
    values: [...sums, SAME],
    answers: [...hands, same],
    right: more === null ? SAME : sums[more],
    hint: say("count.more-dots"),
    showWorking() {
      for (const [side, working] of workings.entries()) fill(working, dotsOfNotes(handfuls[side]));
    },
  });
  const sign = h(".more-sign", {}, art("more"));
  const content = [h(".handfuls", {}, hands[0], sign, same, hands[1]), choice.helpers()];
  await lawn.withSheet("counting.comparing.full", content, async () => {
    await choice.ask(pace);
    for (const [side, working] of workings.entries()) {
      fill(working, h("b", {}, money(sums[side])));
      if (side === (more ?? side)) setMood(drivers[side], "glad");
    }
    const [amount, less] = [Math.max(...sums), Math.min(...sums)].map(money);
    const key = more === null ? "count.both-have" : "count.is-more";
    await Promise.all([task.report(), caption.tell(say(key, { amount, less }), 1600)]);
  });
}
