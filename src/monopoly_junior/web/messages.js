// Written by `make types` from the Python types. Do not edit. No browser loads this file.

/** @typedef {"go" | "amusement" | "chance" | "railroad" | "show" | "loose-change" | "rest-rooms" | "go-to-rest-rooms" | "picnic" | "property" | "jail" | "free-parking" | "go-to-jail"} Kind */

/** @typedef {"go-to" | "free-booth" | "pay" | "collect" | "free" | "colour" | "up-to" | "step-or-card" | "birthday" | "jail-free" | "token"} CardKind */

/** @typedef {number | "bank" | "loose-change"} Party */

/** @typedef {"outside" | "knocking" | "refused" | "admitted"} Standing */

/** @typedef {"choosing" | "rolling" | "deciding" | "watching" | "exercise" | "done" | "paused" | "hidden"} Doing */

/** @typedef {"stuck" | "idle" | "cut-off"} Concern */

/** @typedef {PlayedNews | PeopleNews | HonkNews | BeatNews | RefusedNews} News */

/** @typedef {"lobby" | "playing" | "over"} Status */

/** @typedef {"park" | "town"} RulesetName */

/** @typedef {"host" | "bot"} Cover */

/** @typedef {"watch" | "count" | "pay" | "change"} Level */

/** @typedef {"watch" | "count" | "pay" | "change" | "auto"} LevelChoice */

/** @typedef {"hop" | "land" | "compare" | "pay" | "exact" | "change" | "bank" | "total"} Skill */

/** @typedef {"unaided" | "helped" | "done" | "forced"} Outcome */

/**
 * What every tablet plays. With a home-made `park`, which is its name, `edition` is "park".
 * `robot` is the opponent of a child who sits alone. `ends_at` is by the server's clock.
 * @typedef {object} ClassLesson
 * @property {string} edition
 * @property {string | null} park
 * @property {RulesetName} ruleset
 * @property {Rules} rules
 * @property {boolean} own_die
 * @property {string} robot
 * @property {string} language
 * @property {boolean} effects
 * @property {boolean} speech
 * @property {number | null} ends_at
 * @property {boolean} paused
 * @property {boolean} last_round
 */

/**
 * `tablet` is the number of the one that she sits at.
 * @typedef {object} Pupil
 * @property {string} id
 * @property {string} driver
 * @property {string} name
 * @property {LevelChoice} level
 * @property {Level} level_now
 * @property {Array<string>} stickers
 * @property {Array<string>} met
 * @property {number | null} tablet
 */

/**
 * One that is not `admitted` is knocking. `group` holds pupils' ids.
 * A `fixed` group was set by the teacher, and lasts until she changes it.
 * @typedef {object} ClassTablet
 * @property {number} number
 * @property {boolean} admitted
 * @property {Array<string>} group
 * @property {boolean} fixed
 * @property {string | null} game
 */

/**
 * @typedef {object} ClassLimits
 * @property {number} pupils
 * @property {number} tablets
 * @property {number} group
 */

/**
 * For a teacher. Tablets join at the page `#tablet=` with `code`. `now` is the server's.
 * @typedef {object} ClassView
 * @property {string} id
 * @property {string} name
 * @property {string} code
 * @property {number} revision
 * @property {number} now
 * @property {Array<Pupil>} pupils
 * @property {Array<ClassTablet>} tablets
 * @property {ClassLesson} lesson
 * @property {ClassLimits} most
 */

/**
 * Only its hash is kept, so a key is told this once.
 * @typedef {object} ClassKey
 * @property {string} id
 * @property {string} key
 */

/**
 * All that a tablet is told of a pupil who is not in its group.
 * @typedef {object} Face
 * @property {string} id
 * @property {string} driver
 * @property {string} name
 * @property {number | null} tablet
 */

/**
 * `group` is who sits here, and `game` the latest that they began, which may be over.
 * @typedef {object} InClass
 * @property {string} id
 * @property {string} name
 * @property {Array<Face>} faces
 * @property {Array<Profile>} group
 * @property {boolean} fixed
 * @property {string | null} game
 * @property {ClassLesson} lesson
 */

/**
 * Until it is admitted, a tablet is told only its `number` and the lesson's `language`.
 * @typedef {object} TabletView
 * @property {Standing} standing
 * @property {number | null} number
 * @property {string} language
 * @property {number} now
 * @property {InClass | null} classroom
 */

/**
 * @typedef {object} Taught
 * @property {string} id
 * @property {string} name
 * @property {number} pupils
 */

/**
 * @typedef {object} Attended
 * @property {string} code
 * @property {string} name
 * @property {number} number
 */

/**
 * Those that a device is a teacher of, and those that it is a tablet of.
 * @typedef {object} MyClasses
 * @property {Array<Taught>} teaching
 * @property {Array<Attended>} attending
 */

/**
 * @typedef {object} Vacancy
 * @property {number} seat
 * @property {string} car
 * @property {boolean} open
 */

