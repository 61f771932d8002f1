// Starting a game from the settings.

import { refusedAs } from "../core/api.js";
import { toast } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import { startGame } from "../core/settings.js";
import { t, useWords } from "../core/words.js";
import { loaded } from "./page.js";

useWords("home");

/**
 * Wait for work that needs sound settings. If they cannot be dealt, go to where they are mended.
 * @param {Promise<unknown>} work
 */
export async function orMendSettings(work) {
  try {
    await work;
  } catch (error) {
    if (!refusedAs(error, "bad_rules")) throw error;
    location.hash = "#/setup";
    toast(t("home.fixSettings"));
  }
}

/**
 * Start a game. On a shared tablet the children first say who they are.
 * @param {import("../core/settings.js").Settings} settings
 * @param {boolean} [lobby]
 */
export async function deal(settings, lobby) {
  const ask = prefs.pick && (await loaded(import("./choosing.js"))).whoIsPlaying;
  const seats = ask ? await ask(settings.seats) : settings.seats;
  if (seats) await startGame({ ...settings, seats }, lobby);
}
