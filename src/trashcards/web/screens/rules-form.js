// The questions about a game's length and its house rules. Both edit `rules` in place.

import { cardFace } from "../art/cards.js";
import { el } from "../core/dom.js";
import { LENGTHS, namedLength } from "../core/settings.js";
import { length as lengthWords, rules as words } from "../words/setup.js";
import {
  chip,
  chipGroup,
  choice,
  folded,
  optionsOf,
  redrawn,
  shownIf,
  stepper,
  toggle,
} from "./forms.js";

/**
 * @import {Info, Rules} from "../core/types.js"
 * @typedef {{rules: Rules, info: Info, changed: () => void}} Editing
 * @typedef {keyof typeof lengthWords.choices} Length
 */

/** What choosing a tradition leaves alone. */
const KEPT = ["start_size", ...Object.keys(LENGTHS.full)];
/** @type {Record<Length, Partial<Rules>>} */
const STARTING_POINTS = {
  ...LENGTHS,
  rounds: { ...LENGTHS.full, max_rounds: 3 },
  minutes: { ...LENGTHS.full, minutes: 10 },
  mixed: {},
};
const USUAL_JOKERS = 2;

/**
 * @template {keyof Rules} K
 * @param {Editing} editing
 * @param {K} option
 * @param {{label: string, hint?: string}} text
 */
const field = ({ rules, changed }, option, text) => ({
  ...text,
  get: () => rules[option],
  set: (/** @type {Rules[K]} */ value) => {
    rules[option] = value;
    changed();
  },
});

/**
 * @param {Editing} editing
 * @param {"max_rounds" | "minutes" | "final_size" | "start_size" | "last_turns" | "jokers" | "decks"} option
 * @param {{label: string, hint?: string}} text
 * @param {string} [unset]
 */
function number(editing, option, text, unset) {
  const { low, high } = editing.info.options[option];
  return stepper({ ...field(editing, option, text), low, high, unset });
}

/**
 * @param {Rules} rules
 * @returns {Length}
 */
function lengthOf(rules) {
  const simple = rules.final_size === 1 && !(rules.max_rounds && rules.minutes);
  return namedLength(rules) ?? (simple ? (rules.minutes ? "minutes" : "rounds") : "mixed");
}

/** @param {Editing} editing */
export function lengthForm(editing) {
  // Kept apart from the rules, or stepping down to 1 round would close the stepper.
  let chosen = lengthOf(editing.rules);
  /** @param {Length} length */
  const set = (length) => {
    chosen = length;
    Object.assign(editing.rules, STARTING_POINTS[length]);
    editing.changed();
  };
  /** @type {(length: Length, ...fields: Node[]) => Node} */
  const under = (length, ...fields) =>
    shownIf(() => chosen === length, el("div", { class: "stack" }, fields));
  const { title, choices, max_rounds, minutes, final_size, any } = lengthWords;
  return [
    choice({ label: title, get: () => chosen, set }, optionsOf(choices), "pairs untitled"),
    under("rounds", number(editing, "max_rounds", max_rounds)),
    under("minutes", number(editing, "minutes", minutes)),
    under(
      "mixed",
      number(editing, "final_size", final_size),
      number(editing, "max_rounds", max_rounds, any),
      number(editing, "minutes", minutes, any),
    ),
  ];
}

/** @param {Editing} editing */
function presetChoice({ rules, info, changed }) {
  /** @param {string} preset */
  const entries = (preset) =>
    Object.entries(info.presets[preset]).filter(([key]) => !KEPT.includes(key));
  /** @param {string} preset */
  const inForce = (preset) =>
    entries(preset).every(([key, value]) => `${Reflect.get(rules, key)}` === `${value}`);
  const options = optionsOf(/** @type {Record<string, string[]>} */ (words.presets));
  const get = () => options.find(({ value }) => inForce(value))?.value ?? "";
  /** @param {string} preset */
  const set = (preset) => {
    Object.assign(rules, Object.fromEntries(entries(preset)));
    changed();
  };
  return choice({ label: words.preset, get, set }, options, "pairs");
}

/** @param {Editing} editing */
function wildChoice({ rules, changed }) {
  const chips = optionsOf(words.ranks).map(({ value: rank, label }) => {
    /** @param {string} picture */
    const isWild = (picture) => rules.pictures && rules.wild.includes(picture);
    /** @param {boolean} on */
    const set = (on) => {
      if (rank === "JK") rules.jokers = on ? USUAL_JOKERS : 0;
      else {
        rules.wild = Object.keys(words.ranks).filter((each) => (each === rank ? on : isWild(each)));
        rules.pictures ||= on;
      }
      changed();
    };
    const get = () => (rank === "JK" ? rules.jokers > 0 : isWild(rank));
    const card = rank === "JK" ? rank : `${rank}${rank === "Q" ? "H" : "S"}`;
    const art = redrawn(el("span"), get, () => cardFace(card, { wild: get() }));
    return chip("checkbox", { label, art, get, set });
  });
  return chipGroup(words.wild, "even", chips);
}

/** @param {Editing} editing */
export function rulesForm(editing) {
  /** @param {"take_discard" | "swap_wilds" | "upcard" | "call_trash" | "reveal" | "pictures"} option */
  const yesOrNo = (option) => toggle(field(editing, option, words[option]));
  return [
    presetChoice(editing),
    wildChoice(editing),
    number(editing, "start_size", words.start_size),
    folded(
      words.more,
      yesOrNo("take_discard"),
      yesOrNo("swap_wilds"),
      yesOrNo("upcard"),
      yesOrNo("call_trash"),
      number(editing, "last_turns", words.last_turns),
      yesOrNo("reveal"),
      choice(field(editing, "lead", words.lead), optionsOf(words.leads), "pairs"),
      yesOrNo("pictures"),
      number(editing, "jokers", words.jokers),
      number(editing, "decks", words.decks, words.auto),
    ),
  ];
}