/**
 * What a code shows: the cars, and no names. `knocking` is the number of the knock.
 * @typedef {object} Doorstep
 * @property {string | null} game
 * @property {number | null} knocking
 * @property {number | null} wish
 * @property {boolean} refused
 * @property {RulesetName} ruleset
 * @property {Array<Vacancy>} seats
 */

/**
 * One of the server's addresses, with its adapter's name.
 * @typedef {object} Network
 * @property {string} address
 * @property {string} name
 */

/**
 * `qr` is the QR code, as rows of 0 and 1. Whoever may switch sharing gets `networks`.
 * @typedef {object} Link
 * @property {string} link
 * @property {Array<string>} qr
 * @property {string} fragment
 * @property {"none" | "no-network" | "home" | "internet" | "site"} reach
 * @property {Array<Network>} [networks]
 * @property {string} [code]
 */

/**
 * @typedef {object} Praise
 * @property {string} feat
 * @property {number} count
 */

/**
 * Of all that were `done`, those neither `alone` nor `helped` were done for her.
 * @typedef {object} Practised
 * @property {number} seat
 * @property {Skill} skill
 * @property {number} done
 * @property {number} alone
 * @property {number} helped
 */

/**
 * The most that a player ever had, if only for a moment, and when they first had it.
 * @typedef {object} Peak
 * @property {number} turn
 * @property {number} amount
 */

/**
 * A child, as she is remembered. `stickers` are rides, in the order earned, and `met` tips.
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} driver
 * @property {string} name
 * @property {LevelChoice} level
 * @property {Level} level_now
 * @property {Array<string>} stickers
 * @property {Array<string>} met
 */

/**
 * A seat's. `earned` were new in this game, and `all` is the album as it is today.
 * @typedef {object} Stickers
 * @property {string | null} profile
 * @property {Array<string>} earned
 * @property {Array<string>} all
 */

/**
 * The `seats` that had the most cash, and what the properties of each were `worth`.
 * @typedef {object} TieBreak
 * @property {Array<number>} seats
 * @property {Array<number>} worth
 */

/**
 * `ran_out` has each seat that could not pay, which after a birthday may be several.
 * @typedef {object} Summary
 * @property {Array<number>} ran_out
 * @property {TieBreak | null} tie_break
 * @property {Array<number>} turns
 * @property {Array<Array<number>>} cash
 * @property {Array<Peak>} peaks
 * @property {Array<Praise>} praise
 * @property {Array<Practised>} practice
 * @property {Array<Stickers>} stickers
 */

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {boolean} over
 * @property {number} updated
 * @property {boolean} host
 * @property {RulesetName} ruleset
 * @property {Array<Player>} players
 */

/**
 * A file's games, of which `added` were not here yet. `profiles` and `parks` count the new.
 * Only a backup has `preferences`.
 * @typedef {object} Opened
 * @property {Array<string>} games
 * @property {number} added
 * @property {number} profiles
 * @property {number} parks
 * @property {GameEvent | null} preferences
 */

/**
 * What a tablet last said of itself. `pupil` is the one whose turn or exercise it is.
 * @typedef {object} Activity
 * @property {number} tablet
 * @property {Doing} doing
 * @property {string | null} skill
 * @property {string | null} pupil
 * @property {number | null} round
 * @property {Concern | null} concern
 */

/**
 * `view` is left out if the screen has that revision. A tablet never heard has no activity.
 * @typedef {object} GridNews
 * @property {string} seen
 * @property {number} now
 * @property {ClassView | null} view
 * @property {Array<Activity>} activities
 */

/**
 * `view` is left out if the tablet has seen it.
 * @typedef {object} TabletNews
 * @property {string} seen
 * @property {number} now
 * @property {TabletView | null} view
 */

/**
 * A `column` less its surnames, that column `whole`, or `all` the cells of the list.
 * @typedef {object} NameReading
 * @property {"column" | "whole" | "all"} kind
 * @property {string} heading
 * @property {Array<string>} names
 */

/**
 * The likeliest reading comes first. Titles, the header and totals are `left_out`.
 * @typedef {object} NameList
 * @property {Array<NameReading>} readings
 * @property {boolean} sure
 * @property {Array<string>} left_out
 */

/**
 * @typedef {object} PlayedNews
 * @property {string} id
 * @property {Status} status
 * @property {number} version
 * @property {State} state
 * @property {Array<GameEvent>} events
 * @property {"played"} type
 * @property {number} since
 */

/**
 * @typedef {object} PeopleNews
 * @property {"people"} type
 * @property {People} people
 */

/**
 * @typedef {object} HonkNews
 * @property {"honk"} type
 * @property {number} seat
 */

/**
 * @typedef {object} BeatNews
 * @property {"beat"} type
 * @property {number} version
 * @property {string} build
 */

/**
 * @typedef {object} Refused
 * @property {string} code
 * @property {string} message
 */

/**
 * The answer to an action that was sent on the socket, and not taken.
 * @typedef {object} RefusedNews
 * @property {string} code
 * @property {string} message
 * @property {"refused"} type
 * @property {number | null} version
 */

