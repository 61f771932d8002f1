// All that is written or said during a game. A name of `null` means "you".

/** @typedef {string | null} Name */

import { countLabel, numberOf, rankOf } from "../art/cards.js";

export const LANGUAGE = "en";

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", J: "Jack", Q: "Queen", K: "King", JK: "Joker" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

const lists = new Intl.ListFormat("en-GB");
const list = (/** @type {(string | number)[]} */ items) => lists.format(items.map(String));
/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
/** @type {(names: Name[]) => string} */
function people(names) {
  const all = [...(names.includes(null) ? ["You"] : []), ...names.filter((name) => name !== null)];
  // A heading has no room for a long list, and the pictures below it show who they are.
  return all.length > 2 && list(all).length > 36
    ? `${all[0]} and ${all.length - 1} more`
    : list(all);
}
/** @type {(name: Name, left: number) => string} */
const lastTurns = (name, left) =>
  `${left > 1 ? `${left} turns left` : "Last turn"} for ${name ?? "you"}!`;

/**
 * A card as a child would say it.
 * @type {(card: string, look: import("../art/cards.js").Look) => string}
 */
export function spokenCard(card, { wild, faces, counting }) {
  if (wild) return "Wild!";
  if (numberOf(card)) return String(countLabel(numberOf(card), counting));
  return faces === "cards" ? RANKS[rankOf(card)] : "apple core";
}

/** @type {typeof spokenCard} */
export function cardName(card, look) {
  const rank = rankOf(card);
  if (look.wild) return look.faces === "cards" ? `wild ${RANKS[rank]}` : "wild star";
  if (look.faces !== "cards") return spokenCard(card, look);
  const name = rank === "A" && look.counting === "ones" ? RANKS.A : spokenCard(card, look);
  return `${name} of ${SUITS[card.slice(-1)]}`;
}

/** What to do next. They are kept short: the bubble has two lines on a small phone. */
export const prompts = {
  shuffling: "Shuffling…",
  paused: "Paused",
  /** @type {(name: string, left: number) => string} */
  turn: (name, left) => (left ? lastTurns(name, left) : `${name}’s turn`),
  /** @type {(name: Name, left: number) => string} */
  yourTurn: (name, left) =>
    left ? lastTurns(name, left) : name ? `${name}’s turn!` : "Your turn!",
  waitingFor: (/** @type {string} */ name) => `Waiting for ${name} to come back`,
  draw: "Draw a card.",
  take: "Take from the can.",
  choose: "Pick a card.",
  find: (/** @type {string | null} */ card) =>
    `Where does ${card ? `the ${card}` : "this card"} go?`,
  place: (/** @type {string} */ card) => `Put it on ${card}!`,
  swap: (/** @type {string} */ card) => `Put it on ${card},\nand get the wild back!`,
  wild: "Wild!\nPut it on any blue card.",
  /** @type {(why: import("../core/types.js").Misfit, card: string) => string} */
  discard: (why, card) =>
    `${
      {
        picture: `No spot for the ${card}.`,
        too_high: `You have no spot ${card}.`,
        filled: `You have ${card} already.`,
        locked: `The wild stays on ${card}.`,
      }[why]
    }\nInto the can!`,
  call: "All filled!\nShout “Trash!”",
  miss: "Not there.",
};

/** What happened. */
export const told = {
  /** @type {(round: number, upcard: string | null) => string} */
  dealt: (round, upcard) =>
    `Round ${round} is dealt.${upcard ? ` The trash can shows ${upcard}.` : ""}`,
  /** @type {(name: Name, card: string, pile: string) => string} */
  drew: (name, card, pile) =>
    `${name ?? "You"} ${pile === "stock" ? `drew ${card}` : `took ${card} from the trash can`}.`,
  /** @type {(name: Name, spot: number, counting: string, lifted: string, swap: boolean) => string} */
  placed: (name, spot, counting, lifted, swap) =>
    `${name ?? "You"} put it on ${countLabel(spot, counting)} and ${swap ? "got back" : "turned up"} ${lifted}.`,
  /** @type {(name: Name, card: string) => string} */
  discarded: (name, card) => `${name ?? "You"} threw away ${card}.`,
  called: (/** @type {Name} */ name) => `${name ?? "You"} called “Trash!”`,
  completed: (/** @type {Name} */ name) => `${name ?? "You"} filled every spot!`,
  /** @type {typeof lastTurns} */
  lastTurn: (name, left) => `${lastTurns(name, left)}\nThere is still time to finish.`,
  reshuffled: "Shuffling the trash into a new pile!",
  /** @type {(name: Name, cards: string[], finished: boolean) => string} */
  revealed: (name, cards, finished) =>
    `${name ?? "You"} turned over ${list(cards)}. ${finished ? "They all fit!" : "Not all fit."}`,
  stalemate: "No card fits anyone, so the round is a tie.",
  roundEnded: (/** @type {number} */ round) => `Round ${round} is over.`,
  timeUp: "This is the last round!",
  noMove: "No move to repeat yet.",
  /** @type {(name: string, reaction: string) => string} */
  reaction: (name, reaction) => `${name}: ${reaction}`,
  /** @type {(name: string, size: number, down: number[], wilds: number[], counting: string) => string} */
  layout(name, size, down, wilds, counting) {
    const spots = (/** @type {number[]} */ some) => list(some.map((n) => countLabel(n, counting)));
    const needs = down.length ? ` Face down: ${spots(down)}.` : "";
    const wild = wilds.length ? ` Wild on ${spots(wilds)}.` : "";
    return `${name}: ${size - down.length} of ${size} face up.${needs}${wild}`;
  },
};

