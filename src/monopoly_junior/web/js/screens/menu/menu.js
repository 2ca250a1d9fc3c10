import { backend } from "../../backend/backend.js";
import { inClass } from "../../model/at-school.js";
import { withOwnWords } from "../../model/cards.js";
import { levelledSeats } from "../../model/people.js";
import { preferences } from "../../model/preferences.js";
import { say, sentence } from "../../model/words.js";
import { button, oneOf } from "../../ui/controls.js";
import { languageField, soundSwitches } from "../../ui/device-settings.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { remember } from "../../ui/remember.js";
import { go } from "../../ui/route.js";
import { voiceField } from "../../ui/voice-settings.js";
import { openLevels } from "../counting/levels.js";
import { openInvite } from "../people/lobby.js";
import { openSeats } from "../people/seats.js";
import { openGuide } from "./guide.js";

const PACES = { slow: 1.5, normal: 1, fast: 0.5 };

export function speedAndSound() {
  const speeds = Object.entries(PACES).map(([picture, value]) => ({
    value,
    picture,
    label: say(`menu.${picture}`),
  }));
  const speed = oneOf(say("menu.speed"), speeds, preferences.pace, (pace) => {
    preferences.pace = pace;
    remember();
  });
  return h(".row.settings", {}, speed, soundSwitches());
}

/** @param {Parts<"scene" | "players" | "feed" | "room" | "notices" | "finishing" | "manner">} parts */
export function openMenu(parts) {
  const { scene, players, feed, manner } = parts;
  const finish = () => {
    menu.close();
    parts.finishing.want("wish");
  };
  /** @type {(picture: string, key: string, onTap: () => unknown) => HTMLElement} */
  const item = (picture, key, onTap) => button(picture, say(key), onTap, { kind: "stacked" });
  const hosting = feed.people.host && !feed.state.over;
  const reading = [
    item("story", "menu.story", () => openStory(parts)),
    item("guide", "guide.title", () => openGuide({ ...scene, people: feed.people }, manner.guide)),
  ];
  const home = item("home", "menu.home", () => go("", { replace: inClass() }));
  // All the rest is the teacher's to set.
  if (inClass())
    return void openDialog(say("menu.title"), [h(".row.options.three", {}, reading, home)]);
  const items = [
    ...reading,
    levelledSeats(players, feed.people).length > 0 &&
      item("hop", "level.title", () => openLevels(parts)),
    item("person", "seats.title", () => openSeats(parts)),
    hosting && !backend.device && item("invite", "invite.title", () => openInvite(parts)),
    hosting && feed.people.status !== "lobby" && item("finish", "menu.finish", finish),
    home,
  ];
  const content = [
    speedAndSound(),
    h(".row.options.three", {}, items),
    languageField(),
    voiceField(),
  ];
  const menu = openDialog(say("menu.title"), content);
}

/** It stops short of what is still to be shown. @param {Parts<"scene" | "room" | "feed">} parts */
async function openStory({ scene, room, feed }) {
  const owed = feed.queue.length;
  const events = (await room.story(feed.version)).slice(0, owed ? -owed : undefined);
  const lines = events.map((event) => {
    const heading = event.type === "turn-began" ? `turn.car-${scene.players[event.seat].car}` : "";
    const line = sentence(event.screen.line, scene);
    return h(
      `li.${heading}`,
      {},
      event.type === "drew" ? withOwnWords(event.screen.card, line) : line,
    );
  });
  const story = lines.length ? h("ol.story", {}, lines) : h("p", {}, say("menu.no-story"));
  const { body } = openDialog(say("menu.story"), [story]);
  body.scrollTop = body.scrollHeight;
}
