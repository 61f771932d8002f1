// The questions about a game's length and its house rules. Both edit `rules` in place.
// `info` says which options there are and where each goes, and options.json has their words.

import { cardFace } from "../../art/cards.js";
import { PICTURE_RANKS } from "../../base/constants.js";
import { el } from "../../base/dom.js";
import { canSay, t, useWords } from "../../base/words.js";
import { lengthsFor, namedLength, saveSettings } from "../../saved/next-game.js";
import { hasEffect, sortOptions } from "../../saved/team-rules.js";
import {
  chip,
  chipGroup,
  choice,
  foldedUnless,
  live,
  redrawn,
  shownIf,
  stepper,
  toggle,
} from "../../ui/forms.js";

/**
 * @import {Declaration, Info, Rules} from "../../base/types.js"
 * @typedef {{rules: Rules, info: Info, changed: () => void}} Editing
 * @typedef {keyof ReturnType<typeof startingPoints>} Length
 */

useWords("cards", "options", "setup");

/** The lengths after these are folded away. */
const LENGTHS_IN_VIEW = 3;

/** @param {Rules} rules */
function startingPoints({ start_size }) {
  const named = lengthsFor(start_size);
  return {
    ...named,
    rounds: { ...named.full, max_rounds: 3 },
    minutes: { ...named.full, minutes: 10 },
    mixed: {},
  };
}

/** @param {string} key of an entry with a label, and perhaps a hint */
const captionOf = (key) => ({
  label: t(`${key}.label`),
  hint: canSay(`${key}.hint`) ? t(`${key}.hint`) : undefined,
});

/**
 * The names of the options in one part of the form, in order.
 * @param {Info} info
 * @param {Declaration["form"]} form
 */
const optionsIn = ({ options }, form) =>
  Object.keys(options)
    .filter((name) => options[name].form === form)
    .sort((a, b) => options[a].order - options[b].order);

/**
 * @param {Editing} editing
 * @param {string} name
 * @returns {import("../../ui/forms.js").Field<any>}
 */
const field = ({ rules, changed }, name) => ({
  ...captionOf(`options.${name}`),
  get: () => rules[name],
  set: (value) => {
    rules[name] = value;
    changed();
  },
});

/**
 * @param {Editing} editing
 * @param {string} name
 * @param {boolean} [required] whether it must be set here, though the rules let it be unset
 */
function number(editing, name, required) {
  const { low, high, optional } = editing.info.options[name];
  const unset = optional && !required ? t(`options.${name}.unset`) : undefined;
  return stepper({ ...field(editing, name), low, high, unset });
}

/** @type {(rank: string, look: () => import("../../art/cards.js").Look, get: () => boolean, set: (on: boolean) => void) => Node} */
function rankChip(rank, look, get, set) {
  const card = rank === "JK" ? rank : `${rank}${rank === "Q" ? "H" : "S"}`;
  const art = redrawn(el("span"), look, () => cardFace(card, look()));
  return chip("checkbox", { label: t(`cards.ranks.${rank}`), art, get, set });
}

/**
 * @param {Editing} editing
 * @param {string} name
 */
function pictureChoice(editing, name) {
  const { rules, info, changed } = editing;
  const ranks = field(editing, name);
  const chosen = (/** @type {string} */ rank) => rules.pictures && ranks.get().includes(rank);
  const chips = PICTURE_RANKS.map((rank) => {
    /** @param {boolean} on */
    const set = (on) => {
      const wanted = PICTURE_RANKS.filter((each) => (each === rank ? on : chosen(each)));
      rules.pictures ||= on;
      // A card has one power at most, so it gives up the other.
      for (const other of Object.keys(info.options).filter(
        (it) => info.options[it].kind === "pictures",
      )) {
        if (on) rules[other] = rules[other].filter((/** @type {string} */ each) => each !== rank);
      }
      ranks.set(wanted);
    };
    const thief = () => !rules.together && rules.steal.includes(rank);
    const look = () => (rules.pictures ? { wild: rules.wild.includes(rank), thief: thief() } : {});
    return rankChip(rank, look, () => chosen(rank), set);
  });
  if (name === "wild") {
    // To a family the jokers are one more wild card, though the rules count them apart.
    const jokers = () => rules.jokers > 0;
    /** @param {boolean} on */
    const set = (on) => {
      rules.jokers = on ? info.presets.kings.jokers : 0;
      changed();
    };
    chips.push(rankChip("JK", () => ({}), jokers, set));
  }
  return chipGroup(ranks, "even", chips);
}

