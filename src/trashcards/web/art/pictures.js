import { blob, drawing, INK, line, mirrored, put, STAR, SUN, shape, slab } from "./drawing.js";

const WHITE = "#fffaf0";
const PINK = "#f58fa8";
const GLOW = "#7ff3df";
/** They say where they are, so that moods.js can draw other eyes in their place. */
const eyes = (y = 33, x = 24, ink = INK) =>
  `<g class="eyes" data-at="${x} ${y} ${ink}">${mirrored(
    blob(x, y, 2.5, ink, 3) + (ink === INK ? blob(x + 0.8, y - 1, 0.9, WHITE) : ""),
  )}</g>`;
const snout = (y = 40, nose = INK) =>
  mirrored(line(`M32 ${y}v3q-3 4-6 1`, INK, 1.6)) + blob(32, y, 3.2, nose, 2.3);
const head = (/** @type {string} */ fur) => blob(32, 37, 20, fur, 18);
/** @type {(metal: string, corner: number, top: string, ears?: string) => string} */
const robot = (metal, corner, top, ears = INK) =>
  top +
  slab(8, 31, 48, 11, 4, ears) +
  slab(12, 18, 40, 36, corner, metal) +
  slab(17, 24, 30, 24, corner * 0.7, INK) +
  eyes(33, 25, GLOW) +
  `<g class="mouth">${line("M27 41q5 4 10 0", GLOW, 2)}</g>`;

/**
 * Each picture's background and art.
 * @type {Record<string, [string, string]>}
 */
const ART = {
  fox: [
    "#ffe3b8",
    mirrored(shape("M12 32 12 9 29 21z", "#e96a1e") + shape("M15 25V15L23 21z", INK)) +
      shape("M8 38C14 12 50 12 56 38L32 55z", "#f47f2a") +
      shape("M8 38Q24 34 32 46 40 34 56 38 46 54 32 55 18 54 8 38z", WHITE) +
      eyes() +
      snout(45),
  ],
  cat: [
    "#ffd9e4",
    mirrored(shape("M13 32 14 10 29 21z", "#8d97ab") + shape("M17 25V16L24 21z", PINK)) +
      head("#a3adc0") +
      mirrored(line("M17 40 7 38M17 44 8 46M28 21v5", INK, 1.3)) +
      eyes() +
      snout(40, "#e0557c"),
  ],
  dog: [
    "#cdeeff",
    blob(32, 35, 18, "#e8b777", 20) +
      mirrored(shape("M22 16C6 14 2 42 11 43 18 43 18 26 22 16z", "#8a552a")) +
      blob(32, 43, 10, WHITE, 9) +
      blob(32, 48, 3, PINK, 4) +
      eyes(31, 25) +
      snout(),
  ],
  bear: [
    "#d9f2c4",
    mirrored(blob(16, 20, 7, "#a46a3a") + blob(16, 20, 3.5, "#ecc79a")) +
      head("#a46a3a") +
      blob(32, 43, 10, "#ecc79a", 8) +
      eyes(32) +
      snout(),
  ],
  panda: [
    "#a9e5cf",
    mirrored(blob(16, 20, 7, INK)) +
      head(WHITE) +
      mirrored(blob(23, 34, 5.5, INK, 6.5)) +
      eyes(34, 23.5, WHITE) +
      snout(42),
  ],
  frog: [
    "#fff2a8",
    blob(32, 39, 23, "#5cb947", 16) +
      mirrored(blob(21, 23, 9, "#5cb947") + blob(21, 23, 6, WHITE) + blob(15, 39, 3, PINK)) +
      eyes(23, 22) +
      line("M21 40Q32 51 43 40", INK, 2),
  ],
  owl: [
    "#e3d7ff",
    shape("M12 12 24 18H40L52 12V38C52 62 12 62 12 38z", "#8c62c9") +
      mirrored(blob(23, 32, 9, WHITE) + line("M24 48q4 4 8 0", WHITE, 1.5)) +
      eyes(32) +
      shape("M28 38H36L32 45z", SUN),
  ],
  pig: [
    "#c9f0f0",
    mirrored(shape("M13 30Q8 12 14 13 24 14 28 21z", "#ec7896")) +
      head("#fbb0c1") +
      blob(32, 41, 8, "#ec7896", 6) +
      mirrored(blob(29, 41, 1.3, INK, 2)) +
      eyes(32, 23) +
      line("M28 50q4 2 8 0", INK, 1.5),
  ],
  rabbit: [
    "#a9cdfb",
    mirrored(blob(24, 18, 5.5, WHITE, 14) + blob(24, 18, 2.5, PINK, 10)) +
      blob(32, 42, 18, WHITE, 15) +
      eyes(39, 25) +
      snout(45, PINK),
  ],
  lion: [
    "#ffd0bd",
    mirrored(
      [
        [26, 16],
        [15, 24],
        [13, 37],
        [20, 48],
        [32, 51],
      ]
        .map(([x = 0, y = 0]) => blob(x, y, 9, "#c9622a"))
        .join(""),
    ) +
      blob(32, 34, 17, "#fbc550") +
      eyes(31, 25) +
      snout(38),
  ],
  penguin: [
    "#bfe6ff",
    blob(32, 35, 21, INK) +
      mirrored(blob(25, 37, 10, WHITE, 14)) +
      eyes() +
      shape("M26 39H38L32 46z", "#f47f2a"),
  ],
  tiger: [
    "#c8ecb0",
    mirrored(blob(16, 21, 6, "#e96a1e")) +
      head("#f99a32") +
      blob(32, 45, 9, WHITE, 7) +
      mirrored(line("M32 21v5M26 21l1 4M13 35l5 1M14 42l5-1", INK, 2)) +
      eyes() +
      snout(41),
  ],
  koala: [
    "#ffe0a0",
    mirrored(blob(13, 26, 10, "#8d97ab") + blob(13, 26, 5.5, PINK)) +
      head("#b5bdcc") +
      blob(32, 39, 4.5, INK, 6) +
      eyes(33, 22),
  ],
  dragon: [
    "#ffd9e4",
    mirrored(shape("M18 25 14 8 28 20z", SUN)) +
      head("#2fae8e") +
      blob(32, 45, 13, "#9be3c4", 9) +
      mirrored(blob(27, 42, 1.5, INK)) +
      line("M26 48q6 4 12 0", INK, 1.5) +
      eyes(31),
  ],
  robot: ["#d5e6f7", robot("#7f9cc4", 9, line("M32 20V11", INK, 2) + blob(32, 10, 3.5, "#f0564a"))],
  pip: [
    "#e4f7c8",
    robot(
      "#6cc04a",
      17,
      line("M32 20V12", INK, 2) + mirrored(shape("M32 13Q20 14 20 5 31 3 32 13", "#2f8a3c")),
    ),
  ],
  momo: ["#ffe6ef", robot("#f57fa6", 14, mirrored(blob(19, 17, 7, "#d94f80")), "#d94f80")],
  dot: [
    "#cfe0ff",
    robot(SUN, 12, shape("M16 22Q24-2 50 12L46 22z", "#4a6fdc") + blob(51, 12, 4, WHITE)),
  ],
  bolt: ["#fff0c0", robot("#f0702a", 4, shape("M36 2 24 13H31L28 22 41 9H34z", "#d0263c"))],
  ziggy: [
    "#eee2ff",
    robot("#9757ea", 10, mirrored(line("M24 19l-4-3 4-3-4-3", INK, 2) + blob(19, 8, 3, "#e8559a"))),
  ],
  nova: ["#27306e", robot("#4cc3e8", 17, put(32, 11, 0.45, shape(STAR, SUN)), WHITE)],
};

