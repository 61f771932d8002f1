// Each robot friend brings a game of their own. It is for one table, and changes no settings.

import { cardBack, cardFace } from "../../art/cards.js";
import { express } from "../../art/moods.js";
import { FRIENDS, picture } from "../../art/pictures.js";
import { star } from "../../art/prizes.js";
import { LEVELS, PICTURE_RANKS } from "../../base/constants.js";
import { dialog, el } from "../../base/dom.js";
import { speak } from "../../base/voice.js";
import { facts, t, useWords } from "../../base/words.js";
import { childWith } from "../../saved/children.js";
import {
  lengthsFor,
  loadSettings,
  newSeat,
  pictureName,
  startGame,
} from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { button } from "../../ui/page.js";

/**
 * @import {Player} from "../../saved/children.js"
 * @import {Prefs} from "../../saved/prefs.js"
 * @typedef {{look: Partial<Prefs>, thieves?: boolean}} Twist
 */

useWords("album");

/** In rising order. In all but the thieves' game, the child finds each spot alone. */
const TWISTS = /** @satisfies {Record<string, Twist>} */ ({
  alone: { look: { counting: "ones", labels: "all" } },
  frames: { look: { counting: "ones", labels: "all", faces: "frames" } },
  blank: { look: { counting: "ones", labels: "none" } },
  backwards: { look: { counting: "10_-1", labels: "all", faces: "numerals" } },
  twos: { look: { counting: "twos", labels: "all", faces: "numerals" } },
  thieves: { look: {}, thieves: true },
  sums: { look: { counting: "ones", labels: "all", faces: "sums" } },
});

/** @type {(keyof typeof TWISTS)[][]} for each friend, in the order of `FRIENDS` */
const GAMES = [["alone"], ["frames"], ["blank"], ["backwards", "twos"], ["thieves"], ["sums"]];

/** The family's rules, as a race of one round. */
function rulesFor(/** @type {Twist} */ { thieves }) {
  const { together: _, truck: __, ...own } = loadSettings().rules;
  const rules = { ...own, ...lengthsFor().one_round, decks: null };
  if (!thieves) return rules;
  const thief = PICTURE_RANKS.filter((rank) => !own.wild?.includes(rank)).at(-1) ?? "K";
  const wild = own.wild?.filter((rank) => rank !== thief);
  return { ...rules, ...(wild && { wild }), pictures: true, steal: [thief] };
}

/** A card that goes to the middle one of three spots, over and over. */
function demonstration(/** @type {Twist} */ { look, thieves }) {
  const shown = { ...prefs, ...look };
  const spots = [2, 3, 4].map((spot) =>
    thieves
      ? cardFace(`${spot}H`, shown)
      : cardBack(spot, { counting: shown.counting, blank: shown.labels === "none" }),
  );
  const card = cardFace(thieves ? "KS" : "3H", { ...shown, thief: thieves });
  return el("div", { class: "twist", "aria-hidden": true }, spots, el("span", null, card));
}

/** @type {(player: Player, friend: Player, name: keyof typeof TWISTS) => void} */
function offerGame(player, friend, name) {
  /** @type {Twist} */
  const twist = TWISTS[name];
  const seats = [{ ...player, ahead: 0, help: twist.thieves ? player.help : "find" }, friend];
  const settings = { rules: rulesFor(twist), seats, first: 0, pace: loadSettings().pace };
  const play = () => startGame(settings, false, { name: friend.picture, look: twist.look });
  const told = t(`album.games.${name}.twist`);
  dialog(
    facts(pictureName(friend.picture), t(`album.games.${name}.title`)),
    el(
      "div",
      { class: "twist-teller" },
      express(picture(friend.picture), "joyful"),
      el("p", null, told),
    ),
    demonstration(twist),
    button(t("common.play"), "play", play, "primary big"),
  );
  speak(told);
}

/** The friends, each with their sticker if it has been earned. A locked device keeps to its settings. */
export function friendsShelf(/** @type {Player} */ player) {
  const stickers = childWith(player.child)?.stickers ?? {};
  const friends = LEVELS.flatMap((bot) =>
    FRIENDS[bot].map((slug) => ({ ...newSeat(bot, []), picture: slug })),
  );
  const buttons = friends.map((friend, i) => {
    const played = stickers[friend.picture] ?? 0;
    const name = GAMES[i][played % GAMES[i].length];
    const title = t(`album.games.${name}.title`);
    const label = facts(pictureName(friend.picture), title, played && t("album.stickerEarned"));
    const onclick = () => offerGame(player, friend, name);
    return el(
      "button",
      { class: "button", "aria-label": label, disabled: prefs.lock, onclick },
      el(
        "span",
        { class: played ? "sticker" : null },
        picture(friend.picture),
        played > 0 && star(),
      ),
      el("span", null, title),
    );
  });
  if (prefs.lock && !Object.keys(stickers).length) return null;
  return el("div", { class: "picture-choices friends" }, buttons);
}
