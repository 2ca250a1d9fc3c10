// Short names for types that many modules use. No browser loads this file.

/** @typedef {import("./messages.js").Board} Board */
/** @typedef {import("./messages.js").Box} Box */
/** @typedef {import("./messages.js").Card} Card */
/** @typedef {import("./messages.js").Doorstep} Doorstep */
/** @typedef {import("./messages.js").GameEvent} GameEvent */
/** @typedef {import("./messages.js").Guest} Guest */
/** @typedef {import("./messages.js").Handover} Handover */
/** @typedef {import("./messages.js").Level} Level */
/** @typedef {import("./messages.js").LevelChoice} LevelChoice */
/** @typedef {import("./messages.js").Skill} Skill */
/** @typedef {import("./messages.js").Line} Line */
/** @typedef {import("./messages.js").Link} Link */
/** @typedef {import("./messages.js").Listed} Listed */
/** @typedef {import("./messages.js").News} News */
/** @typedef {import("./messages.js").Party} Party */
/** @typedef {import("./messages.js").People} People */
/** @typedef {import("./messages.js").Picture} Picture */
/** @typedef {import("./messages.js").Player} Player */
/** @typedef {import("./messages.js").Practised} Practised */
/** @typedef {import("./messages.js").Prospect} Prospect */
/** @typedef {import("./messages.js").Offer} Offer */
/** @typedef {import("./messages.js").Profile} Profile */
/** @typedef {import("./messages.js").Scene} Scene */
/** @typedef {import("./messages.js").Seat} Seat */
/** @typedef {import("./messages.js").Space} Space */
/** @typedef {import("./messages.js").State} State */
/** @typedef {import("./messages.js").Summary} Summary */
/** @typedef {import("./messages.js").PlayedNews} Played */
/** @typedef {{roll: number | null} | {booth: number | null} | {choose: number | null} | {close: true}} Action */
/** @typedef {import("./messages.js").Stroke} Stroke */

/** @typedef {import("./js/backend/interface.js").Room} Room */
/** @typedef {import("./js/model/feed.js").Feed} Feed */
/** @typedef {import("./js/model/pace.js").Pace} Pace */
/** @typedef {import("./js/model/setup.js").Setup} Setup */
/** @typedef {import("./js/model/shown.js").Shown} Shown */

/**
 * One event, with the game on either side of it.
 * @template {GameEvent["type"]} [T=GameEvent["type"]]
 * @typedef {object} Change
 * @property {Extract<GameEvent, {type: T}>} event
 * @property {Shown} before
 * @property {Shown} after
 * @property {boolean} own Whether a person at this very screen brought it about.
 */
