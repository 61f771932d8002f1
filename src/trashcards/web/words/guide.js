// How to play, under the rules in force.

import { and, count } from "./common.js";

/** @type {Record<string, string>} */
const RANKS = { J: "Jacks", Q: "Queens", K: "Kings", JK: "jokers" };

/** @param {string[]} ranks */
const ranksOf = (ranks) => and(ranks.map((rank) => RANKS[rank])).replace(/^j/, "J");

export const guide = {
  goal: "Fill every spot",
  goalText: (/** @type {number} */ size, /** @type {string} */ from, /** @type {string} */ to) =>
    `You start with ${count(size, "card")} face down. Turn them into ${size > 1 ? `${from} to ${to}, in order` : `a ${from}`}.`,
  ace: "An Ace is 1.",
  draw: "Draw a card",
  drawEither: "Take one from the pile, or take the top card from the trash can if you can use it.",
  drawStock: "Take the top card from the pile. Trashed cards stay trashed.",
  upcard: "The trash can starts with one card in it.",
  place: "Put it on its spot",
  placeText:
    "Pick up the card that was there, and play that one too. Keep going as long as you can!",
  discard: "No spot? Trash it!",
  discardText:
    "If its spot is filled, or you have no such spot, the card goes in the trash can and your turn is over.",
  dead: (/** @type {string[]} */ ranks) => `${ranksOf(ranks)} never have a spot.`,
  deadPlain: "An apple core never has a spot.",
  wilds: (/** @type {string[]} */ ranks) =>
    ranks.length ? `${ranksOf(ranks)} are wild` : "No cards are wild",
  wildsPlain: "Stars are wild",
  wildText: "A wild card can go on any face-down spot.",
  swap: "If you get that number later, swap it in and play the wild again.",
  locked: "Once it is down, it stays there.",
  finish: "Finish the round",
  finishText: "Get all your cards face up to finish.",
  call: "Then say “Trash!”",
  lastTurns: (/** @type {number} */ n) =>
    `Everyone else gets ${n === 1 ? "one last turn" : `${n} last turns`} to finish too.`,
  reveal:
    "At the end the others turn their cards over, and finish if every one is in the right place.",
  win: "Win the game",
  shrink: "Each time you finish, you get one card fewer in the next round.",
  leads: {
    winner: "The winner starts the next round.",
    rotate: "You take turns to start a round.",
  },
  finalSize: (/** @type {number} */ n) =>
    n === 1 ? "The first to finish with just one card wins." : `The first to fill ${n} spots wins.`,
  oneRound: "There is just one round: finish it to win.",
  rounds: (/** @type {number} */ n) => `After ${n} rounds, whoever has the fewest cards wins.`,
  minutes: (/** @type {number} */ n) =>
    `After ${count(n, "minute")}, the round is played out and whoever has the fewest cards wins.`,
  solitaire: "On your own, try to do it in as few turns as you can.",
};

export const keyboard = {
  title: "Playing by keyboard",
  keys: [
    ["D", "Draw from the pile"],
    ["T", "Take from the trash can, throw a card in, or say “Trash!”"],
    ["1 to 9, 0", "Put the card on that spot; 0 is the tenth"],
    ["Arrows, Tab", "Move around the table; Enter chooses"],
    ["R", "Repeat the last move"],
    ["L", "Listen to the whole table"],
    ["P", "Pause"],
  ],
};

/** The same rules in a few words each, for the lobby. */
export const brief = {
  size: (/** @type {number} */ n) => `${count(n, "card")} each`,
  decks: (/** @type {number} */ n) => count(n, "deck"),
  noPictures: "No picture cards",
  upcard: "One card starts the trash",
  noTaking: "No taking from the trash",
  locked: "Wilds stay put",
  call: "Say “Trash!”",
  lastTurns: (/** @type {number} */ n) => count(n, "last turn"),
  reveal: "Lucky reveal",
  rotate: "Take turns to start",
};
