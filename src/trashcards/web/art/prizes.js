import { drawing, line, put, STAR, SUN, shape } from "./drawing.js";

const CROWN = "M8 32 4 9 16 19 25 4 34 19 46 9 42 32z";

export const crown = () => drawing("crown", "50 36", line(CROWN, "#c9940a", 6) + shape(CROWN, SUN));

export const star = () =>
  drawing("star", "46 44", put(23, 24, 1, line(STAR, "#c9940a", 5) + shape(STAR, SUN)));
