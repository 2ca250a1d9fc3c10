// How the drivers take what happens. There is no sad mood: bad luck is met bravely.

/** @typedef {"calm" | "glad" | "surprised" | "brave"} Mood */
/** @typedef {[who: Party | null, mood: Mood]} Reaction */

/** @type {Record<string, Mood>} */
const PAYING = { purchase: "glad", sale: "glad", birthday: "glad", show: "surprised" };
/** @type {Record<string, Mood>} */
const LULLS = {
  "own-amusement": "glad",
  picnic: "glad",
  "cannot-afford": "brave",
  "no-booth-left": "brave",
  "no-loose-change": "brave",
};
/** What begins something new, so that no face is left over from what came before. */
const FRESH_STARTS = ["opening-rolled", "turn-began", "rolled", "dice-offered", "dice-matched"];

/**
 * @param {GameEvent} event
 * @returns {Reaction[]}
 */
function reactionsTo(event) {
  switch (event.type) {
    case "opening-tied":
      return event.seats.map((seat) => [seat, "surprised"]);
    case "opening-won":
    case "roll-again":
    case "card-kept":
    case "card-played":
    case "left-jail":
      return [[event.seat, "glad"]];
    case "dice-matched":
    case "drew":
      return [[event.seat, "surprised"]];
    case "moved":
      return [
        [event.seat, event.by === "roll" ? "calm" : event.by === "card" ? "glad" : "surprised"],
      ];
    case "paid":
      return [
        [event.payer, PAYING[event.reason] ?? "brave"],
        [event.payee, "glad"],
      ];
    case "jailed":
    case "ran-out":
      return [[event.seat, "brave"]];
    case "spaces-offered":
    case "booth-offered":
    case "booth-declined":
      return [[event.seat, "calm"]];
    case "booth-placed":
      return [
        [event.seat, "glad"],
        [event.replaced, "brave"],
      ];
    case "nothing-happened":
      return [[event.seat, LULLS[event.reason] ?? "calm"]];
    default:
      return [];
  }
}

/**
 * Each seat's mood from the moment that `event` begins to be shown.
 * @param {readonly Mood[]} moods
 * @param {GameEvent} event
 * @returns {Mood[]}
 */
export function moodsAfter(moods, event) {
  // All alike, since the podium has yet to tell who won.
  if (event.type === "game-over") return moods.map(() => "glad");
  const reactions = new Map(reactionsTo(event));
  const fresh = FRESH_STARTS.includes(event.type);
  return moods.map((mood, seat) => reactions.get(seat) ?? (fresh ? "calm" : mood));
}
