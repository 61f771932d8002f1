// One table: its lobby or its game, and the news about the connection to it.

import { fetchBody, oneAtATime, Refused } from "../core/api.js";
import { dialog, el, toast } from "../core/dom.js";
import { TableLink } from "../core/link.js";
import { knownTable, noteTable, writeTable } from "../core/tables.js";
import { t, useWords } from "../core/words.js";
import { mountTable } from "../table/table.js";
import { button, loaded, showProblem, styled } from "./page.js";

/** @import {Shell} from "../core/types.js" */

useWords("game");

/** Long enough to keep out of the way of the first deal on a slow network. */
const FETCH_MENU_MS = 20_000;

/**
 * @param {TableLink} link
 * @param {string} token
 */
async function downloadRecord(link, token) {
  if (!link.view?.rounds) return toast(t("game.nothingToSave"));
  const href = URL.createObjectURL(
    await fetchBody(`tables/${link.table.id}/record`, null, { token }),
  );
  // Swedish dates are written year first, and this one is in local time.
  el("a", { href, download: `trash-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
export function show(root, [id], signal) {
  const known = knownTable(id);
  if (!known) throw new Refused({ code: "not_a_member" });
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
    if (code !== "damaged") writeTable(id);
    document.querySelector(".toast")?.remove();
    fail(new Refused({ code }));
  });
  reportConnection(link, signal);
  reportArrivals(link);
  reportRoles(link);
  signal.addEventListener("abort", () => {
    clearTimeout(fetching);
    unmount();
    link.close();
  });
}