export const words = {
  title: "Trash",
  menu: "Menu",
  pause: "Pause",
  sound: "Sounds",
  speech: "Say the numbers",
  noVoice: "This device has no voice of its own to say the numbers.",
  react: "Send a reaction",
  reactions: {
    wave: "Hello!",
    clap: "Well done!",
    wow: "Wow!",
    laugh: "Ha ha!",
    heart: "Love it!",
    oops: "Oops!",
  },
  repeat: "Repeat the last move",
  readTable: "Read the table",
  /** @type {(round: number, of: number | null) => string} */
  round: (round, of) => `Round ${round}${of ? `/${of}` : ""}`,
  lastRound: "Last round",
  clock: (/** @type {number} */ seconds) =>
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  watching: "Watching",
  away: (/** @type {string} */ name) => `${name} (away)`,
  /** @type {(up: number, size: number) => string} */
  filled: (up, size) => `${up}/${size}`,
  /** @type {(turns: number, best: number | null) => string} */
  score: (turns, best) => `${count(turns, "turn")}${best ? ` · best ${best}` : ""}`,

  stock: (/** @type {number} */ cards) => `Draw pile, ${count(cards, "card")}`,
  hand: (/** @type {string | null} */ card) => `Card in hand, ${card ?? "none"}`,
  can: (/** @type {string | null} */ card) => `Trash can, ${card ?? "empty"}`,
  /** @type {(spot: number, counting: string, card: string | null) => string} */
  spot: (spot, counting, card) => `Spot ${countLabel(spot, counting)}, ${card ?? "face down"}`,
  spotsOf: (/** @type {string} */ name) => `Spots of ${name}`,
  suggested: "Suggested",
  call: "Trash!",
  uselessTake: "That card has no spot.",
  drawInstead: "Draw a new card",
  takeAnyway: "Take it anyway",
  dealing: (/** @type {number} */ round) =>
    round > 1 ? `Round ${round}!` : "Here come the cards!",
  revealing: (/** @type {Name} */ name) => `Lucky flip for ${name ?? "you"}!\nDo they all fit?`,
  noLuck: "Not this time!",

  /** @type {(names: Name[], round: number) => string} */
  finishedRound: (names, round) => `${people(names)} finished round ${round}!`,
  leads: (/** @type {Name} */ name) => `${name ? `${name} goes` : "You go"} first next.`,
  peek: "See the cards",
  ladder: "The ladder",
  /** @type {(name: string, size: number, top: boolean) => string} */
  rung: (name, size, top) => `${name}: ${top ? "at the top" : `${count(size, "card")} next round`}`,
  nextRound: "Next round",
  finish: "Finish here",
  waitingForDeal: "Waiting for the players to deal.",
  wins: (/** @type {Name[]} */ names) =>
    `${people(names)} ${names.length === 1 && names[0] ? "wins" : "win"}!`,
  allWin: "Everyone wins!",
  wellPlayed: (/** @type {Name[]} */ names) =>
    names.includes(null)
      ? "You played well. Here is a star for you!"
      : `Well played${names.length ? `, ${names.length > 2 ? "everyone" : people(names)}` : ""}!`,
  solved: (/** @type {number} */ turns) => `Done in ${count(turns, "turn")}!`,
  /** @type {(turns: number, best: number | null) => string} */
  best: (turns, best) =>
    best === null
      ? ""
      : turns > best
        ? `Your best is ${count(best, "turn")}.`
        : "That is your best yet!",
  rematch: "Play again",
  review: "Was it luck?",
  download: "Download",
  home: "Home",
};
