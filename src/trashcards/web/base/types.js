// The shapes in docs/protocol.md. Only the type checker reads this file.

/** @import {HELPS, LEVELS, PACES} from "./constants.js" */

/**
 * @typedef {string} Card
 * @typedef {{wilds: string[], thieves: string[]}} Powers the ranks that are more than pictures
 * @typedef {(typeof HELPS)[number]} Help
 * @typedef {(typeof LEVELS)[number]} Bot
 * @typedef {(typeof PACES)[number]} Pace
 * @typedef {"picture" | "too_high" | "filled" | "locked" | "thief"} Misfit
 * @typedef {"wave" | "clap" | "wow" | "laugh" | "heart" | "oops"} Reaction
 */

/**
 * The options that some screen reads by name. The forms take them all from `info`.
 * @typedef {object} NamedOptions
 * @property {string[]} wild
 * @property {number} jokers
 * @property {boolean} pictures
 * @property {number} start_size
 * @property {number} final_size
 * @property {number | null} max_rounds
 * @property {number | null} minutes
 * @property {boolean} together
 * @property {number | null} truck
 */

/**
 * @typedef {NamedOptions & Record<string, any>} Rules
 * @typedef {{kind: "switch" | "number" | "choice" | "pictures", low: number, high: number,
 *   optional: boolean, choices: string[], form: "length" | "rules" | "more" | "together",
 *   order: number, race_only: boolean}} Declaration
 */

/**
 * A seat as a client asks for it.
 * @typedef {{name: string, picture: string, ahead: number, help: Help, bot: Bot | null,
 *   nameless?: boolean}} NewSeat
 */

/**
 * @typedef {NewSeat & {id: number, label: string, member: number | null}} Seat
 * @typedef {{id: number, label: string, online: boolean, plays_next: boolean,
 *   moved_on: boolean}} Member
 */

/**
 * A sentence of the catalogue. `seat`, `ranks`, `first` and `last` are for the page to word.
 * @typedef {{key: string, values: {count?: number, seat?: number, ranks?: string[],
 *   first?: number, last?: number}}} Line
 */

/**
 * @typedef {object} Explanation
 * @property {Line[]} preparation
 * @property {{name: string, title: Line, lines: Line[], ranks: string[]}[]} steps
 * @property {Line[]} rare
 * @property {Line[]} brief
 * @property {number} smallest
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {"lobby" | "playing"} status
 * @property {number} game
 * @property {number[]} wins
 * @property {{won: number, played: number}} team
 * @property {Rules} rules
 * @property {Partial<Rules>} changed_rules
 * @property {string[]} wilds
 * @property {string[]} thieves
 * @property {number} decks
 * @property {number[]} settled
 * @property {Explanation} explanation
 * @property {Seat[]} seats
 * @property {Member[]} members
 * @property {number} free
 * @property {number} host
 * @property {number} lasting_host
 * @property {string | null} code
 * @property {string | null} invite_url
 * @property {boolean} locked
 * @property {Pace} pace
 * @property {number} beat
 * @property {boolean} paused
 * @property {boolean} held
 */

/**
 * @typedef {object} View
 * @property {"deal" | "draw" | "play" | "call" | "reshuffle" | "over"} phase
 * @property {number} seat
 * @property {"pile" | "stock" | "number" | "wild" | "swap" | "steal" | "discard" | "call"
 *   | "give" | null} choice
 * @property {string[]} legal
 * @property {string | null} hint
 * @property {Card | null} hand
 * @property {Misfit | null} why_discard
 * @property {(Card | null)[][]} layouts
 * @property {Card | null} top
 * @property {number} discard_size
 * @property {number} stock_size
 * @property {boolean} top_fits
 * @property {number[]} sizes
 * @property {number} leader
 * @property {number} rounds
 * @property {number[]} turns
 * @property {number[]} finishers
 * @property {number} last_turns_left
 * @property {number | null} truck_left
 * @property {boolean} time_up
 * @property {number | null} seconds_left
 * @property {number[]} winners
 */

/**
 * @typedef {{type: "dealt", round: number, leader: number, sizes: number[], upcard: Card | null,
 *     stock_size: number}
 *   | {type: "drew", seat: number, card: Card, pile: "stock" | "discard"}
 *   | {type: "placed", seat: number, spot: number, card: Card, lifted: Card, swap: boolean,
 *     unblocked: boolean}
 *   | {type: "stole", seat: number, victim: number, spot: number, card: Card, thief: Card}
 *   | {type: "discarded", seat: number, card: Card, reason: Misfit | "declined" | "complete"}
 *   | {type: "gave", seat: number, to: number, card: Card}
 *   | {type: "called", seat: number}
 *   | {type: "completed", seat: number}
 *   | {type: "last_turn", seat: number, left: number}
 *   | {type: "reshuffled", stock_size: number}
 *   | {type: "revealed", seat: number, spots: number[], cards: Card[], finished: boolean}
 *   | {type: "stalemate"}
 *   | {type: "round_ended", round: number, finishers: number[], sizes: number[]}
 *   | {type: "time_up"}
 *   | {type: "game_ended", winners: number[],
 *     reason: "final" | "rounds" | "time" | "team" | "truck" | "stock"}} GameEvent
 */

/**
 * @typedef {{type: "table", step: number, you: number, table: Table, view: View | null}} TableMessage
 * @typedef {{type: "move", step: number, events: GameEvent[], view: View}} MoveMessage
 * @typedef {{type: "reaction", member: number, reaction: Reaction}} ReactionMessage
 * @typedef {{type: "refused", code: string, message: string, option?: string | null,
 *   reason?: string, values?: import("./words.js").Values, id?: number}} Refusal
 * @typedef {{type: "ok", id: number, ticket?: string, url?: string | null}} Ok
 * @typedef {Ok | Refusal} Reply
 */

/**
 * @typedef {object} Info
 * @property {string | null} share_url
 * @property {boolean} can_open_lan
 * @property {{address: string, adapter: string}[]} [other_addresses]
 * @property {Record<string, Rules>} presets
 * @property {Record<string, Declaration>} options
 * @property {number} keep_days
 */

/**
 * @typedef {{rules: Rules, wilds: string[], thieves: string[], decks: number, sizes: number[],
 *   cards: Card[], settled: number[], explanation: Explanation}} Preview
 */

/**
 * @typedef {object} Review
 * @property {Rules} rules
 * @property {string[]} wilds
 * @property {string[]} thieves
 * @property {number | null} clock_rounds
 * @property {"final" | "rounds" | "time" | "team" | "truck" | "stock" | null} ending
 * @property {number[]} ahead
 * @property {{name: string, picture: string | null, bot: string | null}[]} players
 * @property {{action: string, events: GameEvent[], view: View}[]} steps
 * @property {"exact" | "simulated"} method
 * @property {number[][]} chances
 * @property {({cards: number, round: number, step: number} | null)[]} longest_chain
 * @property {{draws: number, lucky: number, expected: number, spread: number}[]} luck
 * @property {{turns: number, gifts: number, quicker: number | null, slower: number | null} | null} team
 */

/**
 * What the screen around a game does for it.
 * @typedef {object} Shell
 * @property {() => void} openMenu
 * @property {() => void} goHome
 * @property {(seats: number[], atFriends?: boolean) => void} openAlbum
 * @property {(seat: number) => void} offerMore
 * @property {() => void} finish
 * @property {() => void} invite
 * @property {(rules?: Partial<Rules>) => Promise<void>} rematch by these rules, or else the same
 */

export {};
