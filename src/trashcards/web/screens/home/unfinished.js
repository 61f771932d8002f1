// The first page's list of games to continue.

import { el, redraw } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { facts, t, useWords } from "../../base/words.js";
import { onSaved } from "../../saved/storage.js";
import { checkTable, knownTables, needsSync, restoreTables } from "../../saved/table-keys.js";
import { button, faces } from "../../ui/page.js";

/** @import {Known} from "../../saved/table-keys.js" */
/** @import {TableMessage} from "../../base/types.js" */

useWords("home");

const GAMES_SHOWN = 2;

/** @param {Known} known */
function gameRow(known) {
  const names = known.players.map(({ name }) => name);
  const where =
    known.state === "lobby" ? t("home.notStarted") : t("common.round", { round: known.round });
  const leave = async () => (await load(import("../../ui/leaving.js"))).askToLeave(known.id);
  return el(
    "li",
    null,
    el(
      "a",
      { href: `#/t/${known.id}` },
      faces(known.players.slice(0, 3)),
      el(
        "span",
        null,
        el("b", null, t("home.continue")),
        " ",
        el("small", null, facts(where, names.length && t("common.names", { names }))),
      ),
    ),
    button(t("home.leaveGame", { names }), "close", leave, "round quiet"),
  );
}

/**
 * The games to continue: at once as this device last saw them, then as their back end has them.
 * @param {AbortSignal} signal
 */
export function gameList(signal) {
  const list = el("ul", { class: "games", "aria-label": t("home.unfinished") });
  const [checked, opened] = [new Set(), Date.now()];
  let limit = GAMES_SHOWN;
  const showAll = () => {
    limit = Infinity;
    draw();
    list.querySelectorAll("a")[GAMES_SHOWN]?.focus();
  };
  const draw = () => {
    const all = knownTables().filter(({ state }) => state !== "over");
    const shown = all.slice(0, limit);
    const more = () => button(t("home.showAll", { count: all.length }), "down", showAll, "quiet");
    list.hidden = !all.length;
    redraw(list, [shown, all.length], () => [
      shown.map(gameRow),
      all.length > limit && el("li", { class: "all" }, more()),
    ]);
    // A table that has been opened since is being noted by its own page.
    for (const known of shown.filter(({ id, seen }) => !checked.has(id) && seen <= opened)) {
      checked.add(known.id);
      checkTable(known).then(heard);
    }
  };
  onSaved(["tables"], draw, signal);
  draw();
  const watch = async () => {
    await restoreTables();
    if (needsSync()) (await load(import("../../saved/sync-tables.js"))).watchTables(signal, heard);
  };
  watch().catch(console.warn);
  return list;
}

/**
 * A game that ended while this device was not at its table earns its stars too.
 * @param {TableMessage | null} now
 */
async function heard(now) {
  if (now?.view?.phase !== "over") return;
  const ending = { ...now, view: now.view };
  try {
    const { recordFinish } = await load(import("../../table/results/record-finish.js"));
    await recordFinish(ending, () => true);
  } catch (error) {
    console.warn(error);
  }
}
