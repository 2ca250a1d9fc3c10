// The question before "Finish and count".
import { offerAt } from "../../model/finishing.js";
import { preferences } from "../../model/preferences.js";
import { say } from "../../model/words.js";
import { complain, confirm } from "../../ui/dialog.js";
import { remember } from "../../ui/remember.js";

/** @param {Parts<"scene" | "feed" | "playback" | "finishing">} parts */
export function offerToFinishIfLong({ scene, feed, playback, finishing }) {
  // Whoever plays on from late in a long game has only just sat down.
  const offer = offerAt(scene.id, playback.shown.round - (scene.from_round ?? 1) + 1);
  if (!offer || !feed.people.host || preferences.offered === offer.name) return;
  preferences.offered = offer.name;
  remember();
  if (!finishing.reason) finishing.want(offer.reason);
}

/**
 * @param {import("../../model/finishing.js").Reason} reason
 * @param {Pace} pace
 */
function ask(reason, { signal }) {
  const yes = say("menu.finish");
  if (reason === "wish") return confirm(say("menu.really-finish"), "finish", yes, { signal });
  // With a single switch, the answer that has the focus is the only way out of an endless game.
  const options = { no: say("menu.play-on"), leadsToYes: reason === "still-long", signal };
  return confirm(say("menu.long-game"), "finish", yes, options);
}

/** @param {Parts<"finishing" | "pace">} parts */
export const askToFinish = ({ finishing, pace }) => finishing.settle(ask, pace).catch(complain);
