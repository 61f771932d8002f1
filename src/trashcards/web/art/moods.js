// Expressions, drawn over any player's picture in place of its usual eyes.

import { blob, drawing, INK, line, mirrored, put, STAR, SUN, shape } from "./drawing.js";

/** @typedef {"joyful" | "starry" | "surprised" | "wistful"} Mood */

const GRIN = shape("M-6-2H6Q5 6 0 6T-6-2", "#8c1f33") + blob(0, 3.5, 3, "#f58fa8", 2);
const sparkle = (/** @type {number} */ x, /** @type {number} */ y) =>
  put(x, y, 0.3, shape(STAR, SUN) + line(STAR, "#fff", 3));

/** @type {Record<Mood, (ink: string) => [eye: string, mouth: string, around?: string]>} */
const MOODS = {
  joyful: (ink) => [
    line("M-3.5 1.5Q0-5 3.5 1.5", ink, 2.4),
    GRIN,
    sparkle(5, 10) + sparkle(59, 14),
  ],
  starry: () => [put(0, 0, 0.3, line(STAR, INK, 7) + shape(STAR, SUN)), GRIN],
  surprised: (ink) => [
    blob(0, 0, 5, "#fff") + blob(0, 0, 2.2, INK) + line("M-3-8q3-2 6 0", ink, 1.5),
    blob(0, 2, 3.5, "#8c1f33", 4.5),
  ],
  wistful: (ink) => [
    line("M-3-3 3 0-3 3", ink, 2.2),
    line("M-4 2H4", INK, 6.5) + line("M-4 2H4", "#fff", 4),
    shape("M54 8C64 24 44 24 54 8z", "#4aa8f0"),
  ],
};

/**
 * Give a picture an expression, or with no mood, its usual one.
 * @template {Element} P
 * @param {P} picture
 * @param {Mood} [mood]
 */
export function express(picture, mood) {
  picture.querySelector(".mood")?.remove();
  picture.classList.toggle("moody", Boolean(mood));
  const [x, y, ink] = picture.querySelector(".eyes")?.getAttribute("data-at")?.split(" ") ?? [];
  if (!mood || !ink) return picture;
  const [eye, mouth, around = ""] = MOODS[mood](ink);
  // A robot's mouth is on its screen, and an animal's is below its nose.
  const below = picture.querySelector(".mouth") ? 9 : Math.max(13, 46 - Number(y));
  const art = mirrored(put(Number(x), Number(y), 1, eye)) + put(32, Number(y) + below, 1, mouth);
  picture.append(...drawing("", "64 64", `<g class="mood">${art}${around}</g>`).children);
  return picture;
}
