// A guest says who she is, once she has been given a car.
import { newProfileId } from "../../model/profiles.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { nameOf, say } from "../../model/words.js";
import { interject } from "../../sound/speech.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { facePicker } from "./picker.js";

/** @typedef {import("../../model/profiles.js").Face} Face */
/** @typedef {Parts<"players" | "feed" | "room">} GuestParts */

/** The game that this device has just been let in to. */
let entered = "";

/** @param {string} game */
export function justLetIn(game) {
  entered = game;
}

/**
 * Whoever closes the question stays who she is, and gets an album if she had none.
 * @param {GuestParts} parts
 * @param {number} seat
 */
export async function askWhoDrives({ players, feed, room }, seat) {
  const profiles = await room.profiles().catch(complain);
  if (!profiles) return;
  const { seats } = feed.people;
  const { profile, driver, name, level } = seats[seat];
  const taken = seats.flatMap((other, n) => (n === seat ? [] : [other.profile]));
  const free = profiles.filter(({ id }) => !taken.includes(id));
  const current = { id: profile ?? "", driver, name: name ?? "", level };
  let picked = /** @type {Face | null} */ (null);
  const picker = facePicker(free, current, (face) => {
    picked = face;
    dialog.close();
  });
  const { car } = players[seat];
  const title = say("home.who-drives", { player: nameOf({ car }) });
  const dialog = openDialog(title, [picker], `who-drives.car-${car}`);
  interject(say("faces.who"));
  await dialog.closed;
  const send = (/** @type {Face} */ face) =>
    room.setProfile(seat, { ...face, id: face.id || newProfileId() });
  if (picked) await send(picked).catch(complain);
  else if (!feed.people.seats[seat].profile) await send(current).catch(ignoreRefusal);
}

/**
 * Asks about each car that comes to this guest with no profile in it.
 * @param {GuestParts} parts
 * @param {AbortSignal} signal
 */
export function welcomeGuest(parts, signal) {
  const { feed } = parts;
  const own = () => feed.people.seats.flatMap(({ own }, seat) => (own ? [seat] : []));
  let had = entered === feed.id ? [] : own();
  entered = "";
  const ask = () => {
    const { host, status, seats } = feed.people;
    const gained = own().find((seat) => !had.includes(seat) && !seats[seat].profile);
    had = own();
    if (!host && status !== "over" && gained !== undefined) askWhoDrives(parts, gained);
  };
  feed.watch(own, ask, signal);
}
