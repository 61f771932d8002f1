// Sentences from the catalogue, which is in i18next's JSON format. See docs/words.md.

/** @typedef {Record<string, string | number | null | (string | number)[]>} Values */

export const LANGUAGE = "en";

const PLACEHOLDER = /{{(\w+)(?:, *(list|number)(?:\((.*?)\))?)?}}/g;

/** @type {Map<string, string>} by full key */
const catalogue = new Map();
/** @type {Map<string, Promise<void> | null>} null once a fetch has failed */
const parts = new Map();

/** @type {(key: string, entry: string | object) => void} */
function learn(key, entry) {
  if (typeof entry === "string") catalogue.set(key, entry);
  else for (const [name, inner] of Object.entries(entry)) learn(`${key}.${name}`, inner);
}

/** @param {string} part */
function fetchPart(part) {
  const fetching =
    parts.get(part) ??
    fetch(new URL(`../words/${LANGUAGE}/${part}.json`, import.meta.url)).then(async (response) => {
      if (!response.ok) throw new TypeError(`${response.url} did not load`);
      learn(part, await response.json());
    });
  parts.set(part, fetching);
  fetching.catch(() => parts.set(part, null));
  return fetching;
}

/**
 * Start fetching the parts that a module uses. Whoever imports the module waits for `wordsReady`,
 * since Safari mishandles a top-level `await` in a module that several others import.
 * @param {string[]} names
 */
export function useWords(...names) {
  for (const name of names) fetchPart(name);
}

/** Wait for every part in use, and try again for any that failed. */
export const wordsReady = () => Promise.all([...parts.keys()].map(fetchPart));

const locale = () => catalogue.get("common.locale");

/** @type {Map<string, any>} */
const formatters = new Map();

/**
 * Kept, because making one is slow and the board is labelled on every move.
 * @param {"ListFormat" | "NumberFormat" | "PluralRules"} kind
 * @param {string} [options] as a placeholder writes them: `style: percent; useGrouping: always`
 */
function intl(kind, options = "") {
  const id = `${kind} ${options}`;
  if (!formatters.has(id)) {
    const pairs = [...options.matchAll(/(\w+): *([\w-]+)/g)].map((match) => match.slice(1));
    formatters.set(id, Reflect.construct(Intl[kind], [locale(), Object.fromEntries(pairs)]));
  }
  return formatters.get(id);
}

/** @type {(key: string, values: Values) => string | undefined} */
function find(key, { name, count }) {
  const plurals =
    typeof count === "number"
      ? [count === 0 && "_zero", `_${intl("PluralRules").select(count)}`].filter(Boolean)
      : [];
  return (name === null ? [`${key}_you`, key] : [key])
    .flatMap((stem) => [...plurals, ""].map((plural) => catalogue.get(stem + plural)))
    .find((text) => text !== undefined);
}

/**
 * Whether there is a sentence for a key that came from elsewhere, and a value for each placeholder.
 * @param {string} key
 * @param {Values} [values]
 */
export function canSay(key, values = {}) {
  const text = find(key, values);
  return !!text && [...text.matchAll(PLACEHOLDER)].every(([, name]) => values[name] != null);
}

/**
 * A sentence. `count` picks its plural form, and a `name` of null picks the one for "you".
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  // Reported and not thrown: a game can go on without one sentence.
  if (!canSay(key, values)) reportError(new Error(`No sentence, or a value missing, for ${key}`));
  return (find(key, values) ?? key).replace(PLACEHOLDER, (_, name, format, options) => {
    const value = values[name] ?? "";
    if (format === "list") return intl("ListFormat", options).format([value].flat().map(String));
    return format === "number" ? intl("NumberFormat", options).format(value) : value;
  });
}

/** @type {(texts: unknown[], pair: (first: string, second: string) => string) => string} */
function inARow(texts, pair) {
  const given = texts.filter(Boolean).map(String);
  return given.length ? given.reduce(pair) : "";
}

/**
 * Whole sentences, one after another. Empty and false ones are left out.
 * @param {unknown[]} texts
 */
export const sentences = (...texts) =>
  inARow(texts, (first, second) => t("common.sentences", { first, second }));

/**
 * Separate facts on one line, such as "Host · Away". Empty and false ones are left out.
 * @param {unknown[]} texts
 */
export const facts = (...texts) =>
  inARow(texts, (first, second) => t("common.facts", { first, second }));

useWords("common");
