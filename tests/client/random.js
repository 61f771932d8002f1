/** Seeded chance, so that a failure can be run again. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * count);
  };
  return {
    below,
    pick: (choices) => choices[below(choices.length)],
    id: () => Array.from({ length: 16 }, () => below(16).toString(16)).join(""),
  };
}
