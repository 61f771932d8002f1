// The first page: Play, the games to continue, and the way to everything else.

import { cardFace } from "../art/cards.js";
import { picture, trashCan } from "../art/pictures.js";
import { star } from "../art/prizes.js";
import { api, oneAtATime, refusedAs } from "../core/api.js";
import { canInvite, inApp } from "../core/backend.js";
import { findChild } from "../core/children.js";
import { el, fill, toast } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import {
  describeLength,
  loadSettings,
  named,
  nameOf,
  newSeat,
  saveSettings,
  startGame,
} from "../core/settings.js";
import { fields } from "../core/storage.js";
import { checkTable, knownTables, needsUpkeep, restoreTables } from "../core/tables.js";
import { facts, t, useWords } from "../core/words.js";
import { button, faces, forGrownUps, loaded, worded } from "./page.js";
import { whichSettings } from "./which-settings.js";

/**
 * @import {Known} from "../core/tables.js"
 * @import {NewSeat} from "../core/types.js"
 */

useWords("home");

const GAMES_SHOWN = 2;

/** The people of the last settings, of whom there is always one. */
function people() {
  const found = loadSettings().seats.filter(({ bot }) => !bot);
  return found.length ? found : [newSeat(null, [])];
}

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
 * @param {NewSeat[]} [seats] in place of the last settings' seats, for this game only
 * @param {boolean} [lobby]
 */
async function play(seats, lobby) {
  const settings = { ...loadSettings(), ...(seats && { seats, first: 0 }) };
  await orMendSettings(deal(settings, lobby));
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

/**
 * A face under Play. A child's opens their album, and a robot's offers the other robots.
 * @param {NewSeat[]} seats
 * @param {number} index
 * @param {() => void} changed
 */
function faceButton(seats, index, changed) {
  const seat = seats[index];
  const name = nameOf(seat);
  const count = Number(fields(!seat.bot && !prefs.pick && findChild(seat)?.album).stars) || 0;
  const open = async () => {
    const choosing = seat.bot || prefs.pick ? await loaded(import("./choosing.js")) : null;
    if (!seat.bot) {
      const [child] = (choosing ? await choosing.whoIsPlaying([seat]) : [seat]) ?? [];
      return child && (await loaded(import("./album.js"))).openAlbum(child, changed);
    }
    const friend = await choosing?.pickFriend(seat.picture, prefs.lock ? [seat.bot] : undefined);
    if (!friend) return;
    const now = loadSettings().seats;
    saveSettings({
      seats: now.map((each, i) =>
        i === index && each.bot ? { ...each, ...friend, name: "" } : each,
      ),
    });
    changed();
  };
  const label = seat.bot ? t("home.otherFriend", { name }) : t("common.stars", { name, count });
  return el(
    "button",
    { class: "face-button", "aria-label": label, onclick: oneAtATime(open) },
    picture(seat.picture),
    count > 0 && el("b", null, star(), count),
  );
}

/** @param {"invite" | "join"} next */
async function toServer(next) {
  const { goToServer } = await loaded(import("./to-server.js"));
  const settings = { ...loadSettings(), ...(next === "invite" && { seats: people(), first: 0 }) };
  await orMendSettings(goToServer(settings, next));
}

const invite = () => (inApp ? toServer("invite") : play(people(), true));

async function howToPlay() {
  const { rules, seats } = loadSettings();
  const [guide, { explanation, ...powers }] = await Promise.all([
    loaded(import("./guide.js")),
    api("preview", { rules, seats: seats.map(named) }).catch((error) => {
      if (!refusedAs(error, "bad_rules")) throw error;
      // The rules can still be read for two players without head starts, whom any rules allow.
      const seat = { name: nameOf(seats[0]) };
      return api("preview", { rules, seats: [seat, seat] });
    }),
  ]);
  const people = seats.filter(({ bot }) => !bot);
  const you = people.length === 1 && people[0];
  guide.showGuide(explanation, powers, (seat) =>
    seats[seat] === you ? null : nameOf(seats[seat]),
  );
}

function logo() {
  const cards = ["AH", "2S", "3D", "JC"].map((card) =>
    cardFace(card, { ...prefs, wild: card === "JC" }),
  );
  return el(
    "div",
    { class: "logo" },
    el("div", { class: "logo-art" }, cards, trashCan()),
    el("h1", { tabindex: -1 }, t("common.title")),
    el("p", null, t("home.tagline")),
  );
}

/**
 * @param {Known} known
 * @param {() => void} changed
 */
function gameRow(known, changed) {
  const names = known.players.map(({ name }) => name);
  const where =
    known.state === "lobby" ? t("home.notStarted") : t("common.round", { round: known.round });
  const leave = async () => (await loaded(import("./leaving.js"))).askToLeave(known.id, changed);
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

/** The games to continue: at once as this device last saw them, then as their back end has them. */
function gameList() {
  const list = el("ul", { class: "games", "aria-label": t("home.unfinished") });
  const checked = new Set();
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
      checkTable(known).then(draw);
    }
  };
  draw();
  const watch = async () => {
    await restoreTables();
    draw();
    if (needsUpkeep())
      (await import("../core/upkeep.js")).watchTables(() => list.isConnected, draw);
  };
  watch().catch(console.warn);
  return list;
}

