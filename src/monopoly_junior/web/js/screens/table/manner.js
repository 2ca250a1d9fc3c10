// How a ruleset is shown, where that differs from the amusement park.

import { loadLater } from "../../ui/later.js";

/** @typedef {import("./animations.js").Stage} Stage */
/** @typedef {import("./animations.js").Animations} Animations */
/** @typedef {{
 *   scene: Scene,
 *   feed: Feed,
 *   pace: Pace,
 *   board: import("../../board/board.js").BoardView,
 *   cars: import("../../board/cars.js").Cars,
 *   lawn: import("./lawn.js").Lawn,
 *   panels: import("./panel.js").Panel[],
 * }} Laid */

/**
 * @typedef {object} Manner
 * @property {Animations} [animations] In place of the usual ones.
 * @property {(stage: Stage, shown: Shown, pace: Pace) => Promise<Action>} [choose] Puts the choice
 *   that waits to a person at this screen.
 * @property {(stage: Stage, shown: Shown, pace: Pace) => unknown} [watchChoice] Shows the choice
 *   that waits at another screen, until `pace` is aborted.
 * @property {(
 *   stage: Stage, shown: Shown, work: (cards: HTMLElement[], question: string) => Promise<unknown>,
 * ) => Promise<unknown>} [withChoice] Lays out the choice that waits, for as long as `work` lasts.
 * @property {(stage: Stage, change: Change) => unknown} [showChosen] Called before each event, to
 *   show how a choice was answered.
 * @property {(stage: Stage, shown: Shown, seat: number) => {element: Element, line: string} | null} [inWallet]
 *   What else a seat has, drawn and said.
 * @property {((table: Laid) => (frame: Shown) => unknown)[]} [dressings] Each is called as the table
 *   is laid, and gives what draws its part of every frame.
 * @property {(stage: Stage, shown: Shown) => string | undefined} [beforeRoll] What a person at this
 *   screen is told as she is to roll, if not the usual.
 * @property {Record<string, import("../../sound/instruments.js").Recipe>} [horns] By car.
 * @property {typeof import("../../model/tips.js").tipsFor} [tips]
 * @property {typeof import("../../model/guide.js").stripsOf} [guide]
 * @property {(
 *   parts: Pick<Stage, "scene" | "players" | "playback" | "caption" | "pace">,
 *   tie: NonNullable<Summary["tie_break"]>,
 *   stands: HTMLElement[],
 * ) => Promise<void>} [breakTie] Shows on the podium how a tie was broken.
 */

/** @type {Record<string, () => Promise<Manner>>} */
const MANNERS = {
  park: async () => ({}),
  town: async () => (await loadLater((again) => import(`../town/manner.js${again}`))).MANNER,
};

/** With its pictures, styles and words. @param {Board} board */
export const loadManner = ({ ruleset }) => MANNERS[ruleset]();
