// A game that is not the one in the box, so that a rule hidden in the model would show.
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { Feed } from "../../src/monopoly_junior/web/js/model/feed.js";
import { Pace } from "../../src/monopoly_junior/web/js/model/pace.js";

export const BOX = {
  cars: ["pink", "grey", "teal"],
  bots: ["kind", "mean"],
  stand_in: "kind",
  levels: ["watch", "count", "pay", "change"],
  notes: [1, 2, 10],
  die_faces: 4,
  least_players: 2,
  most_starting_cash: 50,
  short_rounds: 3,
  dice_rounds: 6,
  most_rounds: 40,
  most_minutes: 90,
  editions: { tiny: { ruleset: "park" }, huge: { ruleset: "park" }, town: { ruleset: "town" } },
  rulesets: {
    park: {
      switches: ["safe_booths", "two_dice"],
      deals: { 2: { cash: 20 }, 3: { cash: 20 }, 4: { cash: 20 } },
      youngest_starts: false,
    },
    town: {
      switches: ["mixed_notes"],
      deals: { 2: { cash: 9 }, 3: { cash: 8 }, 4: { cash: 7 } },
      youngest_starts: true,
    },
  },
};
openBox(BOX);

const SEAT = { mine: false, own: false, bot: null, open: false, cover: null, guest: null };
export const seat = (more) => ({ ...SEAT, connected: true, back: false, level: "watch", ...more });

export const people = (more) => ({
  revision: 1,
  status: "playing",
  host: true,
  seats: [seat({ mine: true, own: true }), seat({ guest: 1 })],
  guests: [],
  asked: null,
  latest: "this",
  ...more,
});

export const scene = (more) => ({
  id: "this",
  version: 5,
  started: true,
  rolls_again: false,
  round: 1,
  payments: 0,
  visited: [[], []],
  own: [],
  price: 0,
  dice: [],
  prospects: [],
  offers: [],
  may_draw: false,
  held: [[], []],
  jailed: [false, false],
  fees: [0, 1, 1, 0],
  people: people(),
  state: {
    over: false,
    to_move: 0,
    choices: [],
    turns: 1,
    cash: [20, 20],
    position: [0, 0],
    booths_left: [3, 3],
    owners: {},
    loose_change: 0,
    bankrupt: null,
    winners: [],
  },
  ...more,
});

/** A feed that follows a room played by the test: `tell` is its listener, `sent` what it sent. */
export function following(start = scene()) {
  const game = { sent: [] };
  game.room = {
    follow(listener) {
      game.tell = listener;
      return {
        act: (version, action) => game.sent.push({ version, action }),
        honk: (honk) => game.sent.push({ honk }),
      };
    },
  };
  game.feed = new Feed(start, game.room);
  game.feed.follow(new AbortController().signal, () => {});
  return game;
}

export const newPace = () => new Pace(new AbortController().signal);

/** Lets every promise that can settle do so. */
export const settle = () => new Promise(setImmediate);

/** What a promise has come to so far. */
export const outcome = (promise) => Promise.race([promise, settle().then(() => "pending")]);

export const SCREENS = [
  [360, 600],
  [390, 664],
  [844, 340],
  [1024, 768],
];

/** Clockwise from the bottom right, as an edition lays its spaces. */
export function ring(columns, rows) {
  const run = (count, cell) => Array.from({ length: count - 1 }, (_, step) => cell(step));
  const cells = [
    ...run(columns, (step) => [columns - 1 - step, rows - 1]),
    ...run(rows, (step) => [0, rows - 1 - step]),
    ...run(columns, (step) => [step, 0]),
    ...run(rows, (step) => [columns - 1, step]),
  ];
  return { columns, rows, cells };
}
