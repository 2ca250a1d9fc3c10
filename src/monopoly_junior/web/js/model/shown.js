// The game as far as this screen has shown it, and how each event changes that.

/**
 * @typedef {Readonly<{
 *   version: number,
 *   started: boolean,
 *   over: boolean,
 *   round: number,
 *   to_move: number | null,
 *   opening: readonly (number | null)[],
 *   position: readonly number[],
 *   visited: readonly (readonly number[])[],
 *   cash: readonly number[],
 *   loose_change: number,
 *   payments: number,
 *   booths_left: readonly number[],
 *   owners: Readonly<Record<number, number | undefined>>,
 *   fees: readonly number[],
 *   asks: State["asks"],
 *   choices: readonly number[],
 *   price: number,
 *   dice: readonly number[],
 *   prospects: readonly Prospect[],
 *   offers: Readonly<Scene["offers"]>,
 *   may_draw: boolean,
 *   held: readonly (readonly Card[])[],
 *   jailed: readonly boolean[],
 *   winners: readonly number[],
 *   bankrupt: number | null,
 *   card: Card | null,
 *   bought: boolean,
 *   last: GameEvent["type"] | null,
 * }>} Shown
 * `opening` has each seat's roll to start, until `started`. `payments` counts those made so far.
 * `visited` has the spaces that each seat has landed on.
 * `asks` is the type of the choice that waits, and `price` that of a booth on one of its `choices`.
 * `dice` are those of two that lie thrown. `last` is the type of the last event, and `card` the one
 * that it turned over; `bought` says that it paid for a purchase. In the town, `offers` say what each
 * of the `choices` would bring, and `held` has the cards that each seat keeps.
 */

/** Frozen, so that a view which tried to change it would fail at once. @param {Shown} shown */
function frozen(shown) {
  for (const value of Object.values(shown)) Object.freeze(value);
  return Object.freeze(shown);
}

/** @type {<T>(list: readonly T[], index: number, value: T) => T[]} */
const replacing = (list, index, value) => list.map((each, n) => (n === index ? value : each));

/** @param {Scene} scene */
export function shownAt(scene) {
  const { version, started, round, payments, fees, visited } = scene;
  const { turns: _, ...state } = scene.state;
  const opening = state.cash.map(() => null);
  const offer = { price: scene.price, dice: scene.dice, prospects: scene.prospects };
  const rest = { version, started, round, payments, fees, visited, ...offer, opening };
  const { held, jailed, offers, may_draw } = scene;
  const town = { held, jailed, offers, may_draw };
  const last = scene.rolls_again ? "roll-again" : null;
  return frozen(structuredClone({ ...state, ...rest, ...town, card: null, bought: false, last }));
}

/** An offer stands only until the next thing happens. */
const NO_OFFER = {
  asks: null,
  choices: [],
  price: 0,
  dice: [],
  prospects: [],
  offers: [],
  may_draw: false,
};

/**
 * What is shown once `event` has been.
 * @param {Shown} shown
 * @param {GameEvent} event
 */
export function fold(shown, event) {
  const always = { ...NO_OFFER, version: event.version, card: null, last: event.type };
  const bought = event.type === "paid" && event.reason === "purchase";
  return frozen({ ...shown, ...always, bought, ...changes(shown, event) });
}

/**
 * @param {Shown} shown
 * @param {GameEvent} event
 * @returns {Partial<Shown>}
 */
function changes(shown, event) {
  const noRolls = shown.opening.map(() => null);
  switch (event.type) {
    case "opening-rolled":
      return { to_move: event.seat, opening: replacing(shown.opening, event.seat, event.face) };
    case "opening-tied":
      return { opening: noRolls };
    case "opening-won":
      return { to_move: event.seat, opening: noRolls, started: true };
    case "turn-began":
      return { to_move: event.seat, round: event.round };
    case "rolled":
      return { dice: event.screen.dice ?? [] };
    case "dice-offered": {
      const { prospects } = event.screen;
      return { asks: "die", choices: event.spaces, dice: shown.dice, prospects };
    }
    case "moved": {
      const { seat, space } = event;
      const spaces = [...new Set([...shown.visited[seat], space])].sort((a, b) => a - b);
      const { position } = withCarAt(shown, seat, space);
      return { position, visited: replacing(shown.visited, seat, spaces) };
    }
    case "paid": {
      const { cash, loose_change } = withPaid(shown, event, event.amount);
      return { cash, loose_change, payments: event.screen.payment + 1 };
    }
    case "drew":
      return { card: { ...event.screen.card } };
    case "booth-offered":
      return { asks: event.screen.asks, choices: event.spaces, price: event.price };
    case "booth-placed": {
      const { fees, booths_left } = event.screen;
      return { owners: { ...shown.owners, [event.space]: event.seat }, fees, booths_left };
    }
    case "spaces-offered": {
      const { offers, may_draw } = event.screen;
      return { asks: event.asks, choices: event.spaces, offers, may_draw };
    }
    case "card-kept": {
      const cards = [...shown.held[event.seat], event.screen.card];
      cards.sort((a, b) => (a.id < b.id ? -1 : 1));
      return { held: replacing(shown.held, event.seat, cards) };
    }
    case "card-played": {
      const cards = shown.held[event.seat].filter(({ id }) => id !== event.card);
      return { held: replacing(shown.held, event.seat, cards) };
    }
    case "jailed":
    case "left-jail":
      return { jailed: replacing(shown.jailed, event.seat, event.type === "jailed") };
    case "game-over":
      return { over: true, to_move: null, winners: event.winners, bankrupt: event.bankrupt };
    default:
      return {};
  }
}

/**
 * Spaces can share a ride, as the railroads do. The general ride is new with each picture.
 * @param {Board} board
 * @param {Pick<Shown, "visited">} before
 * @param {{seat: number, space: number}} landing
 */
export const isFirstVisit = ({ spaces }, { visited }, { seat, space }) =>
  visited[seat].every((earlier) => sightAt(spaces[earlier]) !== sightAt(spaces[space]));

/** @param {Space} space */
const sightAt = ({ ride, picture }) => (ride === "general" ? picture : ride);

// The rest make frames: pictures of a moment between two events, which are drawn and not kept.

/**
 * @param {Shown} shown
 * @param {number} seat
 * @param {number} space
 * @returns {Shown}
 */
export const withCarAt = (shown, seat, space) => ({
  ...shown,
  position: replacing(shown.position, seat, space),
});

/**
 * @param {Shown} shown
 * @param {{payer: Party, payee: Party}} parties
 * @param {number} amount
 * @returns {Shown}
 */
export function withPaid(shown, { payer, payee }, amount) {
  const gain = (/** @type {Party} */ party) =>
    (party === payee ? amount : 0) - (party === payer ? amount : 0);
  return {
    ...shown,
    cash: shown.cash.map((cash, seat) => cash + gain(seat)),
    loose_change: shown.loose_change + gain("loose-change"),
  };
}

/** @type {(shown: Shown) => Shown} */
export const beforeTheDeal = (shown) => ({
  ...shown,
  cash: shown.cash.map(() => 0),
  booths_left: shown.booths_left.map(() => 0),
});