/** @type {[string, string]} */
const SMILEY = ["#ffe9a8", blob(32, 33, 21, SUN) + eyes(29) + line("M23 39q9 9 18 0", INK, 2.2)];

export const EVERY_PICTURE = Object.keys(ART);
/** The pictures that anyone may choose. The album opens the other animals. */
export const PICTURES = EVERY_PICTURE.slice(0, 10);
/** The robots who play at each level. */
export const FRIENDS = { sleepy: ["pip", "momo", "dot"], steady: ["bolt", "ziggy", "nova"] };

/** A player's round picture. A slug that we do not know gets a smiling face. */
export function picture(/** @type {string | null | undefined} */ slug) {
  const [background, art] = (slug && Object.hasOwn(ART, slug) && ART[slug]) || SMILEY;
  return drawing("picture", "64 64", blob(32, 32, 32, background) + art);
}

/** The mascot, 130 wide to 190 high. At the table it holds the top discard in front of itself. */
export function trashCan() {
  const lid =
    line("M50 16V9Q50 4 55 4H75Q80 4 80 9V16", "#8fa3b8", 7) +
    shape("M10 26Q14 12 65 12T120 26z", "#dbe5ee") +
    slab(0, 23, 130, 11, 5.5, "#8fa3b8");
  const half =
    line("M38 84 42 168", "#9db0c3", 7) +
    blob(46, 48, 9, "#fff") +
    blob(47, 49, 5, INK) +
    blob(45, 47, 1.7, "#fff") +
    blob(28, 56, 6, PINK, 4);
  return drawing(
    "trash-can",
    "130 190",
    shape("M6 30H124L115 178Q114 190 102 190H28Q16 190 15 178z", "#c3d1de") +
      mirrored(half, 65) +
      line("M65 84V168", "#9db0c3", 7) +
      `<g class="mouth">${line("M58 56q7 8 14 0", INK, 3)}</g>` +
      `<g class="lid">${lid}</g>`,
  );
}
