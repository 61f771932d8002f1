import { isPlain, numberAt } from "../base/counting.js";
import { sumFor, written } from "../base/sums.js";
import { numeral, t } from "../base/words.js";
import { blob, drawing, INK, line, mirrored, put, STAR, SUN, shape, slab } from "./drawing.js";

/**
 * @typedef {object} Look
 * @property {(typeof import("../base/counting.js").FACES)[number]} [faces]
 * @property {(typeof import("../base/sums.js").SUMS)[number]} [sums]
 * @property {string} [counting]
 * @property {boolean} [wild]
 * @property {boolean} [thief]
 * @property {boolean} [bare] pips have no numeral beside them, for a child who is to count them
 * @property {boolean} [loose] it will be cut out, and may lie either way up: 6 and 9 are underlined
 * @property {boolean} [blank] a face-down spot does not show its number
 * @property {string} [back] one of `BACKS`
 */

// Ranks are strokes, not a font, so they are equally big and round on every device.
/** @type {Record<string, string>} */
const GLYPHS = {
  0: "M12 0C3 0 0 10 0 22S3 44 12 44 24 34 24 22 21 0 12 0z",
  1: "M5 9 16 0V44",
  2: "M1 9C3-3 24-3 23 12 22 23 8 31 1 44H24",
  3: "M2 5C9-4 24 0 22 11 21 18 15 20 10 20 28 20 28 44 11 44 6 44 3 42 1 39",
  4: "M18 44V0L-2 31H25",
  5: "M22 0H5L3 19C13 13 24 18 24 30S9 49 1 39",
  6: "M20 2C8-4 0 9 0 27 0 50 24 48 24 30 24 15 4 14 0 28",
  7: "M0 0H24L8 44",
  8: "M12 20C-2 17 0 0 12 0S26 17 12 20C-4 24-3 44 12 44S28 24 12 20",
  9: "M4 42C16 48 24 35 24 17 24-6 0-4 0 14 0 29 20 30 24 16",
  A: "M-4 44 12 0 28 44M1 32H23",
  J: "M21 0V31C21 48 2 47 1 34",
  Q: "M12 0C-10 0-10 44 12 44S34 0 12 0M15 32 29 46",
  K: "M0 0V44M23 0 1 25M9 18 25 44",
  B: "M0 0V44H11C29 44 29 20 10 20H0 9C26 20 26 0 10 0z",
  D: "M-1 0V44H7C32 44 32 0 7 0z",
  R: "M0 44V0H10C28 0 28 23 10 23H0 10L24 44",
  V: "M-3 0 12 44 27 0",
  "+": "M3 24H21M12 15V33",
  "−": "M3 24H21",
  ".": "M2 43v1",
  ",": "M3 42 0 50",
};

/** @type {Record<string, string>} */
const SUITS = {
  H: "M0 17C-28-2-13-24 0-9 13-24 28-2 0 17z",
  D: "M0-18Q6-8 14 0 6 8 0 18-6 8-14 0-6-8 0-18z",
  S: "M0-18C26 1 14 17 2 8L6 18H-6L-2 8C-14 17-26 1 0-18z",
  C: "M-6-3A8.5 8.5 0 1 1 6-3 8.5 8.5 0 1 1 2 8L6 18H-6L-2 8A8.5 8.5 0 1 1-6-3z",
};

const RED = "#d0263c";
const BLUE = "#2a5bd0";
const PURPLE = "#7a35d6";
const CREAM = "#fffaf0";
const GOLD = "#f0a91c";

