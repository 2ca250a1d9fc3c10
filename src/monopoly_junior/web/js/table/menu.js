import { call } from "../core/api.js";
import { button, oneOf } from "../core/controls.js";
import { languageField, soundSwitches } from "../core/device.js";
import { confirm, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { preferences, remember } from "../core/preferences.js";
import { go } from "../core/route.js";
import { say, sentence } from "../core/words.js";
import { levelledSeats, openLevels } from "../counting/levels.js";
import { openInvite } from "../together/lobby.js";
import { openSeats } from "../together/seats.js";
import { openGuide } from "./guide.js";

const PACES = { slow: 1.5, normal: 1, fast: 0.5 };
const STORY_LINES = 2000;

/** @param {Table} table */
export function openMenu(table) {
  const { feed } = table;
  const speeds = Object.entries(PACES).map(([picture, value]) => ({
    value,
    picture,
    label: say(`menu.${picture}`),
  }));
  const speed = oneOf(say("menu.speed"), speeds, preferences.pace, (pace) => {
    preferences.pace = pace;
    remember();
  });
  const finish = async () => {
    if (await confirm(say("menu.really-finish"), "finish", say("menu.finish"))) {
      menu.close();
      await feed.close();
    }
  };
  /** @type {(picture: string, key: string, onTap: () => unknown) => HTMLElement} */
  const item = (picture, key, onTap) => button(picture, say(key), onTap, { kind: "stacked" });
  const hosting = feed.company.host && !feed.state.over;
  const items = [
    item("story", "menu.story", () => openStory(table)),
    item("guide", "guide.title", () => openGuide(table)),
    levelledSeats(table).length > 0 && item("hop", "level.title", () => openLevels(table)),
    item("person", "seats.title", () => openSeats(table)),
    hosting && item("invite", "invite.title", () => openInvite(table)),
    hosting && item("finish", "menu.finish", finish),
    item("home", "menu.home", () => go("")),
  ];
  const settings = h(".row.settings", {}, speed, soundSwitches());
  const content = [settings, h(".row.options.three", {}, items), languageField()];
  const menu = openDialog(say("menu.title"), content);
}

/** @param {Table} table */
async function openStory({ feed, scene, shown }) {
  /** @type {Answer} */
  const { events } = await call("GET", `${feed.url}/events?since=0`);
  const lines = events
    .filter(({ version }) => version <= shown.version)
    .slice(-STORY_LINES)
    .map(({ type, seat, screen }) => {
      const heading = type === "turn-began" ? `turn.car-${scene.players[seat].car}` : "";
      return h(`li.${heading}`, {}, sentence(screen.line, scene));
    });
  const story = lines.length ? h("ol.story", {}, lines) : h("p", {}, say("menu.no-story"));
  const { body } = openDialog(say("menu.story"), [story]);
  body.scrollTop = body.scrollHeight;
}
