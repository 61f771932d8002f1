// The first page: Play, the games to continue, and the way to everything else.

import { cardFace } from "../../art/cards.js";
import { picture, trashCan } from "../../art/pictures.js";
import { star } from "../../art/prizes.js";
import { truck } from "../../art/truck.js";
import { api, oneAtATime } from "../../backend/api.js";
import { canInvite, inApp } from "../../backend/backend.js";
import { el, fill, redraw } from "../../base/dom.js";
import { load } from "../../base/load.js";
import { facts, t, useWords } from "../../base/words.js";
import { childWith } from "../../saved/children.js";
import { loadShared } from "../../saved/link-settings.js";
import {
  describeLength,
  firstPerson,
  loadSettings,
  named,
  nameOf,
  newSeat,
  saveSettings,
} from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { keeping, onSaved } from "../../saved/storage.js";
import { button, forGrownUps, languageButton } from "../../ui/page.js";
import { deal, orMendSettings } from "../players/dealing.js";
import { whichSettings } from "../setup/which-settings.js";
import { gameList } from "./unfinished.js";

/** @import {Player} from "../../saved/children.js" */

useWords("home");

/** The people of the last settings, of whom there is always one. */
function people() {
  const found = loadSettings().seats.filter(({ bot }) => !bot);
  return found.length ? found : [firstPerson()];
}

/**
 * @param {Player[]} [seats] in place of the last settings' seats, for this game only
 * @param {boolean} [lobby]
 */
async function play(seats, lobby) {
  const settings = { ...loadSettings(), ...(seats && { seats, first: 0 }) };
  await orMendSettings(deal(settings, lobby));
}

/** The same players as one team, for this game only. A class plays what its teacher chose. */
function togetherTile() {
  const playTogether = async () => {
    const { asTeam } = await load(import("../../saved/team-rules.js"));
    await orMendSettings(deal(await asTeam(loadSettings())));
  };
  const tile = button(t("home.together"), null, playTogether, "glass together");
  tile.prepend(truck());
  return !prefs.lock && tile;
}

/**
 * A face under Play. A child's opens their album, and a robot's offers the other robots.
 * @param {Player[]} seats
 * @param {number} index
 */
function faceButton(seats, index) {
  const seat = seats[index];
  const name = nameOf(seat);
  // Where children pick their picture, nobody has a seat yet, and one star leads to every album.
  const anyone = prefs.pick && !seat.bot;
  if (anyone && seats.slice(0, index).some(({ bot }) => !bot)) return null;
  const count = (!anyone && childWith(seat.child)?.stars) || 0;
  const open = async () => {
    const choosing = seat.bot || prefs.pick ? await load(import("../players/choosing.js")) : null;
    if (!seat.bot) {
      const [child] = (choosing ? await choosing.whoIsPlaying([seat]) : [seat]) ?? [];
      return child && (await load(import("../album/album.js"))).openAlbum(child);
    }
    const friend = await choosing?.pickFriend(seat.picture, prefs.lock ? [seat.bot] : undefined);
    if (!friend) return;
    const now = loadSettings().seats;
    saveSettings({
      seats: now.map((each, i) =>
        i === index && each.bot ? { ...each, ...friend, name: "" } : each,
      ),
    });
  };
  const own = anyone ? t("home.albums") : t("common.stars", { name, count });
  const label = seat.bot ? t("home.otherFriend", { name }) : own;
  return el(
    "button",
    { class: "face-button", "data-key": index, "aria-label": label, onclick: oneAtATime(open) },
    anyone ? star() : picture(seat.picture),
    count > 0 && el("b", null, star(), count),
  );
}

const invite = () => play(people(), true);

const howToPlay = async () => (await load(import("../rules/how-to-play.js"))).openNextGuide();

function logo() {
  // Sums on overlapping cards would read as one long sum.
  const faces = prefs.faces === "sums" ? "numerals" : prefs.faces;
  const cards = ["AH", "2S", "3D", "JC"].map((card) =>
    cardFace(card, { ...prefs, faces, wild: card === "JC" }),
  );
  return el(
    "div",
    { class: "logo" },
    el("div", { class: "logo-art" }, cards, trashCan()),
    el("h1", { tabindex: -1 }, t("common.title")),
    el("p", null, t("home.tagline")),
  );
}

/** @type {(extras: HTMLElement, signal: AbortSignal) => Node} */
function offlineNote(extras, signal) {
  const note = el("p", { class: "offline-note", role: "status" });
  load(import("./install.js")).then((it) => it.showInstall(note, extras, signal), console.warn);
  return note;
}

/** Play, with the players and the length that it will deal. */
function nextGame() {
  const { rules, seats } = loadSettings();
  const playComputer = () => play([people()[0], newSeat("sleepy", [])]);
  const names =
    !prefs.pick &&
    el("span", { class: "visually-hidden" }, t("home.players", { names: seats.map(nameOf) }), " ");
  return [
    el(
      "p",
      null,
      seats.map((_, index) => faceButton(seats, index)),
      el(
        "span",
        { id: "next" },
        names,
        facts(seats.length === 1 && t("home.solitaire"), describeLength(rules)),
      ),
    ),
    togetherTile(),
    whichSettings(),
    !seats.some(({ bot }) => bot) && button(t("home.playComputer"), "robot", playComputer, "glass"),
    !keeping && el("p", { class: "unkept", role: "status" }, t("common.notKeeping")),
  ];
}

/** @type {(root: HTMLElement, parts: string[], signal: AbortSignal) => void} */
export function show(root, _parts, signal) {
  const openPhone = async () => (await load(import("../devices/sharing.js"))).openOnPhone();
  const openMore = async () => (await load(import("./more.js"))).openMore();
  const [art, next] = [el("div", { class: "contents" }), el("div", { class: "contents" })];
  const draw = () => {
    const { seats, rules } = loadSettings();
    const stars = seats.map(({ child }) => childWith(child)?.stars);
    redraw(art, [prefs.faces, prefs.counting], logo);
    redraw(
      next,
      [seats.map(named), rules, stars, loadShared()?.inUse, prefs.pick, prefs.lock, keeping],
      nextGame,
    );
  };
  onSaved(["setup", "children", "merged", "device", "prefs", "keeping"], draw, signal);
  draw();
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
    languageButton(),
    art,
    el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "start" },
        button(t("common.play"), "play", () => play(), "primary", { "aria-describedby": "next" }),
        next,
      ),
      gameList(signal),
      el(
        "div",
        { class: "tiles" },
        button(t("home.setUp"), "sliders", "#/setup", "glass"),
        button(t("common.howToPlay"), "book", howToPlay, "glass"),
        canInvite && [
          button(t("home.invite"), "invite", forGrownUps(invite), "glass"),
          button(t("home.join"), "keypad", "#/join", "glass"),
        ],
        phone,
      ),
      extras,
      inApp && offlineNote(extras, signal),
    ),
  );
  root.querySelector("h1")?.focus({ preventScroll: true });

  // Fetched while the player looks at the page, so that Play answers at once.
  const fetchGame = () => load(import("../game/game.js")).catch(() => {});
  api("info", null, { quiet: true }).then(
    (info) => {
      // A device that came by the shared address is the phone or tablet already.
      phone.hidden = info.share_url ? location.href.startsWith(info.share_url) : !info.can_open_lan;
      fetchGame();
    },
    () => {},
  );
}