/** @type {Record<string, string>} */
const HATS = {
  J: shape("M-20 10C-18-12 12-14 18 4L26 10z", "#2f9e68") + line("M4 0Q8-12 20-14", RED, 5),
  Q: shape("M-18 10-22-4Q-8 4 0-12 8 4 22-4L18 10z", GOLD) + blob(0, -11, 4, "#e8559a"),
  K: shape("M-19 10-23-12-10-2 0-15 10-2 23-12 19 10z", GOLD) + blob(0, 3, 3.5, RED),
  JK:
    shape("M-16 12Q-16-4-26 0-18-16-7-2-6-12 0-16 6-12 7-2 18-16 26 0 16-4 16 12z", CREAM) +
    blob(-26, 3, 4, SUN) +
    blob(26, 3, 4, SUN) +
    blob(0, -16, 4, SUN),
};

// Where faces are numbers only, a picture card is plain rubbish.
const APPLE_CORE =
  line("M50 38Q50 26 57 21", "#7a4a21", 5) +
  shape("M30 50Q50 72 30 94H70Q50 72 70 50z", "#f3dca0") +
  shape("M22 52C24 30 42 32 50 37 58 32 76 30 78 52Q50 59 22 52z", RED) +
  shape("M22 92C26 116 42 114 50 110 58 114 74 116 78 92Q50 85 22 92z", RED) +
  blob(46, 68, 2, INK, 4) +
  blob(54, 76, 2, INK, 4);

const RAYS = "M50 56 34 5H66zL95 26V56zL95 100 72 135zL28 135 5 100zL5 56V26z";

/** A raccoon's head, 84 wide, around (50, 0). */
const RACCOON =
  mirrored(shape("M14-6Q8-36 20-35 32-32 38-20z", "#6b7488") + blob(21, -23, 4, INK, 6), 50) +
  shape("M8 8C14-36 86-36 92 8Q72 30 50 30T8 8z", "#a3adc0") +
  mirrored(
    shape("M12 6Q24-18 50-6 44 14 26 15z", INK) + blob(34, 0, 6, "#fff") + blob(36, 0, 3, INK),
    50,
  ) +
  blob(50, 19, 15, CREAM, 11) +
  blob(50, 13, 5, INK, 3.5) +
  line("M43 21q7 6 14 0", INK, 2);

/**
 * Each card back's colour, its lighter colour, and the pattern in its corners.
 * @type {Record<string, string[]>}
 */
const BACKS = {
  plain: [BLUE, "#5a85ea"],
  bubbles: ["#0f6fae", "#6cc4f0", "M-9 2a7 7 0 1 0 0-1M4-6a3 3 0 1 0 0-1"],
  moons: ["#27306e", "#7f8be0", "M2-9A9 9 0 1 0 9 4 8 8 0 0 1 2-9"],
  flowers: [
    "#b02a66",
    "#f08cb8",
    "M0 0C-12-12 12-12 0 0 12-12 12 12 0 0 12 12-12 12 0 0-12 12-12-12 0 0",
  ],
  leaves: ["#9a4510", "#eda04a", "M-8 8Q-10-10 8-8 10 10-8 8"],
};

/** Where the pips of 1 to 10 lie: down each side, and down the middle. */
const SIDE_PIPS = [0, 0, 0, 2, 2, 3, 3, 3, 4, 4];
const MIDDLE_PIPS = [[70], [28, 112], [28, 70, 112], [], [70], [], [49], [49, 91], [70], [42, 98]];

/** What spot `n`, and a card that belongs on it, is called under this way of counting. */
export const countLabel = (/** @type {number} */ n, counting = "ones") =>
  numeral(numberAt(n, counting));

/** The letter on an Ace or a picture card, in this language. */
const letterOf = (/** @type {string} */ rank) => t(`common.letters.${rank}`);

/** A card's rank: `A` to `K`, or `JK`. */
export const rankOf = (/** @type {string} */ card) => (card === "JK" ? card : card.slice(0, -1));

/** The number on a card, or 0 for a picture or a joker. */
export const numberOf = (/** @type {string} */ card) =>
  rankOf(card) === "A" ? 1 : Number(rankOf(card)) || 0;

/** The sum on a number card, where faces are sums. */
export const sumOn = (/** @type {string} */ card, /** @type {Look} */ { counting, sums }) =>
  sumFor(numberAt(numberOf(card), counting), card.slice(-1), sums);

