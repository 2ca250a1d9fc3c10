// The end is kind: everyone's money is counted up, and everyone is praised.

import { atSchool, inClass } from "../../model/at-school.js";
import { range } from "../../model/numbers.js";
import { firstSpace, listOf, money, nameOf, say, sayAbout } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { confetti } from "../../ui/confetti.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { actOut, ownCar } from "../../ui/driver.js";
import { fitted } from "../../ui/fitted.js";
import { loadLater } from "../../ui/later.js";
import { guard } from "../../ui/motion.js";
import { go, goToGame, goWatch } from "../../ui/route.js";
import { earnedLine, earnedStickers } from "../album/earned.js";
import { openChart } from "./chart.js";

const COUNTING_STEPS = 24;
/** How long the winner stays up at the least, when the others have begun another game. */
const VERDICT_MS = 4000;
/** How long "Again" sleeps after the crowning, so that a steady tapper still sees the winner. */
const CROWN_MS = 3000;

/** @typedef {Parts<"players" | "feed" | "room" | "created" | "nextGame">} ButtonParts */

/**
 * @template T
 * @param {ButtonParts & Parts<"scene" | "playback" | "lawn" | "caption" | "pace" | "manner">} parts
 * @param {object} moments
 * @param {() => void} moments.crowned Called when the winner is on the screen.
 * @param {() => Promise<T>} moments.stay Called once all has been shown and said. The ending lasts as long as it does.
 */
export async function showEnding(parts, { crowned, stay }) {
  const { players, feed, room, playback, lawn, caption, pace } = parts;
  const { cash, winners } = playback.shown;
  const names = players.map(nameOf);
  const summary = await room.summary();
  const pile = firstSpace(parts.scene.board, "loose-change");
  const praise = summary.praise.map(({ feat, count }, seat) =>
    sayAbout(pile, `praise.${feat}`, { player: names[seat], count, amount: money(count) }),
  );
  const albums = players.map(({ car }, seat) => {
    const { profile, earned = [], all = [] } = summary.stickers[seat] ?? {};
    const { driver } = feed.people.seats[seat];
    return profile ? { name: names[seat], car, driver, stickers: all, earned } : null;
  });
  const news = albums.flatMap((album) => (album && earnedLine(album)) || []);
  const totals = cash.map(() => h("b.total", {}, money(0)));
  const stands = cash.map((_, seat) =>
    h(
      `li.stand.car-${players[seat].car}`,
      {},
      h("span.champion", {}, art("crown"), ownCar(players, feed.people, seat)),
      h("span.plinth", {}, totals[seat], h("span.player", {}, fitted(names[seat]))),
      h("span.praise", {}, praise[seat]),
      albums[seat] && earnedStickers(albums[seat]),
    ),
  );
  const controls = nextSteps(parts, summary);
  const podium = h("ul.podium", {}, stands);
  podium.classList.toggle("crowded", stands.length > 2);
  return lawn.withSheet("ending.full", [podium, h(".row", {}, controls)], async (body) => {
    const counting = caption.tell(reasonFor(summary.ran_out.map((seat) => names[seat])));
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
    if (summary.tie_break) await parts.manner.breakTie?.(parts, summary.tie_break, stands);
    for (const seat of winners) stands[seat].classList.add("winner");
    // Whoever did not win gives the winner a thumbs up.
    for (const [seat, stand] of stands.entries())
      actOut(stand, winners.includes(seat) ? "glad" : "brave");
    body.classList.add("counted");
    body.append(confetti());
    playEffect("win");
    const slots = { players: listOf(winners.map((seat) => names[seat])) };
    const verdict = say(winners.length > 1 ? "end.tie" : "end.win", slots);
    const said = caption.show(verdict, [verdict, ...news, ...praise].join(" "));
    for (const line of [...news, ...praise]) caption.announce(line);
    crowned();
    await Promise.all([
      guard(pace, [controls[0]], CROWN_MS),
      pace.wait(VERDICT_MS),
      pace.until((resolve) => said.then(resolve)),
    ]);
    return stay();
  });
}

/** Why the game has ended. @param {string[]} ranOut The names of those who could not pay. */
function reasonFor(ranOut) {
  if (ranOut.length > 1) return say("end.several-ran-out", { players: listOf(ranOut) });
  return ranOut.length ? say("end.ran-out", { player: ranOut[0] }) : say("end.closed");
}

/**
 * @param {ButtonParts} parts
 * @param {Summary} summary
 */
function nextSteps({ players, feed, room, created, nextGame }, summary) {
  const home = () => go("", { replace: inClass() });
  const refused = (/** @type {{code?: string}} */ error) => {
    atSchool.wantsGame = error.code === "no_youngest";
    return atSchool.wantsGame || error.code === "lesson_over" ? home() : complain(error);
  };
  const again = () =>
    room.again(nextGame.known).then((id) => goToGame(id, { replace: true }), refused);
  const plays = feed.people.host || feed.people.seats.some(({ own }) => own);
  const review = () =>
    loadLater((again) => import(`../counting/practice.js${again}`)).then(
      ({ openPractice }) => void openPractice(players, feed.people, created, summary.practice),
      complain,
    );
  const round = { kind: "round" };
  const main = { kind: "big.go", "data-main": true };
  if (atSchool.isOver) return [button("check", say("tablet.done"), home, main)];
  const forChildren = [
    ...(plays ? [button("again", say("end.again"), again, main)] : []),
    button("home", say("menu.home"), home, round),
    button("chart", say("end.chart"), () => openChart(players, feed.people, summary), round),
  ];
  // How a child counted is for her teacher, and not for those who sit beside her.
  if (inClass()) return forChildren;
  return [
    ...forChildren,
    button("film", say("end.watch"), () => goWatch(feed.id), round),
    ...(summary.practice.length ? [button("class", say("practice.title"), review, round)] : []),
    button("download", say("end.download"), () => download(room.record()), round),
  ];
}
