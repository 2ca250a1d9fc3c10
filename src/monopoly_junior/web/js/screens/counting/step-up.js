// An automatic level has gone up: a small glad moment, which goes by itself.

import { ownDriver } from "../../model/people.js";
import { nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { driverArt } from "../../ui/driver.js";
import { LEVEL_PICTURES } from "./levels.js";

/**
 * @param {Parts<"players" | "feed" | "lawn" | "caption">} parts
 * @param {number} seat
 */
export function showStepUp({ players, feed, lawn, caption }, seat) {
  const child = feed.people.seats[seat];
  const content = [
    h(`span.car-${players[seat].car}`, {}, driverArt(ownDriver(child), "glad")),
    art("automatic"),
    art(LEVEL_PICTURES[child.level]),
    h(".flourish", {}, art("star"), art("star"), art("star")),
  ];
  const slots = { player: nameOf(players[seat]), level: say(`level.${child.level}`) };
  return lawn.withSheet("step-up.full", content, () => {
    playEffect("win");
    return caption.tell(say("count.step-up", slots), 2600);
  });
}
