// One table: its lobby or its game, and the news about the connection to it.

import { oneAtATime, Refused } from "../../backend/api.js";
import { useBackend } from "../../backend/backend.js";
import { TableLink } from "../../backend/link.js";
import { OPTIONS } from "../../base/constants.js";
import { dialog, el, toast } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { fields } from "../../saved/model/rows.js";
import { seatingAt } from "../../saved/model/seating.js";
import { prefs, useTableLook } from "../../saved/prefs.js";
import { noteSeen } from "../../saved/seating.js";
import { keeping, onSaved, saved, storedRow } from "../../saved/storage.js";
import {
  dropRequests,
  findTable,
  knownTable,
  noteKept,
  noteRefusal,
  noteTable,
  wasNotKept,
} from "../../saved/table-keys.js";
import { mountTable, variantOf } from "../../table/table.js";
import { button, showProblem } from "../../ui/page.js";
import { followChildren } from "./children-at-table.js";

/** @import {Shell, Table} from "../../base/types.js" */

useWords("game");

/** Long enough to keep out of the way of the first deal on a slow network. */
const FETCH_MENU_MS = 20_000;

/**
 * Say when the game is not being kept, and when it is again. Play goes on either way.
 * @param {TableLink} link
 * @param {string} id
 * @param {AbortSignal} signal
 */
function reportKeeping(link, id, signal) {
  const reloaded = wasNotKept();
  /** @type {boolean | null} */
  let before = null;
  let warned = false;
  link.on("kept", ({ kept }) => {
    noteKept(id, kept);
    if (before === null && reloaded && link.onDevice) toast(t("game.wentBack"));
    else if (kept && before === false) toast(t("game.keptAgain"));
    else if (!kept && before !== false && warned) toast(t("game.notKept.detail"));
    else if (!kept && before !== false) {
      warned = true;
      const playOn = button(t("game.notKept.playOn"), "play", () => box.close(), "primary");
      const box = dialog(t("game.notKept.title"), el("p", null, t("game.notKept.detail")), playOn);
    }
    before = kept;
  });
  if (link.onDevice) return;
  // A server keeps the game itself, but only this browser has the token for it.
  const follow = () => link.connected && link.setKept(keeping || !!storedRow("tables")?.[id]);
  link.on("table", follow);
  onSaved(["keeping"], follow, signal);
}

/**
 * Say when the connection goes and comes back.
 * @param {TableLink} link
 * @param {AbortSignal} signal
 */
function reportConnection(link, signal) {
  // The menu may not have been fetched yet, so the way home is here too.
  const banner = el(
    "div",
    { class: "banner" },
    el("p", { role: "alert" }, t("game.lost")),
    button(t("common.home"), "home", "#/", "compact"),
  );
  link.on("connection", (up) => {
    if (!up) return document.body.append(banner);
    if (banner.isConnected) toast(t("game.back"));
    banner.remove();
  });
  link.on("gone", () => banner.remove());
  signal.addEventListener("abort", () => banner.remove());
}

/**
 * Say who has come or gone, and what has become of a seat. A game on one device has no such news.
 * @param {TableLink} link
 * @param {AbortSignal} signal
 */
function reportCompany(link, signal) {
  /** @type {Table | null} */
  let last = null;
  let returning = true;
  link.on("connection", () => {
    returning = true;
  });
  link.on("table", ({ table }) => {
    // What a host last saw here, so that they can be told what was done while they were away.
    const before =
      last ?? (table.lasting_host === link.you ? seatingAt(saved, table.id).seen : null) ?? null;
    const change = { before, after: table, returning, first: !last };
    if (table.members.length > 1 || before?.members.length > 1) noteSeen(link);
    const shared = [before, table].some((each) => each && each.members.length > 1);
    if (shared || table.seats.some(({ member, bot }) => member && bot)) {
      const news = load(import("../devices/news.js"));
      news.then(({ report }) => signal.aborted || report(link, change), console.warn);
    }
    last = table;
    returning = false;
  });
}

/** A server may be newer than this page. */
function knowsRules(/** @type {Table} */ { changed_rules }) {
  return Object.keys(changed_rules).every((name) => OPTIONS.some((known) => known === name));
}

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 * @param {AbortSignal} signal
 */
