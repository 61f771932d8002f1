// One table: its lobby or its game, and the news about the connection to it.

import { oneAtATime, Refused } from "../core/api.js";
import { inApp } from "../core/backend.js";
import { dialog, el, toast } from "../core/dom.js";
import { TableLink } from "../core/link.js";
import {
  findTable,
  noteKept,
  noteTable,
  tokenIsKept,
  wasNotKept,
  writeTable,
} from "../core/tables.js";
import { t, useWords } from "../core/words.js";
import { mountTable } from "../table/table.js";
import { downloadRecord } from "./download.js";
import { button, loaded, showProblem, styled } from "./page.js";

/** @import {Shell} from "../core/types.js" */

useWords("game");

/** Long enough to keep out of the way of the first deal on a slow network. */
const FETCH_MENU_MS = 20_000;

/**
 * Say when the game is not being kept, and when it is again. Play goes on either way.
 * @param {TableLink} link
 * @param {string} id
 */
function reportKeeping(link, id) {
  const reloaded = wasNotKept();
  /** @type {boolean | null} */
  let before = null;
  let warned = false;
  link.on("kept", ({ kept }) => {
    noteKept(id, kept);
    if (before === null && reloaded && inApp) toast(t("game.wentBack"));
    else if (kept && before === false) toast(t("game.keptAgain"));
    else if (!kept && before !== false && warned) toast(t("game.notKept.detail"));
    else if (!kept && before !== false) {
      warned = true;
      const playOn = button(t("game.notKept.playOn"), "play", () => box.close(), "primary");
      const box = dialog(t("game.notKept.title"), el("p", null, t("game.notKept.detail")), playOn);
    }
    before = kept;
  });
  // A server keeps the game itself, but only this browser has the token for it.
  if (!inApp) link.on("table", () => link.setKept(tokenIsKept(id)));
}

/**
 * Say when the connection goes and comes back.
 * @param {TableLink} link
 * @param {AbortSignal} signal
 */
function reportConnection(link, signal) {
  const banner = el("p", { class: "banner", role: "alert" }, t("game.lost"));
  link.on("connection", (up) => {
    if (!up) return document.body.append(banner);
    if (banner.isConnected) toast(t("game.back"));
    banner.remove();
  });
  link.on("gone", () => banner.remove());
  signal.addEventListener("abort", () => banner.remove());
}

/**
 * Say who has just come: on a phone, the list of players is out of sight.
 * @param {TableLink} link
 */
function reportArrivals(link) {
  /** @type {number[] | null} */
  let before = null;
  link.on("table", ({ table: { members } }) => {
    const come = members.filter(({ id }) => before && !before.includes(id));
    const names = come.map(({ label }) => label);
    if (come.length) toast(t("game.arrived", { names, count: names.length }));
    before = members.map(({ id }) => id);
  });
}

/**
 * Say when this device becomes the host or is given a seat, and offer back one that a bot took.
 * @param {TableLink} link
 */
function reportRoles(link) {
  /** @type {{host: boolean, playing: number[]} | null} */
  let before = null;
  let returning = true;
  link.on("connection", () => {
    returning = true;
  });
  link.on("table", ({ table, view, you }) => {
    const mine = table.seats.filter(({ member }) => member === you);
    const playing = mine.filter(({ bot }) => !bot);
    const gained = playing.filter(({ id }) => before && !before.playing.includes(id));
    if (gained.length && view) toast(t("game.seated", { names: gained.map(({ label }) => label) }));
    else if (before && !before.host && table.host === you) toast(t("game.nowHost"));
    const taken = mine.filter(({ id, bot }) => bot && (before?.playing.includes(id) ?? true));
    if (returning && taken.length && view?.phase !== "over") {
      const offers = taken.map(({ id, label }) => {
        const takeBack = async () => {
          const reply = await link.send({ type: "give_seat", seat: id, member: you });
          if (reply.type !== "ok") throw new Refused(reply);
          offer.remove();
          if (!box.querySelector(".primary")) box.close();
          toast(t("game.seated", { names: [label] }));
        };
        const offer = button(t("game.takeBack", { name: label }), null, takeBack, "primary");
        return offer;
      });
      const box = dialog(t("game.standingIn"), offers);
    }
    before = { host: table.host === you, playing: playing.map(({ id }) => id) };
    returning = false;
  });
}

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 * @param {AbortSignal} signal
 */
export async function show(root, [id], signal) {
  const known = await findTable(id);
  if (signal.aborted) return;
  const link = new TableLink(id, known.token);

  /** @type {Shell} */
  const shell = {
    openMenu: oneAtATime(async () => (await loaded(import("./menu.js"))).openMenu(link, shell)),
    finish: oneAtATime(async () => (await loaded(import("./menu.js"))).askToFinish(link)),
    invite: oneAtATime(async () => (await loaded(import("./sharing.js"))).openInvite(link)),
    downloadRecord: oneAtATime(() => downloadRecord(link, known.token)),
    openReview: () => location.assign(`#/review/${id}`),
    goHome: () => location.assign("#/"),
  };
  // So that the menu opens at once, and with no connection too.
  const fetchMenu = () => link.connected && styled(import("./menu.js")).catch(() => {});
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

  link.on("table", ({ table }) => {
    noteTable(link, Date.now());
    if (table.status === shown) return;
    clear(table.status);
    if (table.status === "playing") {
      root.className = "game";
      scrollTo(0, 0);
      unmount = mountTable(root, link, shell);
      return;
    }
    const place = root;
    styled(import("./lobby.js")).then(({ mountLobby }) => {
      if (place.isConnected) unmount = mountLobby(place, link);
    }, fail);
  });
  link.on("move", ({ view }) => view.legal.length || noteTable(link, Date.now()));
  link.on("refused", (refusal) => {
    if (refusal.code !== "stale") toast(new Refused(refusal).message);
  });
  link.on("gone", (code) => {
    const gone = code === "no_table" || code === "not_a_member";
    if (gone) writeTable(id);
    document.querySelector(".toast")?.remove();
    const missing = gone || code === "not_saved";
    fail(new Refused({ code: missing && inApp && wasNotKept() ? "not_kept" : code }));
  });
  reportKeeping(link, id);
  reportConnection(link, signal);
  reportArrivals(link);
  reportRoles(link);
  signal.addEventListener("abort", () => {
    clearTimeout(fetching);
    unmount();
    link.close();
  });
}