/**
 * The answer to a poll. It ends with a beat, and the next poll gives `seen` back.
 * @typedef {object} Polled
 * @property {Array<News>} news
 * @property {string} seen
 */

/**
 * `picture` is one of ours, or `own:ID`.
 * @typedef {object} DraftSpace
 * @property {Kind} kind
 * @property {string} name
 * @property {string} picture
 * @property {string} [colour]
 * @property {number} [price]
 */

/**
 * A card with words or a picture of its own. Any other is just its id.
 * @typedef {object} DraftCard
 * @property {string} card
 * @property {string} [words]
 * @property {string} [picture]
 */

/**
 * An edition that may not be playable yet. It only names its pictures.
 * @typedef {object} DraftEdition
 * @property {number} [format]
 * @property {string} [ruleset]
 * @property {string} name
 * @property {Array<DraftSpace>} spaces
 * @property {Array<string | DraftCard>} deck
 */

/**
 * @typedef {object} Stroke
 * @property {string} crayon
 * @property {number} width
 * @property {Array<number>} points
 */

/**
 * It has one of the two. `photo` is a JPEG in base 64.
 * @typedef {object} Picture
 * @property {Array<Stroke>} [strokes]
 * @property {string} [photo]
 */

/**
 * `cards` count from 0. `text` tells it in the device's language.
 * @typedef {object} ParkProblem
 * @property {string} key
 * @property {Record<string, string | number>} slots
 * @property {string} text
 * @property {Array<number>} spaces
 * @property {Array<number>} cards
 */

/**
 * With no `problems`, its `edition` can start a game.
 * @typedef {object} ShelfPark
 * @property {string} id
 * @property {number} revision
 * @property {number} updated
 * @property {DraftEdition} edition
 * @property {Board} board
 * @property {Array<ParkProblem>} problems
 */

/**
 * With no `park`, nothing was saved, for want of the contents of the `missing` pictures.
 * @typedef {object} Saved
 * @property {ShelfPark | null} park
 * @property {Array<string>} missing
 */

/**
 * A built-in edition, to begin a park from.
 * @typedef {object} Starter
 * @property {DraftEdition} edition
 * @property {Board} board
 */

/**
 * A board has at most one that is `single`. A Go To card may lead to a `target`.
 * @typedef {object} KindOfSpace
 * @property {Kind} kind
 * @property {boolean} priced
 * @property {boolean} coloured
 * @property {boolean} single
 * @property {boolean} target
 */

/**
 * `name` and `words` count characters, and `strokes` and `points` those of one drawing.
 * @typedef {object} ParkLimits
 * @property {number} parks
 * @property {number} cards
 * @property {number} price
 * @property {number} amount
 * @property {number} name
 * @property {number} words
 * @property {number} strokes
 * @property {number} points
 * @property {number} picture_bytes
 */

/**
 * `pictures` are those of its own board. Names, pictures and words can always be changed.
 * @typedef {object} RulesetKit
 * @property {Array<string>} pictures
 * @property {Array<"price" | "colour" | "kind" | "place" | "deck">} changeable
 */

/**
 * `names` has the English name of each of our pictures, of which some are `everyday`.
 * `kinds`, `cards` and `colours` are the park's, since only a park can change those.
 * @typedef {object} ParkKit
 * @property {Record<string, Starter>} starters
 * @property {Array<KindOfSpace>} kinds
 * @property {Array<CardKind>} cards
 * @property {Array<string>} colours
 * @property {Record<string, RulesetKit>} rulesets
 * @property {Array<string>} everyday
 * @property {Record<string, string>} names
 * @property {Array<string>} crayons
 * @property {ParkLimits} most
 */

/**
 * @typedef {object} Player
 * @property {string} car
 * @property {string} [name]
 * @property {string} [bot]
 */

/**
 * `key` is the catalogue's, unless a family made the name up. GO's `price` is what it pays.
 * @typedef {object} Space
 * @property {Kind} kind
 * @property {string} name
 * @property {string | null} key
 * @property {string} picture
 * @property {string | null} ride
 * @property {string} [colour]
 * @property {number} price
 */

/**
 * `spaces` are where it leads, or where its booth may go. `words` are a family's own.
 * `car` is the one whose token is on it.
 * @typedef {object} Card
 * @property {string} id
 * @property {CardKind} kind
 * @property {Array<number>} spaces
 * @property {string | null} colour
 * @property {number} amount
 * @property {string | null} car
 * @property {string | null} words
 * @property {string | null} picture
 */

/**
 * An edition as it is drawn. `cells` gives each space's column and row on the wide board.
 * `deck` is in the edition's order, and never in a game's.
 * @typedef {object} Board
 * @property {RulesetName} ruleset
 * @property {Array<Space>} spaces
 * @property {number} columns
 * @property {number} rows
 * @property {Array<[number, number]>} cells
 * @property {Array<Card>} deck
 */

/**
 * What each player starts with. `pieces` are booths, or sold signs.
 * @typedef {object} Deal
 * @property {number} cash
 * @property {Array<number>} notes
 * @property {number} pieces
 */

