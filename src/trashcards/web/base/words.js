// Sentences from the catalogue, which is in i18next's JSON format. See docs/words.md.

/** @typedef {Record<string, string | number | null | (string | number)[]>} Values */

/** The language of the sentences that have been fetched. Empty until `followLanguage` names one. */
export let language = "";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const PLACEHOLDER = /{{(\w+)(?:, *(list|number)(?:\((.*?)\))?)?}}/g;

/** @type {Map<string, string>} by full key */
const catalogue = new Map();
/** @type {Map<string, Promise<void> | null>} null until it is being fetched */
const parts = new Map();

/** @type {(key: string, entry: string | object) => void} */
function learn(key, entry) {
  if (typeof entry === "string") catalogue.set(key, entry);
  else for (const [name, inner] of Object.entries(entry)) learn(`${key}.${name}`, inner);
}

/** @type {(code: string, part: string) => Promise<object>} */
async function download(code, part) {
  const response = await fetch(new URL(`../words/${code}/${part}.json`, import.meta.url));
  if (!response.ok) throw new TypeError(`${response.url} did not load`);
  return response.json();
}

/** @param {string} part */
function fetchPart(part) {
  const fetching = parts.get(part) ?? download(language, part).then((all) => learn(part, all));
  parts.set(part, fetching);
  fetching.catch(() => parts.set(part, null));
  return fetching;
}

/**
 * Start fetching the parts that a module uses. `load` waits for them,
 * since Safari mishandles a top-level `await` in a module that several others import.
 * @param {string[]} names
 */
export function useWords(...names) {
  for (const name of names) {
    if (language) fetchPart(name);
    else parts.set(name, null);
  }
}

/** Wait for every part in use, and try again for any that failed. */
export const wordsReady = () => Promise.all(language ? [...parts.keys()].map(fetchPart) : []);

/** Change to another language, all at once, or not at all if a part cannot be fetched. */
async function changeLanguage(/** @type {string} */ code) {
  /** @type {Map<string, object>} */
  const fetched = new Map();
  // A screen may ask for another part meanwhile.
  while (fetched.size < parts.size) {
    const missing = [...parts.keys()].filter((part) => !fetched.has(part));
    await Promise.all(missing.map(async (part) => fetched.set(part, await download(code, part))));
    await wordsReady();
  }
  language = code;
  catalogue.clear();
  formatters.clear();
  for (const [part, all] of fetched) learn(part, all);
}

let following = Promise.resolve(false);

/**
 * Take up a language, and say whether that was a change from another.
 * @param {string} code
 */
export function followLanguage(code) {
  language ||= code;
  const follow = async () => {
    await wordsReady();
    if (code === language) return false;
    await changeLanguage(code);
    return true;
  };
  following = following.then(follow, follow);
  return following;
}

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
  return (find(key, values) ?? "").replace(PLACEHOLDER, (_, name, format, options) => {
    const value = values[name] ?? "";
    if (format === "list") return intl("ListFormat", options).format([value].flat().map(isolated));
    return format === "number" ? intl("NumberFormat", options).format(value) : isolated(value);
  });
}

/**
 * Where scripts of both directions may meet, a value must not reorder the words around it.
 * One that holds isolates is our own text, in the page's direction. An isolate round it would
 * skip those in looking for a direction, and might find none.
 */
function isolated(/** @type {unknown} */ value) {
  const text = `${value}`;
  const mixed = catalogue.get("common.direction") === "rtl" || RIGHT_TO_LEFT.test(text);
  return mixed && !/\u2068.*\u2069/s.test(text) ? `\u2068${text}\u2069` : text;
}

/** A number as a card shows it: with the language's decimal mark, and no grouping. */
export const numeral = (/** @type {number} */ number) =>
  `${number}`.replace(".", intl("NumberFormat").format(0.5)[1]).replace("-", "−");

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