export async function show(root, [id], signal) {
  const known = await findTable(id);
  if (signal.aborted) return;
  const link = new TableLink(known);
  useBackend(known.backend, signal);
  // A friend's game from before the lock keeps to the class's cards.
  if (!prefs.lock) useTableLook(fields(seatingAt(saved, id).friend?.look), signal);
  root.querySelector(".loading")?.append(button(t("common.home"), "home", "#/", "glass"));
  dropRequests(({ table, forget }) => table === id && !forget);

  /** @type {Shell} */
  const shell = {
    openMenu: oneAtATime(async () => (await load(import("./menu.js"))).openMenu(link, shell)),
    finish: oneAtATime(async () => (await load(import("./menu.js"))).askToFinish(link)),
    invite: oneAtATime(async () => (await load(import("../devices/sharing.js"))).openInvite(link)),
    async rematch(rules) {
      if (prefs.pick && !(await (await load(import("./who-sits.js"))).pickAgain(link))) return;
      await (await load(import("../devices/confirm-start.js"))).askToBegin(link, rules);
    },
    openAlbum: (seats, atFriends) =>
      oneAtATime(async () =>
        (await load(import("../album/album.js"))).openAlbumAt(link, seats, atFriends),
      )(),
    offerMore: (seat) =>
      oneAtATime(async () => (await load(import("./next-step.js"))).offerMore(link, seat))(),
    goHome: () => location.assign("#/"),
  };
  // So that the menu opens at once, and with no connection too.
  const fetchMenu = () => link.connected && load(import("./menu.js")).catch(() => {});
  const fetching = setTimeout(fetchMenu, FETCH_MENU_MS);

  let shown = "";
  let unmount = () => {};
  /** @param {string} next */
  const clear = (next) => {
    unmount();
    unmount = () => {};
    if (shown) for (const open of document.querySelectorAll("dialog")) open.close();
    shown = next;
    document.title = t("common.title");
    const fresh = el("main");
    root.replaceWith(fresh);
    root = fresh;
  };
  /** @param {unknown} error */
  const fail = (error) => {
    clear("problem");
    link.close();
    showProblem(root, error);
  };

  followChildren(link, signal);
  link.on("table", () => noteTable(known, link, Date.now()));
  link.on("table", ({ table }) => {
    if (!knowsRules(table)) return fail(new Refused({ code: "needs_update" }));
    // A rematch may be of another kind, which has code of its own.
    const next = table.status === "playing" ? variantOf(table) : table.status;
    if (next === shown) return;
    clear(next);
    if (table.status === "playing") {
      root.className = "game";
      scrollTo(0, 0);
      unmount = mountTable(root, link, shell);
      return;
    }
    const place = root;
    load(import("../devices/lobby.js")).then(({ mountLobby }) => {
      if (place.isConnected) unmount = mountLobby(place, link);
    }, fail);
  });
  link.on("move", ({ view }) => view.legal.length || noteTable(known, link, Date.now()));
  let removed = false;
  link.on("refused", (refusal) => {
    // Unless it left by itself, in another tab.
    removed = refusal.code === "not_a_member" && link.connected && knownTable(id) !== undefined;
    if (refusal.code !== "stale") toast(new Refused(refusal).message);
  });
  link.on("gone", (code) => {
    const missing = ["no_table", "not_a_member", "not_saved"].includes(code);
    noteRefusal(known, new Refused({ code }));
    const error = new Refused({
      code: missing && link.onDevice && wasNotKept() ? "not_kept" : code,
    });
    if (removed) error.message = t("game.removed");
    fail(error);
    if (code !== "damaged") return;
    const leave = async () =>
      (await load(import("../../ui/leaving.js"))).askToLeave(id, () => location.replace("#/"));
    root.querySelector(".notice")?.append(button(t("game.leave"), "leave", leave, "quiet danger"));
  });
  reportKeeping(link, id, signal);
  reportConnection(link, signal);
  reportCompany(link, signal);
  signal.addEventListener("abort", () => {
    clearTimeout(fetching);
    unmount();
    link.close();
  });
}