/** @param {HTMLElement} extras */
function offlineNote(extras) {
  const note = el("p", { class: "offline-note", role: "status" });
  worded(import("../device/install.js")).then(
    ({ showInstall }) => showInstall(note, extras),
    console.warn,
  );
  return note;
}

/** @param {HTMLElement} root */
export function show(root) {
  const { rules, seats } = loadSettings();
  const openPhone = async () => (await loaded(import("./sharing.js"))).openOnPhone();
  const openMore = async () => (await loaded(import("./more.js"))).openMore(changed);
  const openLanguages = async () => (await loaded(import("./language.js"))).openLanguages();
  const playComputer = () => play([people()[0], newSeat("sleepy", [])]);
  const changed = () => root.isConnected && show(root);
  const phone = button(t("common.onPhone"), "phone", forGrownUps(openPhone), "glass wide", {
    hidden: true,
  });
  const extras = el(
    "div",
    { class: "extras" },
    button(t("home.more"), "more", forGrownUps(openMore), "quiet"),
  );
  root.className = "home";
  fill(
    root,
    button(t("common.languages"), "globe", openLanguages, "round glass language"),
    logo(),
    el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "start" },
        button(t("common.play"), "play", () => play(), "primary", { "aria-describedby": "next" }),
        el(
          "p",
          null,
          seats.map((_, index) => faceButton(seats, index, changed)),
          el(
            "span",
            { id: "next" },
            el(
              "span",
              { class: "visually-hidden" },
              t("home.players", { names: seats.map(nameOf) }),
              " ",
            ),
            facts(seats.length === 1 && t("home.solitaire"), describeLength(rules)),
          ),
        ),
        whichSettings(() => show(root)),
        !seats.some(({ bot }) => bot) &&
          button(t("home.playComputer"), "robot", playComputer, "glass"),
      ),
      gameList(),
      el(
        "div",
        { class: "tiles" },
        button(t("home.setUp"), "sliders", "#/setup", "glass"),
        button(t("common.howToPlay"), "book", howToPlay, "glass"),
        canInvite && [
          button(t("home.invite"), "invite", forGrownUps(invite), "glass"),
          button(
            t("home.join"),
            "keypad",
            inApp ? forGrownUps(() => toServer("join")) : "#/join",
            "glass",
          ),
        ],
        phone,
      ),
      extras,
      inApp && offlineNote(extras),
    ),
  );
  root.querySelector("h1")?.focus({ preventScroll: true });

  // Fetched while the player looks at the page, so that Play answers at once.
  const fetchGame = () => import("./game.js").catch(() => {});
  api("info", null, { quiet: true }).then(
    (info) => {
      // A device that came by the shared address is the phone or tablet already.
      phone.hidden = info.share_url ? location.href.startsWith(info.share_url) : !info.can_open_lan;
      fetchGame();
    },
    () => {},
  );
}