/**
 * The control that suits an option's kind.
 * @param {Editing} editing
 * @param {string} name
 */
function control(editing, name) {
  const { kind, choices } = editing.info.options[name];
  const label = (/** @type {string} */ value) => t(`options.${name}.choices.${value}`);
  const made = {
    switch: () => toggle(field(editing, name)),
    number: () => number(editing, name),
    choice: () =>
      choice(
        field(editing, name),
        choices.map((value) => ({ value, label: label(value) })),
        "pairs",
      ),
    pictures: () => pictureChoice(editing, name),
  }[kind]();
  made.dataset.option = name;
  return shownIf(() => hasEffect(name, editing.rules, editing.info), made);
}

/** @type {(editing: Editing, ...forms: Declaration["form"][]) => boolean} */
export const hasChoices = ({ rules, info }, ...forms) =>
  Object.keys(sortOptions(rules, info).rules).some((name) =>
    forms.includes(info.options[name].form),
  );

/** @type {(editing: Editing, form: Declaration["form"]) => Node[]} */
const controls = (editing, form) =>
  optionsIn(editing.info, form).map((name) => control(editing, name));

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
    saveSettings({ length });
    Object.assign(editing.rules, startingPoints(editing.rules)[length]);
    editing.changed();
  };
  // Three rounds end on another layout when the first one changes.
  const keepToThree = () => {
    const { final_size } = startingPoints(editing.rules).first_to_three;
    if (chosen === "first_to_three" && editing.rules.final_size !== final_size) set(chosen);
  };
  /** @type {(length: Length, ...fields: Node[]) => Node} */
  const under = (length, ...fields) =>
    shownIf(() => chosen === length, el("div", { class: "stack" }, fields));
  const lengths = /** @type {Length[]} */ (Object.keys(startingPoints(editing.rules))).map(
    (value) => ({
      value,
      ...captionOf(`setup.lengths.${value}`),
    }),
  );
  const [usual, others] = [lengths.slice(0, LENGTHS_IN_VIEW), lengths.slice(LENGTHS_IN_VIEW)];
  const chosenOne = { label: t("setup.length"), get: () => chosen, set };
  return [
    live(choice(chosenOne, usual, "even untitled"), keepToThree),
    foldedUnless(
      others.some(({ value }) => value === chosen),
      t("setup.otherLengths"),
      choice({ ...chosenOne, label: t("setup.otherLengths") }, others, "pairs untitled"),
      under("rounds", number(editing, "max_rounds", true)),
      under("minutes", number(editing, "minutes", true)),
      under("mixed", ...controls(editing, "length")),
    ),
  ];
}

/** @param {Editing} editing */
function presetChoice({ rules, info, changed }) {
  // A tradition says nothing about how long the game is, or whether it is a race.
  const kept = ["start_size", ...optionsIn(info, "length"), ...optionsIn(info, "together")];
  /** @param {string} preset */
  const entries = (preset) =>
    Object.entries(info.presets[preset]).filter(([name]) => !kept.includes(name));
  /** @param {string} preset */
  const inForce = (preset) =>
    entries(preset).every(([name, value]) => `${rules[name]}` === `${value}`);
  const presets = Object.keys(info.presets);
  /** @param {string} preset */
  const set = (preset) => {
    Object.assign(rules, Object.fromEntries(entries(preset)));
    changed();
  };
  return choice(
    { label: t("setup.preset"), get: () => presets.find(inForce) ?? "", set },
    presets.map((value) => ({ value, ...captionOf(`setup.presets.${value}`) })),
    "pairs",
  );
}

/** @param {Editing} editing */
export const rulesForm = (editing) => [
  presetChoice(editing),
  ...controls(editing, "rules"),
  foldedUnless(hasChoices(editing, "more"), t("setup.moreRules"), ...controls(editing, "more")),
];
