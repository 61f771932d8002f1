// A child's album: their stars, ten to a page, and the cards, tables and pictures that these open.

/**
 * @import {Named} from "../../saved/children.js"
 * @import {TableLink} from "../../backend/link.js"
 */

import { prizeArt } from "../../art/prize.js";
import { star } from "../../art/prizes.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { albumOf, changeAlbum, PRIZES, prizeAt } from "../../saved/album.js";
import { changeChild, everyChild, findChild, keepFor, typedName } from "../../saved/children.js";
import { nameOf, pictureName, rememberSeat } from "../../saved/next-game.js";
import { setPrefs } from "../../saved/prefs.js";
import { choice, redrawn, refresh } from "../../ui/forms.js";
import { pick } from "../players/choosing.js";

useWords("album", "players");
useStyles("ui/forms.css", "screens/album/album.css", "art/prize.css");

const PAGE = 10;

/** The page that is being filled. What a star will open waits on its place. */
function starPage(/** @type {number} */ stars) {
  const full = Math.max(0, Math.ceil(stars / PAGE) - 1);
  const places = Array.from({ length: PAGE }, (_, i) => {
    const number = full * PAGE + i + 1;
    const prize = prizeAt(number);
    return el("span", null, number <= stars ? star() : prize ? prizeArt(prize) : number);
  });
  return el(
    "div",
    { class: "star-page", role: "img", "aria-label": t("album.stars", { count: stars }) },
    full > 0 && el("p", null, star(), full * PAGE),
    places,
  );
}

/**
 * @param {import("../../base/types.js").NewSeat} player
 * @param {(seat: Named) => unknown} changed called with the player's new name and picture
 */
export function openAlbum(player, changed) {
  const seat = { ...player, name: nameOf(player) };
  const { stars } = albumOf(seat);
  const usual = `${findChild(seat)?.usual ?? seat.picture}`;
  /** @param {string} picture */
  const wear = (picture) => {
    const [before, name] = [seat.name, typedName(seat)];
    changeChild(keepFor(seat), { picture, usual });
    rememberSeat(before, { name, picture });
    Object.assign(seat, { name: name || pictureName(picture), picture });
    changed(seat);
  };
  // Children with no names are told apart by their pictures.
  const others = everyChild().filter(({ id }) => id !== findChild(seat)?.id);
  const free = (/** @type {string} */ slug) =>
    typedName(seat) || others.every(({ picture }) => picture !== slug);
  const shelves = /** @type {const} */ (["back", "felt", "picture"]).map((kind) => {
    const opened = PRIZES.filter((it) => it.kind === kind && it.stars <= stars && free(it.name));
    const options = [kind === "picture" ? usual : "", ...opened.map(({ name }) => name)];
    const field = {
      label: t(`album.shelves.${kind}`),
      get: () => (kind === "picture" ? seat.picture : albumOf(seat)[kind]),
      set(/** @type {unknown} */ name) {
        if (kind === "picture") wear(`${name}`);
        else changeAlbum(seat, { [kind]: name });
        setPrefs({});
        refresh(box);
      },
    };
    /** @param {string} name */
    const label = (name) =>
      kind === "picture" ? pictureName(name) : t(`album.names.${name || "usual"}`);
    const chips = [...new Set(options)].map((name) => ({
      value: name,
      label: label(name),
      art: prizeArt({ kind, name }),
    }));
    return opened.length > 0 && choice(field, chips, "shelf");
  });
  const title = redrawn(
    el("span"),
    () => seat.name,
    () => t("album.title", { name: seat.name }),
  );
  const news = stars ? t("album.stars", { count: stars }) : t("album.empty");
  const box = dialog("", starPage(stars), el("p", { class: "soft" }, t("album.about")), shelves);
  box.querySelector("h2")?.append(title);
  speak(news);
}

/** @type {(link: TableLink, seats: number[]) => Promise<void>} */
export async function openAlbumAt(link, seats) {
  const choices = seats.map((seat) => link.table.seats[seat]);
  const player =
    choices.length > 1 ? await pick(t("players.whoAreYou"), [{ choices }]) : choices[0];
  if (!player) return;
  return openAlbum(player, ({ name, picture }) =>
    link.send({ type: "edit_seat", seat: player.id, name, picture }),
  );
}