/**
 * `switches` are its house rules that are simply on or off. Each of `rides` has a sticker.
 * `deals` are by the number of players.
 * Where the `youngest_starts` there is no opening roll, and a new game may say who is `first`.
 * @typedef {object} Ruleset
 * @property {Array<string>} switches
 * @property {Record<string, Deal>} deals
 * @property {Array<string>} rides
 * @property {boolean} youngest_starts
 * @property {number} jail_fee
 */

/**
 * What every game shares. `stand_in` covers a seat, and is the first game's opponent.
 * @typedef {object} Box
 * @property {Array<string>} cars
 * @property {Array<string>} drivers
 * @property {Array<string>} bots
 * @property {string} stand_in
 * @property {Array<Level>} levels
 * @property {Array<number>} notes
 * @property {number} die_faces
 * @property {number} least_players
 * @property {number} most_starting_cash
 * @property {number} short_rounds
 * @property {number} dice_rounds
 * @property {number} most_rounds
 * @property {number} most_minutes
 * @property {number} most_park_bytes
 * @property {number} most_record_bytes
 * @property {number} most_upload_bytes
 * @property {Record<string, Ruleset>} rulesets
 * @property {Record<string, Board>} editions
 */

/**
 * @typedef {object} State
 * @property {boolean} over
 * @property {number | null} to_move
 * @property {"free-booth" | "purchase" | "die" | "colour" | "up-to" | "step-or-card" | "token" | null} asks
 * @property {Array<number>} choices
 * @property {number} turns
 * @property {Array<number>} cash
 * @property {Array<number>} position
 * @property {Array<number>} booths_left
 * @property {Record<string, number>} owners
 * @property {number} loose_change
 * @property {number | null} bankrupt
 * @property {Array<number>} winners
 * @property {Array<boolean>} [jailed]
 * @property {Array<Array<string>>} [held]
 */

/**
 * A sentence of the catalogue. A slot's name says whether it is a seat, a space or money.
 * @typedef {object} Line
 * @property {string} key
 * @property {Record<string, number | Array<number>>} slots
 */

/**
 * A payment in notes. With too much `given`, the bank keeps it and pays both sides.
 * @typedef {object} Handover
 * @property {Array<number>} given
 * @property {Array<number>} change
 * @property {Array<number>} received
 */

/**
 * What one of two dice would bring. `amount` is owed to `payee` there, or else found.
 * @typedef {object} Prospect
 * @property {number} space
 * @property {number} steps
 * @property {number} go_money
 * @property {"go" | "purchase" | "may-buy" | "fee" | "double-fee" | "own-amusement" | "no-booth-left" | "cannot-afford" | "card" | "already-drew" | "train" | "show" | "sent" | "rest-rooms" | "loose-change" | "no-loose-change" | "picnic" | "free" | "sale" | "jail" | "just-visiting" | "free-parking"} brings
 * @property {number} amount
 * @property {number | "bank" | "loose-change" | null} payee
 */

/**
 * A space that a card offers. Whoever picks one that is not `affordable` runs out of money.
 * She is then `short` by so much. A `jail_fee` is paid before she sets out.
 * @typedef {object} Offer
 * @property {number} space
 * @property {number} steps
 * @property {number} go_money
 * @property {"go" | "purchase" | "may-buy" | "fee" | "double-fee" | "own-amusement" | "no-booth-left" | "cannot-afford" | "card" | "already-drew" | "train" | "show" | "sent" | "rest-rooms" | "loose-change" | "no-loose-change" | "picnic" | "free" | "sale" | "jail" | "just-visiting" | "free-parking"} brings
 * @property {number} amount
 * @property {number | "bank" | "loose-change" | null} payee
 * @property {boolean} affordable
 * @property {number} short
 * @property {number} jail_fee
 */

/**
 * An event's `screen`, which spares a client from knowing any rule.
 * @typedef {object} Extras
 * @property {Line} line
 */

/**
 * Under `two_dice`, `dice` has the faces of this throw so far.
 * @typedef {object} RolledExtras
 * @property {Line} line
 * @property {Array<number>} [dice]
 */

/**
 * @typedef {object} DiceOfferedExtras
 * @property {Line} line
 * @property {Array<Prospect>} prospects
 */

/**
 * @typedef {object} BoothOfferedExtras
 * @property {Line} line
 * @property {"free-booth" | "purchase" | "die" | "colour" | "up-to" | "step-or-card" | "token"} asks
 */

/**
 * With `may_draw`, choosing no space draws another card.
 * @typedef {object} SpacesOfferedExtras
 * @property {Line} line
 * @property {Array<Offer>} offers
 * @property {boolean} may_draw
 */

/**
 * A child hops along a `counted` path herself: a roll, or steps that she chose by a card.
 * @typedef {object} MovedExtras
 * @property {Line} line
 * @property {Array<number>} path
 * @property {boolean} counted
 */

/**
 * @typedef {object} PaidExtras
 * @property {Line} line
 * @property {Array<number>} given
 * @property {Array<number>} change
 * @property {Array<number>} received
 * @property {number} payment
 */

