// What a browser keeps, as plain data. This folder holds no state and touches no browser API: its
// functions read or change the rows that they are given. docs/client.md describes the format.

/** @typedef {Record<string, any>} Rows by key. One that is set to undefined is deleted. */

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) => !!value && typeof value === "object" && !Array.isArray(value);

/**
 * A value as an object whose keys can be read, whatever it really is.
 * @type {(value: unknown) => Record<string, any>}
 */
export const fields = (value) => (isObject(value) ? value : {});

/**
 * The object under a key, to be changed in place. One that is missing or damaged is made anew.
 * @type {(parent: Rows, key: string) => Record<string, any>}
 */
export function opened(parent, key) {
  parent[key] = fields(parent[key]);
  return parent[key];
}

/** @type {(value: unknown) => any[]} */
export const list = (value) => (Array.isArray(value) ? value : []);

export const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");

export const whole = (/** @type {unknown} */ value) => Math.max(0, Math.trunc(Number(value)) || 0);

export const sum = (/** @type {unknown[]} */ counts) =>
  counts.map(whole).reduce((a, b) => a + b, 0);

/**
 * The value if it is one of the choices, or else the first choice.
 * @template T
 * @param {unknown} value
 * @param {readonly T[]} choices
 */
export const oneOf = (value, choices) => choices.find((choice) => choice === value) ?? choices[0];

/**
 * Two objects as one, with `both` deciding where they share a key.
 * @type {(a: unknown, b: unknown, both: (a: any, b: any) => unknown) => Record<string, any>}
 */
export function joined(a, b, both) {
  const all = new Map(Object.entries(fields(a)));
  for (const [key, value] of Object.entries(fields(b))) {
    all.set(key, all.has(key) ? both(all.get(key), value) : value);
  }
  return Object.fromEntries(all);
}

/** @type {(rows: Rows, prefix: string) => [string, any][]} the rest of each key, and its row */
export const rowsUnder = (rows, prefix) =>
  Object.entries(rows)
    .filter(([key, row]) => key.startsWith(prefix) && row !== undefined)
    .map(([key, row]) => [key.slice(prefix.length), row]);
