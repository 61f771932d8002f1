// The first page's list of games to continue.

import { el, fill } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { facts, t, useWords } from "../../base/words.js";
import { checkTable, knownTables, needsSync, restoreTables } from "../../saved/table-keys.js";
import { button, faces } from "../../ui/page.js";

/** @import {Known} from "../../saved/table-keys.js" */
/** @import {TableMessage} from "../../base/types.js" */

useWords("home");

const GAMES_SHOWN = 2;

/**
 * @param {Known} known
 * @param {() => void} changed
 */
function gameRow(known, changed) {
  const names = known.players.map(({ name }) => name);
  const where =
    known.state === "lobby" ? t("home.notStarted") : t("common.round", { round: known.round });
  const leave = async () =>
    (await load(import("../../ui/leaving.js"))).askToLeave(known.id, changed);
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
 * @param {() => void} starred called when one turns out to be over, and has earned its stars
 */
export function gameList(starred) {
  const list = el("ul", { class: "games", "aria-label": t("home.unfinished") });
  const [listed, checked] = [new Set(), new Set()];
  let limit = GAMES_SHOWN;
  let drawn = "";
  const showAll = () => {
    limit = Infinity;
    draw();
    list.querySelectorAll("a")[GAMES_SHOWN]?.focus();
  };
  const draw = () => {
    const all = knownTables().filter(({ state }) => state !== "over");
    // Drawing again under a finger would swallow its tap.
    if (drawn === JSON.stringify([all, limit])) return;
    drawn = JSON.stringify([all, limit]);
    for (const { id } of all) listed.add(id);
    const shown = all.slice(0, limit);
    list.hidden = !all.length;
    fill(
      list,
      shown.map((known) => gameRow(known, draw)),
      all.length > limit &&
        el(
          "li",
          { class: "all" },
          button(t("home.showAll", { count: all.length }), "down", showAll, "quiet"),
        ),
    );
    for (const known of shown.filter(({ id }) => !checked.has(id))) {
      checked.add(known.id);
      checkTable(known).then(heard);
    }
  };
  /**
   * A game that ended while this device was not at its table earns its stars too.
   * @param {TableMessage | null} [now]
   */
  const heard = (now) => {
    draw();
    if (now?.view?.phase !== "over" || !listed.delete(now.table.id)) return;
    const ending = { ...now, view: now.view };
    load(import("../../table/results/record-finish.js"))
      .then(({ recordFinish }) => recordFinish(ending, () => true))
      .then(starred, console.warn);
  };
  draw();
  const watch = async () => {
    await restoreTables();
    draw();
    if (needsSync())
      (await load(import("../../saved/sync-tables.js"))).watchTables(() => list.isConnected, heard);
  };
  watch().catch(console.warn);
  return list;
}
