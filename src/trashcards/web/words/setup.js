// Setting up a game, and this device's own settings.

import { and, count } from "./common.js";

export const forms = {
  fewer: (/** @type {string} */ label) => `Fewer: ${label}`,
  more: (/** @type {string} */ label) => `More: ${label}`,
};

export const players = {
  title: "Who’s playing?",
  addPerson: "Add a person",
  addBot: "Add a robot",
  name: (/** @type {number} */ n) => `Player ${n}’s name`,
  pictureOf: (/** @type {number} */ n) => `Change player ${n}’s picture`,
  help: "Help",
  level: "Level",
  headStart: "Head start",
  helpOf: (/** @type {number} */ n) => `Help for player ${n}`,
  levelOf: (/** @type {number} */ n) => `Level of player ${n}`,
  aheadOf: (/** @type {number} */ n) => `Head start for player ${n}`,
  remove: (/** @type {number} */ n) => `Remove player ${n}`,
  nameHint: "Name",
  pickPicture: "Pick a picture",
  helps: { find: "Find it myself", show: "Show me", auto: "Play my chains for me" },
  aboutHelp: "Help, head starts and robots",
  helpHints: [
    "“Show me” lights up the right spot. With “Find it myself” a child looks for it, and it lights up after two misses. “Play my chains for me” places the cards.",
    "A head start counts as rounds already won: one card fewer for each.",
  ],
  bots: { sleepy: "Sleepy (easier)", steady: "Steady (harder)" },
  ahead: (/** @type {number} */ n) => (n ? `${count(n, "round")} ahead` : "None"),
  settled: (/** @type {string[]} */ names) =>
    `${and(names)} can’t lose with this head start. Play more rounds to make it a race.`,
  first: "Who goes first?",
  random: "Pick at random",
  solitaire: "On your own, try to finish in as few turns as you can.",
};

export const length = {
  title: "How long?",
  choices: {
    one_round: ["One round", "A quick game"],
    down_to_six: ["Get down to six", "Win by filling 7"],
    fill_six: ["Fill six", "Win by filling 6"],
    full: ["Full game", "Down to 1 card"],
    rounds: "So many rounds",
    minutes: "So many minutes",
    mixed: "My own mix",
  },
  max_rounds: { label: "Rounds" },
  minutes: { label: "Minutes", hint: "The last round is played out" },
  final_size: { label: "Spots in the winning round" },
  any: "Any",
  estimate: (/** @type {number} */ minutes) =>
    minutes < 90
      ? `About ${count(Math.max(1, minutes < 20 ? Math.round(minutes) : 5 * Math.round(minutes / 5)), "minute")}`
      : `About ${Math.round(minutes / 30) / 2} hours`,
  estimating: "Working out how long…",
};

export const rules = {
  title: "House rules",
  preset: "Which way did you learn it?",
  presets: {
    jacks: ["Jacks are wild", "The first to finish ends the round"],
    kings: ["Kings are wild", "With jokers, a shout of “Trash!” and last turns"],
  },
  wild: { label: "Which cards are wild at your house?", hint: "A wild card can go on any spot" },
  ranks: { J: "Jacks", Q: "Queens", K: "Kings", JK: "Jokers" },
  start_size: { label: "Cards to start with" },
  more: "More house rules",
  take_discard: { label: "Can you take the top card from the trash can?" },
  swap_wilds: { label: "Can a number push a wild off its spot?", hint: "The wild is played again" },
  upcard: { label: "Do you start with one card in the trash can?" },
  call_trash: { label: "Do you have to say “Trash!” when you finish?" },
  last_turns: { label: "Last turns", hint: "For the others, once someone finishes" },
  reveal: {
    label: "Do the others turn their cards over at the end?",
    hint: "They may finish by luck",
  },
  lead: { label: "Who starts the next round?" },
  leads: { winner: "The winner", rotate: "We take turns" },
  pictures: { label: "Keep Jacks, Queens and Kings in the deck?" },
  jokers: { label: "Jokers in each deck" },
  decks: { label: "Decks", hint: "Usually one for every two players" },
  auto: "Auto",
};

export const look = {
  teachers: "For teachers",
  faces: "Card faces",
  facesChoices: { cards: "Playing cards", numerals: "Numerals", frames: "Ten frames" },
  counting: "Counting",
  countingChoices: {
    ones: "1 to 10",
    teens: "11 to 20",
    twos: "By 2s",
    fives: "By 5s",
    tens: "By 10s",
  },
  arrangement: "Lay the cards out",
  arrangementChoices: { auto: "Best fit", rows: "Two rows", line: "One line" },
  theme: "Colours",
  themeChoices: { auto: "Automatic", light: "Light", dark: "Dark" },
  sound: "Sounds",
  speech: "Say the numbers aloud",
  pace: "How fast do robots play?",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
};

export const setup = {
  title: "Set up a game",
  inviteOthers: "Invite others",
};

export const device = {
  openRecord: "Review a downloaded game",
  forget: "Forget this device’s games and names",
  forgetQuestion: {
    title: "Forget everything?",
    detail:
      "This device leaves all its games, and its names, settings and best scores are erased. This can’t be undone.",
    yes: "Forget",
  },
  forgotten: "This device’s games and names are forgotten.",
  forgottenHere:
    "Forgotten on this device. The game’s computer will be told the next time it can be reached.",
  leaveQuestion: {
    title: "Leave this game?",
    detail: "You can’t come back to it. If other devices are playing, a robot takes your place.",
    yes: "Leave",
  },
  sharedReady: "The shared settings are ready. Tap Play!",
  badLink: "This settings link is incomplete or has been changed. Ask for it again.",
  newerLink: "This settings link was made by a newer version of the game.",
};
