// The review of a game: "was it luck?"

import { and, count } from "./common.js";

/** @type {Record<string, string>} */
const RANKS = { A: "an Ace", 8: "an 8", J: "a Jack", Q: "a Queen", K: "a King", JK: "a joker" };

export const review = {
  title: "Was it luck?",
  openTitle: "Review a game",
  openDetail: "Open a game that was downloaded from a table, or saved in the terminal.",
  open: "Choose a file",
  working: "Looking back over the game…",
  nothingYet: "There is nothing to look back on until a round has been played.",
  won: (/** @type {string[]} */ names, /** @type {number} */ rounds) =>
    `${and(names)} ${names.length > 1 ? "shared the win" : "won"}${rounds > 1 ? ` after ${rounds} rounds` : ""}.`,
  alone: (/** @type {string} */ name, /** @type {number} */ turns) =>
    `${name} took ${count(turns, "turn")}.`,
  unfinished: "This game isn’t over yet.",
  newGame: "Another game is starting",
  toTable: "Back to the table",
};

export const luck = {
  title: "Lucky draws",
  about:
    "A lucky draw is a hidden card that turns out to fit. Nobody can make one happen: the next game may go quite differently!",
  /** From the least lucky to the most. */
  verdicts: [
    "The cards were really unkind",
    "A little unlucky",
    "About the usual luck",
    "A little lucky",
    "The cards were really kind",
  ],
  even: "The luck was shared out about evenly.",
  kindestTo: (/** @type {string} */ name) => `This time the cards were kindest to ${name}.`,
  hardestOn: (/** @type {string} */ name) => `This time the cards were hardest on ${name}.`,
  noDraws: "Didn’t get to draw",
  fitted: (/** @type {number} */ lucky, /** @type {number} */ draws) =>
    `${lucky} of ${count(draws, "card")} fitted`,
  expected: (/** @type {number} */ n) =>
    `Usually about ${n < 20 ? Number(n.toFixed(1)) : Math.round(n)} would`,
};

export const chains = {
  title: "Longest chain",
  cards: (/** @type {number} */ cards, /** @type {number} */ round) =>
    `${count(cards, "card")} in one turn, in round ${round}`,
  none: "No cards placed",
  watch: "Watch",
  watchOf: (/** @type {string} */ name) => `Watch ${name}’s longest chain`,
};

export const chances = {
  titles: { exact: "Chance to win", simulated: "Estimated chance to win" },
  graph:
    "A graph of each player’s chance to win, from round to round. The same numbers are in the table below.",
  axis: "After each round",
  start: "Start",
  after: (/** @type {number} */ round) => `After round ${round}`,
  when: "When",
  table: "Show the numbers",
  /** Only what is certain is rounded to 0% or 100%. */
  percent: (/** @type {number} */ chance) =>
    `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : Math.round(chance * 100)}%`,
  methods: {
    exact: "Worked out exactly, for players who never miss a card.",
    simulated: "Estimated by playing many games, with players who never miss a card.",
  },
};

export const replay = {
  title: "Watch it again",
  position: "Move",
  at: (/** @type {number} */ round, /** @type {number} */ move, /** @type {number} */ moves) =>
    `Round ${round} · Move ${move} of ${moves}`,
  previous: "Previous move",
  next: "Next move",
  previousRound: "Previous round",
  nextRound: "Next round",
  play: "Play through",
  pause: "Pause",
  stock: "Pile",
  hand: "In hand",
  trash: "Trash",
  faceDown: "face down",
  nothing: "nothing",
  card: (/** @type {string} */ rank) => RANKS[rank] ?? `a ${rank}`,
  number: (/** @type {number} */ n) => `${n}`,
};

/** @type {Record<string, (event: any, name: string, card: string, spot: number) => string>} */
export const happenings = {
  dealt: ({ round }) => `Round ${round} is dealt.`,
  drew: ({ pile }, name, card) =>
    pile === "stock" ? `${name} draws ${card}.` : `${name} takes ${card} from the trash can.`,
  placed: ({ swap }, name, card, spot) =>
    `${name} ${swap ? "swaps" : "puts"} ${card} ${swap ? "into" : "on"} spot ${spot}.`,
  discarded: (_, name, card) => `${name} trashes ${card}.`,
  called: (_, name) => `${name} says “Trash!”`,
  completed: (_, name) => `${name} has finished!`,
  last_turn: (_, name) => `${name} gets a last turn.`,
  reshuffled: () => "The trash is shuffled into a new pile.",
  revealed: ({ finished }, name) =>
    `${name} turns the rest over${finished ? ", and they all fit!" : "."}`,
  stalemate: () => "Nobody can use any card, so the round ends.",
  time_up: () => "Time is up.",
  game_ended: () => "The game is over.",
};
