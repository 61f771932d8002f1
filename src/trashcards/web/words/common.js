// Words that every screen needs, and the first page.

/** @type {(n: number, one: string, many?: string) => string} */
export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** @param {string[]} items */
export const and = (items) => new Intl.ListFormat("en-GB").format(items);

export const common = {
  title: "Trash",
  pageTitle: (/** @type {string} */ page) => `${page} · Trash`,
  close: "Close",
  cancel: "Cancel",
  done: "Done",
  home: "Home",
  back: "Back",
  play: "Play",
  loading: "One moment…",
  tryAgain: "Try again",
  problem: "Oh dear",
  howToPlay: "How to play",
  invite: "Invite",
  look: "Cards and sound",
  onPhone: "Play on a phone or tablet",
  share: "Share these settings",
};

export const home = {
  tagline: "The counting card game",
  solitaire: "On your own",
  playComputer: "Play against the computer",
  setUp: "Set up a game",
  invite: "Invite someone",
  join: "Join with a code",
  more: "More",
  unfinished: "Unfinished games",
  continue: "Continue",
  round: (/** @type {number} */ n) => `Round ${n}`,
  notStarted: "Not started yet",
  showAll: (/** @type {number} */ n) => `Show all ${n} games`,
  leaveGame: (/** @type {string} */ names) => `Leave the game with ${names}`,
  fixSettings: "These settings need a small change first.",
};

export const lengths = {
  one_round: "One round",
  down_to_six: "Get down to six",
  fill_six: "Fill six",
  full: "Full game",
  finalSize: (/** @type {number} */ n) => `First to fill ${count(n, "spot")}`,
  rounds: (/** @type {number} */ n) => count(n, "round"),
  minutes: (/** @type {number} */ n) => count(n, "minute"),
  either: (/** @type {string[]} */ ends) => ends.join(" or "),
};

/**
 * What a player is called until someone types a name.
 * @type {Record<string, string>}
 */
export const pictureNames = {
  fox: "Fox",
  cat: "Cat",
  dog: "Dog",
  bear: "Bear",
  panda: "Panda",
  frog: "Frog",
  owl: "Owl",
  pig: "Pig",
  rabbit: "Rabbit",
  lion: "Lion",
  robot: "Robot",
};

export const connection = {
  lost: "Connection lost. Reconnecting…",
  back: "Connected again",
  arrived: (/** @type {string[]} */ names) =>
    `${and(names)} ${names.length > 1 ? "are" : "is"} here!`,
  nowHost: "You are the host now.",
  seated: (/** @type {string} */ names) => `This device now plays for ${names}.`,
  standingIn: "A robot is playing for you",
  takeBack: (/** @type {string} */ name) => `Take back ${name}’s seat`,
  nothingToSave: "There is nothing to download until a round has been finished.",
};

/**
 * Refusals with many causes. The server's own message, which names the cause, follows these.
 * @type {Record<string, (cause: string) => string>}
 */
export const refusalsWithCause = {
  limit: (cause) => `The game’s computer can’t take any more just now. (${cause})`,
  bad_record: (cause) => `That file can’t be opened as a game of Trash. (${cause})`,
};

/**
 * By the server's refusal code, or by the option that it blames. For a code that is not here,
 * the server's own message is shown.
 * @type {Record<string, string>}
 */
export const refusals = {
  offline: "The game can’t be reached. Check the Wi-Fi, and that its computer is still on.",
  unexpected: "Something went wrong. Please try again.",
  decks: "There aren’t enough cards for these players. Add a deck, or start with fewer cards.",
  start_size:
    "Someone would start with fewer cards than the game ends on. Choose a longer game, more cards or a smaller head start.",
  not_a_member: "This device is not at that table. Ask the host for an invitation.",
  bad_ticket: "This seat link has been used or replaced. Ask for a new one.",
  locked: "This table is locked. Ask the host to unlock it.",
  no_table: "That game is no longer here.",
  wrong_code: "No table has that code. Check the numbers and try again.",
  no_network: "This computer is not on a home network. Connect it to Wi-Fi and try again.",
  stale: "Something changed just then. Please try again.",
  not_your_turn: "It’s someone else’s turn.",
  too_big: "That is too big to open.",
  damaged: "This saved game is damaged and can’t be opened. Your other games are safe.",
  not_saved: "That couldn’t be saved: the game’s computer may be out of space. Nothing is lost.",
};
