// Inviting other devices, before the game or during it.
import { call } from "../core/api.js";
import { art } from "../core/art.js";
import { complain, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { knockList } from "./knocks.js";
import { linkCard } from "./link.js";
import { seatList } from "./seats.js";

/** @param {Table} table */
const invitation = async ({ feed }) => linkCard(await call("POST", `${feed.privateUrl}/invite`));

/** @param {Table} table */
export async function waitInLobby(table) {
  const { feed } = table;
  const begun = () => feed.company.status !== "lobby" || feed.version > 0;
  if (begun()) return;
  table.caption.show(say(feed.company.host ? "invite.lobby-host" : "invite.lobby-guest"));
  const card = feed.company.host ? await invitation(table) : art("waiting");
  await table.pace.unless(
    (pace) => feed.until(begun, pace),
    (pace) => {
      const content = h(".scroller", { tabindex: 0 }, card, seatList(table, pace.signal));
      return table.park.withSheet("lobby.full", [content], () => pace.until(() => {}));
    },
  );
}

/** @param {Table} table */
export async function openInvite(table) {
  const open = new AbortController();
  try {
    const card = await invitation(table);
    await openDialog(say("invite.title"), [knockList(table, open.signal), card]).closed;
  } catch (error) {
    complain(error);
  }
  open.abort();
}
