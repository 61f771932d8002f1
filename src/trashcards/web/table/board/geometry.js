// Where everything goes: tries each way to lay the table out, and keeps the one with the biggest cards.

/**
 * @typedef {{x: number, y: number, width: number, height: number, card: number}} Place
 * @typedef {{width: number, height: number, card: number, name?: string | number,
 *   parts?: Box[], across?: boolean}} Box
 * @typedef {{columns: number, rows: number}} Grid
 * @typedef {{width: number, height: number, seats: number, spots: number, startSize: number,
 *   arrangement: string}} Need
 * @typedef {{card: number, small: number, pile: number}} Sizes widths of the three kinds of card
 * @typedef {{grid: Grid, spotlight: boolean, charm: number, build: (sizes: Sizes) => Box}} Design
 */

const SMALLEST = 44;
const LARGEST = 168;
const SMALLEST_THUMBNAIL = 10;
/** Beyond this width, a bigger card is not much easier to see or to touch. */
const AMPLE = 76;

/** @type {(low: number, value: number, high: number) => number} */
const clamp = (low, value, high) => Math.round(Math.max(low, Math.min(value, high)));

/** @type {(need: Need) => number} */
const margin = ({ width, height }) => clamp(5, (Math.min(width, height) - 220) * 0.04, 28);

/** The least space between the parts of a box whose biggest cards are this wide. */
const spacing = (/** @type {number} */ card) => clamp(5, card * 0.25 - 7, 26);

/** The spacing within a seat whose cards are this wide. */
export const trim = (/** @type {number} */ card) => ({
  gap: clamp(1, card * 0.08, 12),
  pad: clamp(4, card * 0.12, 18),
  head: clamp(20, 8 + card * 0.38, 60),
});

/** @type {(name: number, card: number, grid: Grid) => Box} */
function seatBox(name, card, { columns, rows }) {
  const { gap, pad, head } = trim(card);
  // However few the spots, there is a name to show.
  const width = Math.max(columns * (card + gap) - gap, Math.min(5 * card, 270)) + 2 * pad;
  return { name, card, width, height: head + rows * (card * 1.4 + gap) + 1.5 * pad };
}

/** @type {(across: boolean, boxes: Box[]) => Box} */
function group(across, boxes) {
  const parts = boxes.filter((box) => box.width > 0);
  const card = Math.max(0, ...parts.map((box) => box.card));
  /** @type {(side: "width" | "height", summed: boolean) => number} */
  const measure = (side, summed) =>
    summed
      ? parts.reduce((sum, box) => sum + box[side] + spacing(card), -spacing(card))
      : Math.max(0, ...parts.map((box) => box[side]));
  return {
    parts,
    across,
    card,
    width: measure("width", across),
    height: measure("height", !across),
  };
}

const row = (/** @type {Box[]} */ ...boxes) => group(true, boxes);
const column = (/** @type {Box[]} */ ...boxes) => group(false, boxes);

/** @type {(boxes: Box[], each: number) => Box} */
function rowsOf(boxes, each) {
  const rows = [];
  for (let i = 0; i < boxes.length; i += each) rows.push(row(...boxes.slice(i, i + each)));
  return column(...rows);
}

export const promptHeight = (/** @type {number} */ pile) => clamp(46, pile * 0.72, 84);

/**
 * The prompt, above the stock, the card in hand and the trash can.
 * @param {number} pile the size of its cards
 * @param {number} [beside] the width of the layout below, which it matches if it can
 */
function dock(pile, beside = 0) {
  const width = Math.max(pile * 4.6, Math.min(beside, pile * 6.5));
  return { name: "dock", card: pile, width, height: pile * 2.32 + promptHeight(pile) };
}

/** @type {(seats: number, grid: Grid) => Design[]} */
function designs(seats, grid) {
  /** @type {(card: number, from: number, to: number) => Box[]} */
  const some = (card, from, to) =>
    Array.from({ length: to - from }, (_, i) => seatBox(from + i, card, grid));
  const main = (/** @type {Sizes} */ { card }) => seatBox(0, card, grid);
  const above = (/** @type {Sizes} */ sizes) => dock(sizes.pile, main(sizes).width);
  /** @type {Design[]} */
  const all = [];
  /** @type {(spotlight: boolean, charm: number, ...builds: Design["build"][]) => void} */
  const add = (spotlight, charm, ...builds) => {
    for (const build of builds) all.push({ grid, spotlight, charm, build });
  };
  for (let each = 1; each <= seats; each++) {
    // Everyone at full size, clockwise from place 0 at the bottom.
    const low = seats % each || each;
    const near = (/** @type {Sizes} */ { card }) => {
      const boxes = some(card, 0, low);
      return row(...(low < seats ? boxes.reverse() : boxes));
    };
    const far = (/** @type {Sizes} */ { card }) => rowsOf(some(card, low, seats), each);
    add(false, 1, (sizes) => column(far(sizes), above(sizes), near(sizes)));
    add(
      false,
      0.92,
      (sizes) => column(far(sizes), row(dock(sizes.pile), near(sizes))),
      (sizes) => row(dock(sizes.pile), column(far(sizes), near(sizes))),
    );
    if (each === seats) break;
    // Place 0 at full size, and the others small.
    const rest = (/** @type {Sizes} */ { small }) => rowsOf(some(small, 1, seats), each);
    add(
      true,
      0.76,
      (sizes) => column(rest(sizes), above(sizes), main(sizes)),
      (sizes) => column(rest(sizes), row(dock(sizes.pile), main(sizes))),
      (sizes) => row(column(rest(sizes), dock(sizes.pile)), main(sizes)),
      (sizes) => row(dock(sizes.pile), column(rest(sizes), main(sizes))),
      (sizes) => row(rest(sizes), column(above(sizes), main(sizes))),
    );
  }
  return all;
}