/**
 * @typedef {object} DrewExtras
 * @property {Line} line
 * @property {Card} card
 */

/**
 * @typedef {object} BoothPlacedExtras
 * @property {Line} line
 * @property {Array<number>} fees
 * @property {Array<number>} booths_left
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Status} status
 * @property {number} version
 * @property {State} state
 */

/**
 * @typedef {object} GameWithEvents
 * @property {string} id
 * @property {Status} status
 * @property {number} version
 * @property {State} state
 * @property {Array<GameEvent>} events
 */

/**
 * `times` counts her wrong first answers to it, and `given` lists them, the commonest first.
 * @typedef {object} MissedSum
 * @property {string} skill
 * @property {Array<number>} numbers
 * @property {number} answer
 * @property {number} times
 * @property {Array<number>} given
 */

/**
 * A skill has a row for each week with attempts: its number, unaided, helped, done for her.
 * @typedef {object} ChildReport
 * @property {string} id
 * @property {string} name
 * @property {string} driver
 * @property {Record<string, Array<Array<number>>>} weeks
 * @property {Array<MissedSum>} missed
 */

/**
 * @typedef {object} ClassReport
 * @property {string} name
 * @property {Array<ChildReport>} children
 */

/**
 * `mine`: this device moves for it now. `own`: it belongs to this device, even under a cover.
 * `back`: it is covered, and its guest is connected. `profile` and `met`, the tips that were
 * given, are told only where it is `mine` or `own`. `name` is newer than the scene's.
 * @typedef {object} Seat
 * @property {boolean} mine
 * @property {boolean} own
 * @property {string | null} bot
 * @property {boolean} open
 * @property {Cover | null} cover
 * @property {number | null} guest
 * @property {boolean} connected
 * @property {boolean} back
 * @property {Level} level
 * @property {boolean} automatic
 * @property {string} name
 * @property {string} driver
 * @property {string | null} profile
 * @property {Array<string>} met
 */

/**
 * One of the household's devices, as its host sees it. `wish` is the seat it knocks for.
 * @typedef {object} Guest
 * @property {number} number
 * @property {boolean} admitted
 * @property {boolean} in_game
 * @property {boolean} knocking
 * @property {number | null} wish
 * @property {boolean} connected
 */

/**
 * @typedef {object} Asked
 * @property {number | null} seat
 * @property {boolean} refused
 */

/**
 * All about a game but its play, as one device may see it. It names no device.
 * `notes` are the values that its notes have, which a child's level can change.
 * @typedef {object} People
 * @property {number} revision
 * @property {Status} status
 * @property {boolean} host
 * @property {Array<Seat>} seats
 * @property {Array<Guest>} guests
 * @property {Asked | null} asked
 * @property {number | null} banker
 * @property {boolean} own_die
 * @property {number | null} minutes
 * @property {number | null} last_round
 * @property {string | null} latest
 * @property {Array<number>} notes
 * @property {number} chosen_notes
 */

/**
 * @typedef {object} Rules
 * @property {number} [closing_round]
 * @property {Array<number>} [starting_cash]
 * @property {boolean} [optional_buying]
 * @property {boolean} [safe_booths]
 * @property {boolean} [fees_to_bank]
 * @property {boolean} [chance_after_railroad]
 * @property {boolean} [two_dice]
 * @property {boolean} [mixed_notes]
 */

/**
 * An exercise that was reported. One that is still `open` has its `first` answer and `help`.
 * @typedef {object} Begun
 * @property {Skill} skill
 * @property {number} step
 * @property {number} seat
 * @property {boolean} open
 * @property {number | null} first
 * @property {number} help
 */

/**
 * All that a screen needs to draw a game. `started`: it is settled who begins.
 * `dice` are the faces that no car has driven by yet. `own` are the later versions that this
 * device made, if the scene is from before an unfinished exercise. `first` is the seat that
 * begins, where no roll decides that. `held` has the cards that each seat keeps. A game that
 * began from a position, with no deal, has that position's round as `from_round`.
 * `rolls_again`: a railroad has given the roll that is due, so the turn is not at its start.
 * @typedef {object} Scene
 * @property {string} id
 * @property {Status} status
 * @property {number} version
 * @property {State} state
 * @property {Array<Player>} players
 * @property {Board} board
 * @property {Rules} rules
 * @property {Array<number>} fees
 * @property {number} price
 * @property {Array<number>} dice
 * @property {Array<Prospect>} prospects
 * @property {Array<Offer>} offers
 * @property {boolean} may_draw
 * @property {Array<Array<Card>>} held
 * @property {Array<boolean>} jailed
 * @property {number} first
 * @property {number} payments
 * @property {Array<Array<number>>} visited
 * @property {number} round
 * @property {number | null} from_round
 * @property {boolean} started
 * @property {boolean} rolls_again
 * @property {number} age
 * @property {People} people
 * @property {Array<number>} own
 * @property {Array<Begun>} exercises
 */

