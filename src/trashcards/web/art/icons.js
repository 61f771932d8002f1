import { drawing } from "./drawing.js";

const SPEAKER = "M3 9.5H7L12 5V19L7 14.5H3z";
const BUBBLE = "M6 4H18Q21 4 21 7V14Q21 17 18 17H12L7 21V17H6Q3 17 3 14V7Q3 4 6 4z";
const RING = "M12 3A9 9 0 0 0 12 21 9 9 0 0 0 12 3";

/** @type {Record<string, string>} */
const STROKES = {
  menu: "M4 6H20M4 12H20M4 18H20",
  pause: "M7 5H9V19H7zM15 5H17V19H15z",
  play: "M7 4 20 12 7 20z",
  sound: `${SPEAKER}M16 9Q18 12 16 15M19 6Q24 12 19 18`,
  "sound-off": `${SPEAKER}M16 9.5 21 14.5M21 9.5 16 14.5`,
  speech: `${BUBBLE}M8 10V11M12 8V13M16 10V11`,
  "speech-off": `${BUBBLE}M9.5 8 14.5 13M14.5 8 9.5 13`,
  clock: `${RING}M12 7V12L15 14`,
  smile: `${RING}M8 14Q12 18.5 16 14M9 9V10M15 9V10`,
  home: "M3 11 12 3 21 11M6 9V20H10V14H14V20H18V9",
  download: "M12 4V15M7 11 12 16 17 11M4 20H20",
  again: "M19.5 14A8 8 0 1 1 18 7L20 9M20 4V9H15",
  chart: "M4 4V20H20M8 15 12 10 15 13 20 6",
  check: "M5 13 10 18 19 7",
  close: "M6 6 18 18M18 6 6 18",
  moon: "M10 3A9 9 0 1 0 21 14 8 8 0 0 1 10 3",
  eye: "M2 12Q12-1 22 12 12 25 2 12M12 10A2 2 0 0 0 12 14 2 2 0 0 0 12 10",
  flag: "M5 21V4H19L16 8.5 19 13H5",
  invite: "M9 4A4 4 0 0 0 9 12 4 4 0 0 0 9 4M2 21C2 13 16 13 16 21M19 7V13M16 10H22",
};

/** A line icon in the colour of the text around it. */
export const icon = (/** @type {string} */ name) =>
  drawing("icon", "24 24", `<path d="${STROKES[name] ?? RING}"/>`);
