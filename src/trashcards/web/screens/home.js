// The first page: Play, the games to continue, and the way to everything else.

import { cardFace } from "../art/cards.js";
import { trashCan } from "../art/pictures.js";
import { api, getInfo, refusedAs } from "../shared/api.js";
import { el, fill, toast } from "../shared/dom.js";
import { prefs } from "../shared/prefs.js";
import { describeLength, loadSettings, nameOf, newSeat, startGame } from "../shared/settings.js";
import { checkTable, knownTables, tidyTables } from "../shared/tables.js";
import { and, common, home as words } from "../words/common.js";
import { button, faces, loaded } from "./page.js";

/** @import {Known} from "../shared/tables.js" */

const GAMES_SHOWN = 2;

const unfinished = () => knownTables().filter(({ state }) => state !== "over");

/** @param {boolean} lobby */
async function play(lobby) {
  const settings = loadSettings();
  if (lobby) {
    const people = settings.seats.filter(({ bot }) => !bot);
    Object.assign(settings, { seats: people.length ? people : [newSeat(null, [])], first: 0 });
  }
  try {
    await startGame(settings, lobby);
  } catch (error) {
    if (!refusedAs(error, "bad_rules")) throw error;
    location.hash = "#/setup";
    toast(words.fixSettings);
  }
}

async function howToPlay() {
  const { rules, seats } = loadSettings();
  const [guide, preview] = await Promise.all([
    loaded(import("./guide.js")),
    // One seat is enough to learn the wilds, and no head start can get it refused.
    api("preview", { rules, seats: [{ name: nameOf(seats[0]) }] }),
  ]);
  guide.openGuide(preview, seats.length);
}

function logo() {
  const cards = ["AH", "2S", "3D", "JC"].map((card) =>
    cardFace(card, { ...prefs, wild: card === "JC" }),
  );
  return el(
    "div",
    { class: "logo" },
    el("div", { class: "logo-art" }, cards, trashCan()),
    el("h1", { tabindex: -1 }, common.title),
    el("p", null, words.tagline),
  );
}

/**
 * @param {Known} known
 * @param {() => void} changed
 */
function gameRow(known, changed) {
  const names = and(known.players.map(({ name }) => name));
  const where = known.state === "lobby" ? words.notStarted : words.round(known.round);
  const leave = async () => (await loaded(import("./leaving.js"))).askToLeave(known.id, changed);
  return el(
    "li",
    null,
    el(
      "a",
      { href: `#/t/${known.id}` },
      faces(known.players.slice(0, 3)),
      el("span", null, el("b", null, words.continue), " ", el("small", null, where, " · ", names)),
    ),
    button(words.leaveGame(names), "close", leave, "round quiet"),
  );
}

/** @param {HTMLElement} root */
export function show(root) {
  const { rules, seats } = loadSettings();
  const games = el("ul", { class: "games", "aria-label": words.unfinished });
  let limit = GAMES_SHOWN;
  let drawn = "";
  const drawGames = () => {
    const all = unfinished();
    // Redrawing under a finger would swallow its tap.
    if (drawn === JSON.stringify([all, limit])) return;
    drawn = JSON.stringify([all, limit]);
    const showAll = () => {
      limit = Infinity;
      drawGames();
      games.querySelectorAll("a")[GAMES_SHOWN]?.focus();
    };
    games.hidden = !all.length;
    fill(
      games,
      all.slice(0, limit).map((known) => gameRow(known, drawGames)),
      all.length > limit &&
        el("li", { class: "all" }, button(words.showAll(all.length), "down", showAll, "quiet")),
    );
  };
  drawGames();

  const openPhone = async () => (await loaded(import("./sharing.js"))).openOnPhone();
  const openMore = async () => (await loaded(import("./more.js"))).openMore(() => show(root));
  const phone = button(common.onPhone, "phone", openPhone, "quiet", { hidden: true });
  root.className = "home";
  fill(
    root,
    logo(),
    el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "start" },
        button(common.play, "play", () => play(false), "primary", { "aria-describedby": "next" }),
        el(
          "p",
          { id: "next" },
          faces(seats),
          el("span", { class: "visually-hidden" }, `${and(seats.map(nameOf))}. `),
          describeLength(rules),
        ),
      ),
      games,
      el(
        "div",
        { class: "tiles" },
        button(words.setUp, "sliders", "#/setup", "glass"),
        button(common.howToPlay, "book", howToPlay, "glass"),
        button(words.invite, "invite", () => play(true), "glass"),
        button(words.join, "keypad", "#/join", "glass"),
      ),
      el("div", { class: "extras" }, phone, button(words.more, "more", openMore, "quiet")),
    ),
  );
  root.querySelector("h1")?.focus({ preventScroll: true });

  Promise.all(unfinished().slice(0, GAMES_SHOWN).map(checkTable)).then(drawGames).then(tidyTables);
  getInfo().then(
    (info) => {
      phone.hidden = !info.can_open_lan && !info.share_url;
      // Fetched while the player looks at the page, so that Play answers at once.
      import("./game.js").catch(() => {});
    },
    () => {},
  );
}
