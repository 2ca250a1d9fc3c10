// All that the client asks of whatever keeps its games. Nothing here says how a request travels.
//
// Every method keeps trying until it has an answer, and rejects with a Refusal if that is no.
// Meanwhile `watchTrouble` tells what is in the way.
// Given a signal, it rejects with an AbortError once the signal is aborted.

/**
 * @typedef {Basics & Shelf} Backend
 */

/**
 * @typedef {object} Basics
 * @property {(listener: (trouble: Trouble | null) => void) => void} watchTrouble
 * @property {Device | null} device Only where this device keeps the games itself, so that no other can join.
 * @property {() => Promise<Box>} box
 * @property {(bundle: "art" | "later" | "rides" | "everyday" | "town") => Promise<Record<string, string>>} art Each drawing's SVG, by name.
 * @property {() => Promise<Record<string, string>>} languages Each language's own name for itself.
 * @property {(language: string) => Promise<Record<string, string>>} words
 * @property {(part: string) => Promise<unknown>} styles Adds those of a folder in css/ to the page.
 * @property {(language: string, ruleset: string) => Promise<File>} starterPark
 * @property {() => Promise<object>} preferences As they were saved, perhaps by an earlier release.
 * @property {(preferences: object) => Promise<unknown>} savePreferences
 * @property {(fragment: string) => Promise<Link>} linkTo A link to a page, for other devices.
 * @property {(link: Link, on: boolean, address?: string) => Promise<Link>} share Lets other devices come, or no longer. Gives the link as it then is.
 * @property {() => Promise<string>} command How to type our command on the computer that keeps the games.
 * @property {(signal?: AbortSignal) => Promise<Listed[]>} games This device's, the newest first.
 * @property {(game: import("../../messages.js").NewGame) => Promise<string>} startGame Gives its id.
 * @property {(id: string, version: number, key: string) => Promise<string>} playOn Makes a new game from that moment, and gives its id. The same three give the same game.
 * @property {(id: string) => Promise<unknown>} deleteGame
 * @property {() => Promise<Profile[]>} profiles Those of the household that this device hosts, the oldest first.
 * @property {(profile: ProfilePick) => Promise<Profile>} saveProfile A new id makes one. Stickers and tips cannot be set.
 * @property {(id: string) => Promise<unknown>} deleteProfile With its name in every game, and in the saved set-up.
 * @property {(id: string, edges: number[]) => Promise<import("../../messages.js").ChildReport>} report On a profile, by the weeks between these moments.
 * @property {(preferences: object) => Promise<File>} backup All this device's games and profiles, with these.
 * @property {(file: File) => Promise<import("../../messages.js").Opened>} openGames From a backup or a record.
 * @property {(code: string, signal: AbortSignal) => Promise<string>} restoreHost Gives the game's id, if any.
 * @property {(code: string, signal?: AbortSignal) => Door} door
 * @property {(id: string, signal: AbortSignal) => Room} room
 */

/**
 * This device's shelf of parks, and the pictures of its parks, games and classes.
 * @typedef {object} Shelf
 * @property {() => Promise<ShelfPark[]>} parks The last changed first.
 * @property {(id: string) => Promise<ShelfPark>} park
 * @property {() => Promise<{id: string, edition: DraftEdition}[]>} parkDrafts As `parks`, but never waiting for an engine to start.
 * @property {(id: string) => Promise<DraftEdition | null>} parkDraft Likewise. With null, it is not on the shelf.
 * @property {() => Promise<import("../../messages.js").ParkKit>} parkKit
 * @property {(id: string, revision: number | null, edition: DraftEdition, pictures: Record<string, Picture>) => Promise<ShelfPark>} savePark
 *   With no `revision`, the id is new. `pictures` are the contents not sent yet, by id.
 *   It is refused with `stale_park`, `no_park`, or `missing_pictures` and their ids as `missing`.
 * @property {(id: string) => Promise<unknown>} deletePark
 * @property {(id: string) => Promise<File>} parkFile With its pictures.
 * @property {(file: File) => Promise<ShelfPark>} openPark Puts it on the shelf, unless it is there.
 * @property {(edition: DraftEdition, players: number, first: number, rules: object, signal: AbortSignal) => Promise<import("../../messages.js").TrialBatch>} tryPark Robots play a few games, numbered from `first`.
 * @property {(id: string) => Promise<Picture>} picture The id is what follows `own:`.
 */