/** The largest whole number in a range that passes the test, or `low` if none does. */
function largest(
  /** @type {number} */ low,
  /** @type {number} */ high,
  /** @type {(n: number) => boolean} */ passes,
) {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** @type {(design: Design, need: Need) => Design & {box: Box, score: number}} */
function sized(design, need) {
  const edges = 2 * margin(need);
  const overflow = (/** @type {Box} */ box) =>
    4 * Math.max(0, box.width + edges - need.width) + Math.max(0, box.height + edges - need.height);
  const fits = (/** @type {Sizes} */ sizes) => !overflow(design.build(sizes));
  const least = (/** @type {number} */ card) => ({
    card,
    small: clamp(SMALLEST_THUMBNAIL, card * 0.26, card),
    pile: clamp(SMALLEST, card * 0.86, card),
  });
  // The layout in play grows first. The other layouts, then the piles, take the room that is left.
  const sizes = least(largest(SMALLEST, LARGEST, (card) => fits(least(card))));
  const { card } = sizes;
  const small = largest(sizes.small, Math.floor(card * 0.6), (small) => fits({ ...sizes, small }));
  const pile = largest(sizes.pile, Math.floor(card * 1.15), (pile) => fits({ card, small, pile }));
  const box = design.build({ card, small, pile });
  // Somewhat smaller cards are a fair price for layouts that stay in their places around the piles,
  // and for the usual two rows.
  const worth = design.charm * (design.spotlight ? (small / card) ** 0.15 : card < 48 ? 0.6 : 1);
  const shape = design.grid.columns > 5 ? 0.88 : 1;
  const ease = Math.min(card, AMPLE + (card - AMPLE) * 0.3);
  return { ...design, box, score: overflow(box) ? -overflow(box) : ease * worth * shape };
}

/**
 * Put a box in a space, sharing out the room to spare.
 * @param {Box} box
 * @param {Omit<Place, "card">} space
 * @param {Map<string | number, Place>} places
 */
function settle(box, { x, y, width, height }, places) {
  const { parts, across } = box;
  const spare = across ? width - box.width : height - box.height;
  const between = parts ? Math.min(spare / (parts.length + 1), 48) : 0;
  let along = (spare - between * ((parts?.length ?? 1) - 1)) / 2;
  if (!parts) {
    const middle = { x: x + (width - box.width) / 2, y: y + (height - box.height) / 2 };
    places.set(box.name ?? "", {
      ...middle,
      width: box.width,
      height: box.height,
      card: box.card,
    });
  }
  for (const part of parts ?? []) {
    // A group within takes a little of the spare room for its own gaps.
    const length = across ? part.width : part.height;
    const [start, extent] = [along - between / 3, length + between / 1.5];
    const space = across
      ? { x: x + start, y, width: extent, height }
      : { x, y: y + start, width, height: extent };
    settle(part, space, places);
    along += length + spacing(box.card) + between;
  }
}

/**
 * The places of the dock and of each seat. With `spotlight`, only place 0 is at full size, and the
 * player to move takes it. If nothing fits, as on a zoomed page, the plan is larger than the need.
 * @param {Need} need
 */
export function plan(need) {
  // Spots keep their column as a layout shrinks, so that a child finds 7 where it was before.
  const half = need.startSize > 5 ? Math.ceil(need.startSize / 2) : need.startSize;
  const rows = { columns: Math.min(half, need.spots), rows: Math.ceil(need.spots / half) };
  const line = { columns: need.spots, rows: 1 };
  const best = (/** @type {Grid[]} */ ...grids) =>
    grids
      .flatMap((grid) => designs(need.seats, grid).map((design) => sized(design, need)))
      .reduce((a, b) => (b.score > a.score ? b : a));
  let chosen = need.arrangement === "line" ? best(line) : best(rows);
  if (need.arrangement === "auto" || chosen.score < 0) chosen = best(rows, line);
  const edge = margin(need);
  const width = Math.max(need.width - 2 * edge, chosen.box.width);
  const height = Math.max(need.height - 2 * edge, chosen.box.height);
  /** @type {Map<string | number, Place>} */
  const places = new Map();
  settle(chosen.box, { x: edge, y: edge, width, height }, places);
  const { grid, spotlight, score } = chosen;
  return { places, columns: grid.columns, spotlight, cramped: score < 0 };
}