/**
 * A stretch of a game to watch: the `events` that follow its `scene`.
 * `stops` are the versions at which its moves end, and `length` is the whole game's version.
 * @typedef {object} Reel
 * @property {Scene} scene
 * @property {number} length
 * @property {Array<GameEvent>} events
 * @property {Array<number>} stops
 */

/**
 * @typedef {object} Wallets
 * @property {Array<Array<number>>} seats
 * @property {Array<number>} loose_change
 */

/**
 * Those `notes` of a wallet that cannot make the very sum, and some that could be `given`.
 * @typedef {object} Purse
 * @property {Array<number>} notes
 * @property {Array<number>} given
 */

/**
 * With the payer's notes as they were before it, and those that make the `exact` sum.
 * @typedef {object} Payment
 * @property {Array<number>} given
 * @property {Array<number>} change
 * @property {Array<number>} received
 * @property {Array<number>} wallet
 * @property {Array<number> | null} exact
 * @property {Purse | null} purse
 */

/**
 * `seconds` is how long people would take. One that has not `ended` was given up by then.
 * One that `closed` ended with the closing round.
 * @typedef {object} TrialGame
 * @property {boolean} ended
 * @property {boolean} closed
 * @property {number} rounds
 * @property {number} seconds
 */

/**
 * Some of the games of a trial, which has `planned` in all. The sums are over these games.
 * `earnings` are the fees by space. `card_money` is what cards gave, less what they took.
 * @typedef {object} TrialBatch
 * @property {number} planned
 * @property {Array<TrialGame>} games
 * @property {Array<number>} earnings
 * @property {number} card_money
 */

/**
 * @typedef {object} OpeningRolledEvent
 * @property {"opening-rolled"} type
 * @property {number} version
 * @property {number} seat
 * @property {number} face
 * @property {Extras} screen
 */

/**
 * @typedef {object} OpeningTiedEvent
 * @property {"opening-tied"} type
 * @property {number} version
 * @property {Array<number>} seats
 * @property {Extras} screen
 */

/**
 * @typedef {object} OpeningWonEvent
 * @property {"opening-won"} type
 * @property {number} version
 * @property {number} seat
 * @property {Extras} screen
 */

/**
 * @typedef {object} TurnBeganEvent
 * @property {"turn-began"} type
 * @property {number} version
 * @property {number} seat
 * @property {number} round
 * @property {Extras} screen
 */

/**
 * @typedef {object} RolledEvent
 * @property {"rolled"} type
 * @property {number} version
 * @property {number} seat
 * @property {number} face
 * @property {RolledExtras} screen
 */

/**
 * @typedef {object} DiceMatchedEvent
 * @property {"dice-matched"} type
 * @property {number} version
 * @property {number} seat
 * @property {number} face
 * @property {Extras} screen
 */

/**
 * @typedef {object} DiceOfferedEvent
 * @property {"dice-offered"} type
 * @property {number} version
 * @property {number} seat
 * @property {Array<number>} spaces
 * @property {Array<number>} faces
 * @property {DiceOfferedExtras} screen
 */

/**
 * @typedef {object} MovedEvent
 * @property {"moved"} type
 * @property {number} version
 * @property {number} seat
 * @property {number} origin
 * @property {number} space
 * @property {"roll" | "card" | "sent"} by
 * @property {MovedExtras} screen
 */

/**
 * @typedef {object} PaidEvent
 * @property {"paid"} type
 * @property {number} version
 * @property {Party} payer
 * @property {Party} payee
 * @property {number} amount
 * @property {number} owed
 * @property {"go" | "purchase" | "fee" | "double-fee" | "show" | "rest-rooms" | "loose-change" | "card" | "jail" | "birthday" | "sale"} reason
 * @property {number} space
 * @property {PaidExtras} screen
 */

/**
 * @typedef {object} RollAgainEvent
 * @property {"roll-again"} type
 * @property {number} version
 * @property {number} seat
 * @property {Extras} screen
 */

/**
 * @typedef {object} DrewEvent
 * @property {"drew"} type
 * @property {number} version
 * @property {number} seat
 * @property {string} card
 * @property {number} copy
 * @property {DrewExtras} screen
 */

/**
 * @typedef {object} CardSentBackEvent
 * @property {"card-sent-back"} type
 * @property {number} version
 * @property {number} seat
 * @property {string} card
 * @property {DrewExtras} screen
 */

/**
 * @typedef {object} CardKeptEvent
 * @property {"card-kept"} type
 * @property {number} version
 * @property {number} seat
 * @property {string} card
 * @property {DrewExtras} screen
 */

/**
 * @typedef {object} CardPlayedEvent
 * @property {"card-played"} type
 * @property {number} version
 * @property {number} seat
 * @property {string} card
 * @property {DrewExtras} screen
 */

/**
 * @typedef {object} SpacesOfferedEvent
 * @property {"spaces-offered"} type
 * @property {number} version
 * @property {number} seat
 * @property {"colour" | "up-to" | "step-or-card" | "token"} asks
 * @property {Array<number>} spaces
 * @property {SpacesOfferedExtras} screen
 */

