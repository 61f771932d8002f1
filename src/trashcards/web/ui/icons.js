// The icons that only the screens around the table use.

import { drawing } from "../art/drawing.js";
import { icon as tableIcon } from "../art/icons.js";

/** @type {Record<string, string>} */
const STROKES = {
  left: "M15 5 8 12 15 19",
  right: "M9 5 16 12 9 19",
  up: "M5 15 12 8 19 15",
  down: "M5 9 12 16 19 9",
  first: "M6 5V19M18 5 11 12 18 19",
  last: "M18 5V19M6 5 13 12 6 19",
  plus: "M12 5V19M5 12H19",
  minus: "M5 12H19",
  more: "M4 12H5M11.5 12H12.5M19 12H20",
  sliders: "M4 7H20M4 17H20M9 4V10M15 14V20",
  book: "M12 6Q8 3 3 5V19Q8 17 12 20 16 17 21 19V5Q16 3 12 6V20",
  keypad: "M9 4 7 20M17 4 15 20M4 9H21M3 15H20",
  phone: "M8 2H16Q18 2 18 4V20Q18 22 16 22H8Q6 22 6 20V4Q6 2 8 2M11 18H13",
  share: "M12 15V3M8 7 12 3 16 7M5 12V20H19V12",
  copy: "M9 9H20V20H9zM5 15H4V4H15V5",
  cards: "M10 4H20V19H10zM6 6 3 7 6 20",
  people:
    "M9 4A4 4 0 0 0 9 12 4 4 0 0 0 9 4M2 21C2 13 16 13 16 21M17 5Q21 8 17 11M19 15Q22 17 22 21",
  robot: "M5 8H19V20H5zM12 8V4M9 13V14M15 13V14M2 13V15M22 13V15",
  bin: "M4 7H20M9 7V4H15V7M6 7 7 21H17L18 7M10 11V17M14 11V17",
  leave: "M10 4H4V20H10M10 12H21M17 8 21 12 17 16",
  pencil: "M4 20 5 15 16 4 20 8 9 19zM14 6 18 10",
  count: "M2 9 4 7V17M8 8C13 5 14 11 8 17H13M17 8C23 5 22 12 19 12 23 12 23 19 17 16",
  print: "M7 8V3H17V8M7 17H3V8H21V17H17M7 13H17V21H7z",
  lock: "M5 11H19V21H5zM8 11V7A4 4 0 0 1 16 7V11",
  globe: "M12 3A9 9 0 0 0 12 21 9 9 0 0 0 12 3M3 12H21M12 3Q5 12 12 21 19 12 12 3",
  warning: "M12 3 22 20H2zM12 10V13M12 16.5V17",
};

/** @param {string} name */
export const icon = (name) =>
  STROKES[name]
    ? drawing(`icon icon-${name}`, "24 24", `<path d="${STROKES[name]}"/>`)
    : tableIcon(name);
