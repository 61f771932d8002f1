// Playing across devices: inviting, joining, the lobby and the table's menu.

import { and } from "./common.js";

export const sharing = {
  qr: "QR code of the link",
  link: "Link",
  copy: "Copy",
  copied: "Link copied",
  copyByHand: "The link is selected: copy it from there.",
  send: "Send",
  inviteTitle: "Invite someone",
  scanToJoin: "Point a camera at this, or send the link.",
  readOut: (/** @type {string} */ address) => `Or open ${address}, tap “Join with a code” and type`,
  code: "This table’s code is",
  latecomers:
    "The game has begun, so newcomers watch. The host can give them a seat under “Players”.",
  locked: "The table is locked. Nobody can join until the host unlocks it under “Players”.",
  onlyHere: "For now, only this computer can reach the game.",
  opensLan: "This lets in devices on your Wi-Fi, for as long as the game keeps running.",
  needsLan: "To let other devices in, start it with: trashcards serve --lan",
  sameWifi:
    "This works only on the same Wi-Fi as the game’s computer. For someone further away, see docs/hosting.md in the game’s folder.",
  scanToPlay: "Point the camera of a phone or tablet at this.",
  scanSettings:
    "Each device that opens this gets its own table, with these rules, help, robots and card faces. No names are shared.",
  seatTitle: (/** @type {string} */ name) => `Move ${name}’s seat`,
  scanSeat:
    "Open this on the other device. It works once, for whoever opens it, so keep it private.",
  seatMoved: "The seat has moved.",
};

export const joining = {
  title: "Join a game",
  code: "Type the 8-digit code from the host",
  example: "1234 5678",
  notEightDigits: "A code has 8 digits.",
  next: "Next",
  invited: (/** @type {string} */ host) => `${host} has invited you!`,
  join: "Join",
  watch: "Just watch",
  begun: "The game has begun. You can watch, and the host can give you a seat.",
  full: "Every seat is taken. You can watch, and the host can give you a seat.",
  yourName: "Your name",
  watchNow: "Watch",
  claimTitle: "Take a seat",
  claimDetail: "This link moves a player’s seat to this device.",
  claim: "Play on this device",
};

export const lobby = {
  title: "Who’s coming?",
  players: "Players",
  start: "Start",
  startQuestion: {
    title: "Nobody has joined yet",
    detail: "Anyone who comes after the start can only watch, or take over a seat.",
    yes: "Start anyway",
  },
  waitingFor: (/** @type {string} */ host) => `Waiting for ${host} to start…`,
  present: (/** @type {string[]} */ names) => `At the table: ${and(names)}`,
  addPerson: "Add a person here",
  changeRules: "Change the rules",
  leave: "Leave this table",
  add: "Add",
  save: "Save",
};

export const roster = {
  here: "On this device",
  elsewhere: "Connected",
  away: "Away",
  host: "Host",
  standingIn: "A robot is playing",
  goesFirst: "Goes first",
  watching: "Watching",
  earlier: (/** @type {string} */ name) => `Move ${name} up`,
  options: (/** @type {string} */ name) => `Options for ${name}`,
  moveSeat: "Move this seat to another device",
  seatToBot: "Let a robot play this seat",
  takeBack: "Take this seat back",
  giveBack: (/** @type {string} */ name) => `Give this seat back to ${name}`,
  giveTo: (/** @type {string} */ name) => `Give this seat to ${name}`,
  playHere: "Play this seat on this device",
  removeSeat: "Remove this seat",
  removeMember: (/** @type {string} */ name) => `Remove ${name} from the table`,
  removeQuestion: (/** @type {string} */ name) => ({
    title: `Remove ${name}?`,
    detail: "Their device leaves this table. In a game, a robot takes their place.",
    yes: "Remove",
  }),
  lock: { label: "Lock the table", hint: "Nobody new can join" },
};

export const menu = {
  title: "Menu",
  players: "Players",
  helpFor: (/** @type {string} */ name) => `Help for ${name}`,
  finish: "Finish after this round",
  finishNow: "Finish the game now",
  finishing: "This is the last round",
  finishQuestion: (/** @type {boolean} */ now) => ({
    title: now ? "Finish the game now?" : "Finish after this round?",
    detail: "Whoever has the fewest cards left to fill wins.",
    yes: "Finish",
  }),
  toLobby: "Change players or rules",
  download: "Download",
  saved: "Every move is saved. Go home, and continue whenever you like.",
  leave: "Leave this game for good",
};