/**
 * @typedef {object} JailedEvent
 * @property {"jailed"} type
 * @property {number} version
 * @property {number} seat
 * @property {Extras} screen
 */

/**
 * @typedef {object} LeftJailEvent
 * @property {"left-jail"} type
 * @property {number} version
 * @property {number} seat
 * @property {"card" | "fee" | "free"} by
 * @property {Extras} screen
 */

/**
 * @typedef {object} BoothOfferedEvent
 * @property {"booth-offered"} type
 * @property {number} version
 * @property {number} seat
 * @property {Array<number>} spaces
 * @property {number} price
 * @property {BoothOfferedExtras} screen
 */

/**
 * @typedef {object} BoothPlacedEvent
 * @property {"booth-placed"} type
 * @property {number} version
 * @property {number} seat
 * @property {number} space
 * @property {number | null} replaced
 * @property {BoothPlacedExtras} screen
 */

/**
 * @typedef {object} BoothDeclinedEvent
 * @property {"booth-declined"} type
 * @property {number} version
 * @property {number} seat
 * @property {Extras} screen
 */

/**
 * @typedef {object} NothingHappenedEvent
 * @property {"nothing-happened"} type
 * @property {number} version
 * @property {number} seat
 * @property {number} space
 * @property {"own-amusement" | "no-booth-left" | "cannot-afford" | "rest-rooms" | "no-loose-change" | "already-drew" | "no-card-fits" | "picnic" | "just-visiting" | "free-parking"} reason
 * @property {Extras} screen
 */

/**
 * @typedef {object} RanOutEvent
 * @property {"ran-out"} type
 * @property {number} version
 * @property {number} seat
 * @property {Extras} screen
 */

/**
 * @typedef {object} TieBrokenEvent
 * @property {"tie-broken"} type
 * @property {number} version
 * @property {Array<number>} seats
 * @property {Array<number>} worth
 * @property {Extras} screen
 */

/**
 * @typedef {object} GameOverEvent
 * @property {"game-over"} type
 * @property {number} version
 * @property {"bankrupt" | "closing-round" | "closed"} reason
 * @property {Array<number>} winners
 * @property {number | null} bankrupt
 * @property {Extras} screen
 */

/**
 * @typedef {OpeningRolledEvent
 *   | OpeningTiedEvent
 *   | OpeningWonEvent
 *   | TurnBeganEvent
 *   | RolledEvent
 *   | DiceMatchedEvent
 *   | DiceOfferedEvent
 *   | MovedEvent
 *   | PaidEvent
 *   | RollAgainEvent
 *   | DrewEvent
 *   | CardSentBackEvent
 *   | CardKeptEvent
 *   | CardPlayedEvent
 *   | SpacesOfferedEvent
 *   | JailedEvent
 *   | LeftJailEvent
 *   | BoothOfferedEvent
 *   | BoothPlacedEvent
 *   | BoothDeclinedEvent
 *   | NothingHappenedEvent
 *   | RanOutEvent
 *   | TieBrokenEvent
 *   | GameOverEvent} GameEvent
 */

/**
 * @typedef {object} NewPlayer
 * @property {string} car
 * @property {string | null} [name]
 * @property {string | null} [bot]
 * @property {boolean} [open]
 * @property {LevelChoice | null} [level]
 * @property {string | null} [driver]
 * @property {string | null} [profile]
 */

/**
 * @typedef {object} NewGame
 * @property {Array<NewPlayer>} players
 * @property {string | Record<string, unknown>} [edition]
 * @property {Record<string, unknown>} [rules]
 * @property {number} [first]
 * @property {boolean} [own_die]
 * @property {number | null} [banker]
 * @property {number | null} [minutes]
 */

/**
 * @typedef {object} Move
 * @property {number | null} [version]
 * @property {Record<string, unknown>} action
 */

/**
 * `latest` is the household's latest game, as far as the screen knew when it was opened.
 * @typedef {object} Again
 * @property {string | null} [latest]
 */

/**
 * Sent again with the same `key`, it gives the same game instead of another.
 * @typedef {object} PlayOn
 * @property {number} version
 * @property {string} key
 */

/**
 * What a screen with no socket has been told. With `wait`, the answer is held for news.
 * @typedef {object} Known
 * @property {string} tab
 * @property {number | null} [version]
 * @property {string | null} [seen]
 * @property {boolean} [wait]
 */

/**
 * @typedef {object} Code
 * @property {string} code
 */

/**
 * @typedef {object} Wish
 * @property {number | null} seat
 */

/**
 * For a seat, or for the seat that has this car. With neither, to watch.
 * @typedef {object} Knock
 * @property {string} code
 * @property {number | null} [seat]
 * @property {string | null} [car]
 */

/**
 * `seat` is the wish that the host saw, since a knock can be changed.
 * @typedef {object} Welcome
 * @property {number | null} seat
 * @property {number} guest
 * @property {boolean} welcome
 */