/** @type {(text: string | number, x: number, y: number, height: number, ink: string, loose?: boolean) => string} */
function lettering(text, x, y, height, ink, loose) {
  let [width, strokes] = [-11, ""];
  for (const letter of String(text)) {
    const typeset = `<text x="12" y="42" text-anchor="middle" font-size="56" font-weight="700" fill="${ink}">&#${letter.codePointAt(0)};</text>`;
    strokes += put(width + 11, -22, 1, GLYPHS[letter] ? line(GLYPHS[letter], ink, 8) : typeset);
    if (loose && /[69]/.test(letter)) strokes += line(`M${width + 11} 32h24`, ink, 4);
    width += /[.,]/.test(letter) ? 15 : 35;
  }
  return put(x, y, Math.min(height / 44, 76 / (width + 9)), put(-width / 2, 0, 1, strokes));
}

/**
 * Frames lie as the layout does, in two rows of five, and fill in the order of its spots.
 * @param {number} dots
 * @param {(i: number) => string} [dot] each one's drawing, around the origin
 * @param {number} [room] their greatest height
 */
function tenFrames(dots, dot = () => blob(0, 0, 3.7, RED), room = 120) {
  const frames = Math.max(1, Math.ceil(dots / 10));
  let cells = "";
  for (let i = 0; i < 10 * frames; i++) {
    const [left, top] = [(i % 5) * 10, Math.floor(i / 5) * 10 + Math.floor(i / 10) * 3];
    cells += line(`M${left} ${top}h10v10h-10z`, INK, 0.8);
    if (i < dots) cells += put(left + 5, top + 5, 1, dot(i));
  }
  const height = 23 * frames - 3;
  return put(50, 70, Math.min(1.8, room / height), put(-25, -height / 2, 1, cells));
}

/** @type {(sum: import("../base/sums.js").Sum, loose?: boolean) => string} art.css shows its dots after a miss */
function sumFace(sum, loose) {
  const { kind, first, second } = sum;
  const [dots, kept] = kind === "add" ? [first + second, first] : [first, first - second];
  const other =
    kind === "add"
      ? blob(0, 0, 3.7, BLUE)
      : blob(0, 0, 3.7, "#f3c1c7") + line("M-3-3 3 3M3-3-3 3", INK, 1);
  const frames = tenFrames(dots, (i) => (i < kept ? blob(0, 0, 3.7, RED) : other), 82);
  const text = put(
    -6,
    -8,
    1.12,
    lettering(written(sum).replaceAll(" ", ""), 50, 70, 44, INK, loose),
  );
  return `<g class="sum">${text}</g><g class="sum-dots" display="none">${put(0, 22, 1, frames)}</g>`;
}

/** @type {(n: number, pip: string) => string} */
function pips(n, pip) {
  const rows = SIDE_PIPS[n - 1];
  const side = Array.from({ length: rows }, (_, i) =>
    put(27, 28 + (84 * i) / (rows - 1), 0.7, pip),
  );
  const middle = MIDDLE_PIPS[n - 1].map((y) => put(50, y, n > 1 ? 0.7 : 1.5, pip));
  return mirrored(side.join(""), 50) + middle.join("");
}

/** @type {(rank: string, plain: boolean) => string} */
const thiefFace = (rank, plain) =>
  slab(4, 4, 92, 132, 9, "#ffc56b") +
  put(0, plain ? 72 : 54, 1, RACCOON) +
  (plain ? "" : lettering(letterOf(rank), 50, 112, 28, INK));

