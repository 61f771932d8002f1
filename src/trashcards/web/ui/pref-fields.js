// The device's preferences as fields of a form.

import { t, useWords } from "../base/words.js";
import { prefs, setPrefs } from "../saved/prefs.js";

/** @import {Prefs} from "../saved/prefs.js" */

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
