// Written by tools/generate.py: do not edit. These are the constants in `info`, and the
// catalogue's languages, which the first page needs before the back end can answer.

export const SHORT_GAMES = {
  "fill_six": 6,
  "down_to_six": 7
};
export const PICTURE_RANKS = /** @type {const} */ (["J", "Q", "K"]);
export const MAX_SEATS = 8;
export const MAX_AHEAD = 9;
export const MAX_NAME = 24;
export const LEVELS = /** @type {const} */ (["sleepy", "steady"]);
export const HELPS = /** @type {const} */ (["find", "show", "auto"]);
export const PACES = /** @type {const} */ (["slow", "normal", "fast", "instant"]);
export const USUAL_START = 10;
export const OPTIONS = /** @type {const} */ (["wild", "jokers", "pictures", "decks", "start_size", "final_size", "upcard", "take_discard", "swap_wilds", "call_trash", "last_turns", "reveal", "lead", "max_rounds", "minutes", "steal", "together", "truck"]);
export const LANGUAGES = {
  "en": "English",
  "ar": "العربية",
  "de": "Deutsch",
  "es": "Español",
  "fr": "Français",
  "zh": "简体中文"
};