/**
 * @typedef {object} OneSeat
 * @property {number} seat
 */

/**
 * @typedef {object} Covering
 * @property {number} seat
 * @property {Cover | null} cover
 */

/**
 * @typedef {object} NewLevel
 * @property {number} seat
 * @property {LevelChoice} level
 */

/**
 * A new id makes a profile. What is left out stays as it is.
 * @typedef {object} ProfilePick
 * @property {string} id
 * @property {string | null} [driver]
 * @property {string | null} [name]
 * @property {LevelChoice | null} [level]
 */

/**
 * @typedef {object} SeatProfile
 * @property {number} seat
 * @property {ProfilePick | null} profile
 */

/**
 * @typedef {object} Tip
 * @property {number} seat
 * @property {string} tip
 */

/**
 * @typedef {object} Finished
 * @property {number} seat
 * @property {Skill} skill
 * @property {number} step
 * @property {number | null} [first]
 * @property {number} [help]
 * @property {boolean} [open]
 * @property {boolean | null} [helped]
 * @property {Array<number> | null} [other_notes]
 * @property {Array<number> | null} [notes]
 */

/**
 * @typedef {object} Fragment
 * @property {string} fragment
 */

/**
 * The answer is the link to `fragment`, as it then is.
 * @typedef {object} Share
 * @property {string} fragment
 * @property {boolean} on
 * @property {string | null} [address]
 */

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {string} base64
 */

/**
 * With no `driver`, she gets the one that is rarest in the class.
 * @typedef {object} NewPupil
 * @property {string} name
 * @property {string | null} [driver]
 * @property {LevelChoice | null} [level]
 */

/**
 * @typedef {object} NewPupils
 * @property {Array<NewPupil>} pupils
 */

/**
 * @typedef {object} NewClass
 * @property {Array<NewPupil>} pupils
 * @property {string} name
 * @property {string} [language]
 */

/**
 * @typedef {object} ClassName
 * @property {string} name
 */

/**
 * What is left out stays as it is.
 * @typedef {object} PupilChange
 * @property {string | null} [name]
 * @property {string | null} [driver]
 * @property {LevelChoice | null} [level]
 */

/**
 * @typedef {object} LevelForAll
 * @property {LevelChoice} level
 */

/**
 * What is left out stays as it is. `edition` is a built-in one's name, or a home-made park.
 * @typedef {object} LessonChange
 * @property {string | Record<string, unknown> | null} [edition]
 * @property {Record<string, unknown> | null} [rules]
 * @property {boolean | null} [own_die]
 * @property {string | null} [robot]
 * @property {string | null} [language]
 * @property {boolean | null} [effects]
 * @property {boolean | null} [speech]
 */

/**
 * @typedef {object} TabletNumbers
 * @property {Array<number>} tablets
 */

/**
 * @typedef {object} Group
 * @property {Array<string>} pupils
 */

/**
 * @typedef {object} OwnGroup
 * @property {Array<string>} pupils
 * @property {string} code
 */

/**
 * Where the `youngest` starts, her id. With none, it is the first of the group.
 * @typedef {object} Play
 * @property {string} code
 * @property {string | null} [youngest]
 */

/**
 * The face of `wrong` was tapped by `right`. With her `place`, it is safe to resend.
 * @typedef {object} WrongTap
 * @property {number} place
 * @property {string} wrong
 * @property {string} right
 */

/**
 * @typedef {object} TypedKey
 * @property {string} key
 */

/**
 * `serial` rises with each that a `tab` sends. It has been `doing` this for `seconds`.
 * @typedef {object} Report
 * @property {string} tab
 * @property {number} serial
 * @property {Doing} doing
 * @property {number} [seconds]
 * @property {string | null} [skill]
 * @property {string | null} [pupil]
 * @property {number | null} [round]
 * @property {number} [misses]
 */

/**
 * @typedef {object} TabletReport
 * @property {string} code
 * @property {Report} report
 */

/**
 * @typedef {object} TabletListening
 * @property {string} code
 * @property {Report} report
 * @property {string | null} [seen]
 */

/**
 * @typedef {object} GridListening
 * @property {string | null} [seen]
 */

/**
 * @typedef {object} Switch
 * @property {boolean} on
 */

/**
 * So many `minutes` from now, by the server's clock. With none, the lesson has no end.
 * @typedef {object} EndTime
 * @property {number | null} minutes
 */

/**
 * With no `revision` the park is new. `pictures` are the contents not sent yet, by id.
 * @typedef {object} ParkSave
 * @property {number | null} revision
 * @property {Record<string, unknown>} edition
 * @property {Record<string, unknown>} [pictures]
 */

/**
 * Where each week begins, and where the last ends, in seconds since 1970.
 * @typedef {object} Weeks
 * @property {Array<number>} edges
 */

/**
 * `first` is the number of games that have been played so far. `rules` are as for a game.
 * @typedef {object} Trial
 * @property {Record<string, unknown>} edition
 * @property {number} players
 * @property {number} first
 * @property {Record<string, unknown>} [rules]
 */

export {};
