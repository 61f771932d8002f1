import { blob, drawing, INK, line, mirrored, SUN, shape, slab } from "./drawing.js";

const FACE = blob(32, 32, 28, SUN);
const EYES = mirrored(blob(22, 26, 3, INK, 4));

/** @type {(degrees: number, x: number, skin: string) => string} */
const palm = (degrees, x, skin) =>
  `<g transform="translate(${x} 0) rotate(${degrees} 32 44)">${
    slab(18, 28, 29, 30, 13, skin) +
    line("M22 38V16M29 34V10M36 34V11M43 38V18M22 49 11 35", skin, 6.5)
  }</g>`;

/** @type {Record<import("../base/types.js").Reaction, string>} */
const ART = {
  wave: palm(14, 0, "#f5b52e") + line("M56 12q5 5 5 12M4 46q1 7 7 11", "#2a5bd0", 3),
  clap:
    palm(-22, 8, "#d98e1a") +
    palm(-22, -1, "#f5b52e") +
    line("M46 9l3-6M53 15l7-4M56 24h6", "#d0263c", 3),
  wow: FACE + EYES + mirrored(line("M16 18q5-5 10-2", INK, 2.5)) + blob(32, 44, 7, INK, 9),
  laugh:
    FACE +
    mirrored(line("M16 27q6-8 11 0", INK, 3)) +
    shape("M15 35H49C47 58 17 58 15 35z", INK) +
    blob(32, 48, 8, "#f58fa8", 4),
  heart: shape("M32 58C-16 26 10-8 32 16 54-8 80 26 32 58z", "#e5344f"),
  oops:
    FACE +
    EYES +
    line("M20 45q4-5 8 0t8 0 8 0", INK, 3) +
    shape("M53 6C66 26 40 26 53 6z", "#4aa8f0"),
};

export const REACTIONS = /** @type {(keyof typeof ART)[]} */ (Object.keys(ART));

export const reactionArt = (/** @type {keyof typeof ART} */ name) =>
  drawing("picture", "64 64", ART[name]);
