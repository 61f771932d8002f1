// Starting a game from the settings.

import { refusedAs } from "../../backend/api.js";
import { inApp } from "../../backend/backend.js";
import { toast } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { startGame } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";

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
 * @param {import("../../saved/next-game.js").Settings} settings
 * @param {boolean} [lobby]
 */
export async function deal(settings, lobby) {
  const ask = prefs.pick && (await load(import("./choosing.js"))).whoIsPlaying;
  const seats = ask ? await ask(settings.seats) : settings.seats;
  if (!seats) return;
  const far = lobby && inApp && (await load(import("./to-server.js")));
  if (far && !(await far.readyToInvite({ ...settings, seats }))) return;
  const team = settings.rules.together && (await load(import("../../saved/team-rules.js")));
  const rules = team ? await team.withTruck(settings) : settings.rules;
  await startGame({ ...settings, rules, seats }, lobby);
}