/** @type {(rank: string, plain: boolean) => string} */
function wildFace(rank, plain) {
  const face = blob(-4, -2, 1.6, INK, 2.2) + blob(4, -2, 1.6, INK, 2.2);
  const star = shape(STAR, SUN) + line(STAR, SUN, 3) + face + line("M-4 3Q0 7.5 4 3", INK, 1.5);
  const name =
    rank === "JK" ? put(50, 114, 0.9, HATS.JK) : lettering(letterOf(rank), 50, 113, 26, CREAM);
  return (
    slab(4, 4, 92, 132, 9, PURPLE) +
    shape(RAYS, "#9757ea") +
    put(50, plain ? 70 : 56, 1.95, star) +
    (plain ? "" : name)
  );
}

/** @type {(card: string, look: Look) => string} */
function faceArt(card, look) {
  const { wild, thief, bare, loose, faces = "cards", counting = "ones" } = look;
  const [rank, n, suit] = [rankOf(card), numberOf(card), card.slice(-1)];
  if (wild || rank === "JK") return wildFace(rank, isPlain(faces));
  if (thief) return thiefFace(rank, isPlain(faces));
  if (isPlain(faces)) {
    if (!n) return APPLE_CORE;
    if (faces === "frames") return tenFrames(numberAt(n, counting));
    if (faces === "sums") return sumFace(sumOn(card, look), loose);
    return lettering(countLabel(n, counting), 50, 70, 72, INK, loose);
  }
  const ink = suit === "H" || suit === "D" ? RED : INK;
  const pip = shape(SUITS[suit] ?? "", ink);
  if (!n) {
    const hat = put(50, 26, 1.1, HATS[rank] ?? "");
    return hat + lettering(letterOf(rank), 50, 70, 42, ink) + put(50, 116, 0.75, pip);
  }
  if (faces === "pips") {
    return bare
      ? pips(n, pip)
      : put(12, 20, 0.86, pips(n, pip)) + lettering(n, 18, 17, 18, ink, loose);
  }
  if (rank === "A" && counting === "ones" && letterOf(rank) !== "1") {
    // A child who matches numerals has to be told that an Ace is 1.
    const one = blob(69, 111, 17, BLUE) + lettering(1, 69, 111, 18, CREAM);
    return lettering(letterOf(rank), 50, 50, 58, ink) + put(30, 111, 0.9, pip) + one;
  }
  return (
    lettering(countLabel(n, counting), 50, loose ? 44 : 50, 58, ink, loose) + put(50, 111, 1, pip)
  );
}

const card = (/** @type {string} */ art, className = "card") =>
  drawing(className, "100 140", slab(0, 0, 100, 140, 12, CREAM) + art);

/** A face-up card, five wide to seven high, as wide as its container. */
export const cardFace = (/** @type {string} */ name, /** @type {Look} */ look = {}) =>
  card(faceArt(name, look));

/** @param {Look} look */
function backArt({ back = "" }) {
  const [colour, light, motif] = BACKS[back] ?? BACKS.plain;
  const corners = [21, 119].map((y) => put(21, y, 1, shape(motif, light))).join("");
  const border = line("M16 11H84L89 16V124L84 129H16L11 124V16z", light, 2);
  return slab(4, 4, 92, 132, 9, colour) + (motif ? mirrored(corners, 50) : border);
}

/** A face-down card: on a spot, or with none, on the pile. */
export function cardBack(/** @type {number | null} */ spot, /** @type {Look} */ look = {}) {
  const mystery =
    blob(50, 70, 35, "#fff3") +
    line("M38 58C38 42 63 42 62 58 61 68 50 67 50 78", "#fff", 8) +
    blob(50, 92, 5, "#fff");
  const label = spot && lettering(countLabel(spot, look.counting), 50, 70, 46, "#fff");
  return card(backArt(look) + (label ? (look.blank ? "" : label) : mystery), "card face-down");
}

/** A spot with a thief on it looks face down, since it still needs filling. */
export function blockedSpot(/** @type {number} */ spot, /** @type {Look} */ look) {
  const label = look.blank ? "" : lettering(countLabel(spot, look.counting), 50, 40, 42, "#fff");
  return card(backArt(look) + label + put(4, 105, 0.92, RACCOON), "card blocked");
}
