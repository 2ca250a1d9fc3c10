// The table: the board with a game laid on it. It draws what it is given, and decides nothing.

import { BoardView } from "../../board/board.js";
import { Cars } from "../../board/cars.js";
import { marksOf } from "../../model/marks.js";
import { say } from "../../model/words.js";
import { h } from "../../ui/dom.js";
import { Caption } from "./caption.js";
import { Die } from "./die.js";
import { Drivers } from "./drivers.js";
import { Flights } from "./flights.js";
import { Lawn } from "./lawn.js";
import { Panel } from "./panel.js";

/**
 * @param {{scene: Scene, feed: Feed, pace: Pace, manner: import("./manner.js").Manner}} game
 * @param {Shown} drawn What to draw first.
 * @param {{space: (space: number) => unknown, panel: (seat: number) => unknown, menu: () => unknown}} onTap
 */
export function layTable({ scene, feed, pace, manner }, drawn, onTap) {
  const { players } = scene;
  const board = new BoardView(scene.board, onTap.space);
  const cars = new Cars(players, board, pace, (seat) => feed.honk(seat), manner.horns);
  const caption = new Caption(pace);
  const die = new Die(pace);
  const panels = players.map((player, seat) => new Panel(player, seat, () => onTap.panel(seat)));
  const drivers = new Drivers(panels.map(({ car }, seat) => [cars.cars[seat], car]));
  const lawn = new Lawn(
    { caption: caption.element, die: die.element, panels: panels.map(({ element }) => element) },
    onTap.menu,
  );

  const laid = { scene, feed, pace, board, cars, lawn, panels };
  const dressings = manner.dressings?.map((dress) => dress(laid)) ?? [];

  /** @param {import("./flights.js").Place} place */
  function find(place) {
    if (place === "bank") return lawn.bank;
    if (typeof place === "number") return panels[place].element;
    if (typeof place === "object") return board.tiles[place.space];
    return board.tiles[scene.board.spaces.findIndex(({ kind }) => kind === place)];
  }

  /** @param {Shown} frame What has been shown, or a moment on the way to the next. */
  function draw(frame) {
    drawn = frame;
    // A guest who picks her face brings her name.
    for (const [seat, player] of players.entries()) player.name = feed.people.seats[seat].name;
    board.lay(marksOf(scene, frame));
    cars.show(frame);
    for (const panel of panels) panel.show(frame, feed.people);
    drivers.seat(feed.people);
    lawn.show(frame, feed.people.last_round ?? scene.rules.closing_round);
    if (frame.to_move !== null) die.belongTo(players[frame.to_move].car);
    for (const dress of dressings) dress(frame);
  }

  const { element } = board;
  element.classList.add("table");
  element.prepend(h("h1.unseen", {}, say("table.title")), lawn.element);
  element.append(cars.element, caption.liveRegion);
  feed.watch(
    ({ seats, banker, last_round }) => [seats, banker, last_round],
    () => draw(drawn),
    pace.signal,
  );
  const flights = new Flights(players, element, find, pace);
  return { draw, board, cars, drivers, caption, die, lawn, flights, panels };
}
