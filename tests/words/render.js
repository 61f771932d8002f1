// Reads [key, values] pairs as JSON, and prints what our formatter and i18next make of each.

import { readdirSync, readFileSync } from "node:fs";
import i18next from "i18next";
import { followLanguage, t, useWords } from "../../src/trashcards/web/base/words.js";

const [language] = process.argv.slice(2);
const FOLDER = new URL(`../../src/trashcards/words/${language}/`, import.meta.url);
const read = (part) =>
  readFileSync(new URL(`${part}.json`, part === "sample" ? import.meta.url : FOLDER), "utf8");
const parts = ["sample", ...readdirSync(FOLDER).map((file) => file.replace(".json", ""))];

globalThis.fetch = async (url) => new Response(read(/([\w-]+)\.json$/.exec(url)[1]));
globalThis.reportError = (error) => {
  throw error;
};
useWords(...parts);
await followLanguage(language);

await i18next.init({
  lng: t("common.locale"),
  resources: { [language]: Object.fromEntries(parts.map((part) => [part, JSON.parse(read(part))])) },
  interpolation: { escapeValue: false },
  showSupportNotice: false,
});

const rendered = JSON.parse(readFileSync(0, "utf8")).map(([key, values]) => [
  t(key, values),
  i18next.t(key.replace(".", ":"), { ...values, ...(values.name === null && { context: "you" }) }),
]);
const rules = new Intl.PluralRules(t("common.locale"));
const { pluralCategories } = rules.resolvedOptions();
const plurals = Array.from({ length: 250 }, (_, count) => rules.select(count));
console.log(JSON.stringify({ rendered, pluralCategories, plurals }));
