// What a screen makes of the people in its room.
import { box } from "./box.js";

/** Who is at the wheel: a picture, and the catalogue's key. @param {Seat} seat */
export function driverOf(seat) {
  if (seat.bot) return { picture: `bot-${seat.bot}`, key: `driver.${seat.bot}` };
  if (seat.open) return { picture: "waiting", key: "seats.open" };
  if (seat.mine) return { picture: "person", key: "seats.here" };
  return seat.connected
    ? { picture: "device", key: "seats.connected" }
    : { picture: "offline", key: "seats.away" };
}

/** Whether someone is there to play it. A robot has no device, and always is. @param {Seat} seat */
export const isAttended = ({ bot, connected }) => connected || Boolean(bot);

/**
 * The driver drawn for a seat: a robot for as long as one plays it.
 * @param {Pick<People, "seats">} people
 * @param {number} seat
 * @returns {string}
 */
export function driverAt({ seats }, seat) {
  const { bot, driver } = seats[seat];
  return bot ? `bot-${bot}` : driver;
}

/** The player's own driver, even while a robot covers for her. @param {Seat} seat */
export const ownDriver = ({ bot, cover, driver }) => (bot && !cover ? `bot-${bot}` : driver);

/**
 * @param {Seat} seat
 * @param {Level} level
 */
export const hasReached = (seat, level) =>
  box.levels.indexOf(seat.level) >= box.levels.indexOf(level);

/** The seats whose automatic level has gone up. @type {(before: People, after: People) => number[]} */
export const stepsUp = (before, { seats }) =>
  [...seats.keys()].filter((seat) => {
    const [was, is] = [before.seats[seat], seats[seat]];
    return was.automatic && is.automatic && !hasReached(was, is.level);
  });

/** @returns {LevelChoice[]} */
export const levelChoices = () => [...box.levels, "auto"];

/** Her level as a grown-up chose it. @type {(seat: Seat) => LevelChoice} */
export const chosenLevel = ({ automatic, level }) => (automatic ? "auto" : level);

/**
 * The seats whose level this device may set.
 * @param {Player[]} players
 * @param {People} people
 */
export const levelledSeats = (players, { host, seats }) =>
  [...players.keys()].filter((seat) => !players[seat].bot && (host || seats[seat].mine));

/** @type {(people: People, guest: number) => number[]} */
export const seatsOfGuest = ({ seats }, guest) =>
  [...seats.keys()].filter((seat) => seats[seat].guest === guest);

/** @typedef {"take" | "to-bot" | "give-back" | "take-back" | "ask" | "free"} Offer */

/**
 * What this device can do about a person's seat.
 * @param {People} people
 * @param {number} index
 * @returns {Offer[]}
 */
export function offersFor({ host, seats, status, asked }, index) {
  const seat = seats[index];
  const otherPeople = seats.some((other) => other !== seat && !other.bot);
  const asking = asked?.seat === index && !asked.refused;
  /** @type {Record<Offer, unknown>} */
  const possible = {
    take: host && !seat.mine,
    "to-bot": host && !seat.bot && otherPeople,
    "give-back": host && seat.cover && seat.guest !== null,
    "take-back": !host && seat.own && seat.cover,
    ask: !host && !seat.own && !asking,
    free: status === "lobby" && !seat.open && (host || seat.own),
  };
  const offers = /** @type {Offer[]} */ (Object.keys(possible));
  return status === "over" ? [] : offers.filter((offer) => possible[offer]);
}
