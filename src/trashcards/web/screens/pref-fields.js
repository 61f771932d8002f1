// The device's preferences as fields of a form.

import { prefs, setPrefs } from "../core/prefs.js";
import { t, useWords } from "../core/words.js";

/** @import {Prefs} from "../core/prefs.js" */

useWords("look");

/**
 * @template {Exclude<keyof Prefs, "language">} K
 * @param {K} name
 */
export const prefField = (name) => ({
  label: t(`look.questions.${name}`),
  get: () => prefs[name],
  set: (/** @type {Prefs[K]} */ value) => setPrefs({ [name]: value }),
});

/**
 * @template T
 * @param {readonly T[]} values
 * @param {(value: T) => string} label
 */
export const labelled = (values, label) => values.map((value) => ({ value, label: label(value) }));
