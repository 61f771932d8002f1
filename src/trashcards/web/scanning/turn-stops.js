// The controls that a scan visits in a turn, by name and in order.

/**
 * @param {object} turn
 * @param {string[]} turn.legal the control for each legal action
 * @param {string} [turn.pointed] the one that the table points to, unless the child is to find it
 * @param {boolean} turn.holding whether a card is in hand
 * @param {string[]} turn.present the controls that are on the board
 */
export function turnStops({ legal, pointed, holding, present }) {
  if (holding && !pointed) {
    // The same for every card, so it tells nothing. From the can, seven steps reach the seventh spot.
    const all = (/** @type {string} */ kind) =>
      present
        .filter((name) => name.startsWith(kind))
        .sort((a, b) => Number(a.slice(kind.length)) - Number(b.slice(kind.length)));
    return ["can", ...all("spot "), ...all("give ")];
  }
  // On a small screen one button stands for several steals, and asks which.
  const stops = legal.filter((name) => present.includes(name));
  // With nothing pointed to, the pile is always first, whatever lies in the can.
  const first = pointed ?? "stock";
  return [...stops.filter((name) => name === first), ...stops.filter((name) => name !== first)];
}
