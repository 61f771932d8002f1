import { blob, drawing, INK, line, SUN, shape, slab } from "./drawing.js";

const wheel = (/** @type {number} */ x) => blob(x, 65, 11, INK) + blob(x, 65, 4.5, "#dbe5ee");
const eye = (/** @type {number} */ x) => blob(x, 30, 3.6, INK, 4.6) + blob(x - 1, 28, 1.4, "#fff");

/** The team's friendly rubbish truck, 120 wide to 76 high. It drives to the left, towards 0. */
export const truck = () =>
  drawing(
    "truck",
    "120 76",
    slab(20, 7, 12, 10, 5, "#f0702a") +
      shape("M48 6H98Q118 8 119 40V62H48z", "#58c86b") +
      shape("M80 49C54 32 70 12 80 25 90 12 106 32 80 49z", "#fffaf0") +
      shape("M20 13H51V62H2V40Q3 13 20 13z", SUN) +
      slab(9, 20, 35, 20, 9, "#e6f7ff") +
      eye(19) +
      eye(33) +
      blob(41, 46, 4, "#f58fa8", 3) +
      line("M14 46q10 10 20 0", INK, 2.6) +
      slab(0, 57, 120, 8, 4, "#8fa3b8") +
      wheel(28) +
      wheel(94),
  );