/**
 * What is keeping a method from its answer. With no `reason`, the backend has given none.
 * @typedef {object} Trouble
 * @property {string} [reason] In this device's language.
 * @property {() => void} [retry] If it is there, waiting is of no use, and the trying has stopped until it is called.
 * @property {number} [progress] From 0 to 1, if the backend is only starting.
 */

/**
 * @typedef {object} Device
 * @property {(firstScreen: boolean) => void} shown Told of each page. On the first screen, it may load a new version.
 * @property {(listener: (why?: "full" | "blocked" | "private") => void) => void} watchSaving Says why games are not being kept, if they are not.
 * @property {() => Promise<{installed: "yes" | "soon" | "no", lasting: boolean}>} standing Whether it would open with no network, and has been promised its storage.
 */

/**
 * A household, from outside.
 * @typedef {object} Door
 * @property {() => Promise<Doorstep>} look
 * @property {(car: string | null) => Promise<Doorstep>} knock With null, to watch. A second knock replaces the first.
 * @property {() => Promise<Doorstep>} withdraw
 */

/**
 * One game with its people.
 * @typedef {object} Room
 * @property {(recap?: boolean, resume?: boolean) => Promise<Scene>} scene With `recap`, a finished game is drawn from before its last turn. With `resume`, any is drawn from before an unfinished exercise.
 * @property {(listener: Listener, signal: AbortSignal) => Connection} follow
 * @property {(version: number) => Promise<Played | null>} playedSince With null, it is too much to show.
 * @property {(until: number) => Promise<GameEvent[]>} story The last events up to that version.
 * @property {(version: number) => Promise<import("../../messages.js").Reel>} reel To watch from that version, or from the latest if it is past the end.
 * @property {(version: number) => Promise<unknown>} finish
 * @property {() => Promise<unknown>} callLastRound
 * @property {(payments: number) => Promise<number[][]>} wallets Each seat's notes after that many payments.
 * @property {(number: number) => Promise<import("../../messages.js").Payment>} payment
 * @property {(exercise: Exercise) => Promise<unknown>} reportExercise
 * @property {(seat: number, level: import("../../messages.js").LevelChoice) => Promise<unknown>} setLevel
 * @property {(seat: number | null) => Promise<unknown>} setBanker
 * @property {() => Promise<Profile[]>} profiles The household's, with those last picked on this device first.
 * @property {(seat: number, profile: ProfilePick | null) => Promise<unknown>} setProfile The seat takes its driver, name and level.
 * @property {(seat: number, tip: string) => Promise<unknown>} meet Notes in the seat's profile that a tip was given.
 * @property {() => Promise<Summary>} summary
 * @property {() => Promise<File>} record
 * @property {(latest: string | null) => Promise<string>} again Gives the game begun since `latest` was the latest, or else a new one.
 * @property {() => Promise<unknown>} resume Makes this the household's latest game.
 * @property {() => Promise<string>} followHost Enters the household's latest game, and gives it.
 * @property {() => Promise<Link>} invite
 * @property {(guest: number, seat: number | null, welcome: boolean) => Promise<unknown>} answerKnock
 * @property {(guest: number) => Promise<unknown>} removeGuest
 * @property {(seat: number) => Promise<unknown>} askForSeat
 * @property {() => Promise<unknown>} stopAsking
 * @property {(seat: number) => Promise<unknown>} freeSeat
 * @property {(seat: number, cover: Seat["cover"]) => Promise<unknown>} coverSeat
 */

/**
 * @typedef {object} Listener
 * @property {(played: Played) => void} played The same steps may come twice, or with a gap.
 * @property {(people: People) => void} people
 * @property {(seat: number) => void} honked
 * @property {(version: number) => void} standsAt From time to time, so that nothing stays missed.
 * @property {(version: number, code: string, resent: boolean) => void} refused If the action was sent twice, the first may have counted.
 * @property {() => void} shutOut The game is gone, or this device is no longer in it.
 */

/**
 * @typedef {object} Connection
 * @property {(version: number, action: Action) => void} act The listener hears what came of it.
 * @property {(seat: number) => void} honk
 */

/** @typedef {import("../../messages.js").Finished} Exercise */
/** @typedef {import("../../messages.js").DraftEdition} DraftEdition */
/** @typedef {import("../../messages.js").Picture} Picture */
/** @typedef {import("../../messages.js").ShelfPark} ShelfPark */
/** @typedef {import("../../messages.js").Profile} Profile */
/** @typedef {import("../../messages.js").ProfilePick} ProfilePick */

export {};
