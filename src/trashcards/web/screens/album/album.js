// A child's album: their stars, ten to a page, and the cards, tables and pictures that these open.

/**
 * @import {Player} from "../../saved/children.js"
 * @import {TableLink} from "../../backend/link.js"
 */

import { prizeArt } from "../../art/prize.js";
import { star } from "../../art/prizes.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { changeChild, childAt, childWith } from "../../saved/children.js";
import { PRIZES, prizeAt } from "../../saved/model/prizes.js";
import {
  loadSettings,
  namedFor,
  nameOf,
  pictureName,
  USUAL_HELP,
  withChild,
} from "../../saved/next-game.js";
import { choice, redrawn, refresh } from "../../ui/forms.js";
import { pick } from "../players/choosing.js";
import { friendsShelf } from "./friends-games.js";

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
    full > 0 && el("p", null, star(), stars),
    places,
  );
}

/** @param {number} stars */
function nextPrize(stars) {
  const prize = PRIZES.find((each) => each.stars > stars);
  const far = prize && t("album.next", { count: prize.stars - stars });
  return prize && el("p", { class: "next-prize" }, prizeArt(prize), far);
}

/**
 * @param {Player} player
 * @param {(seat: Player) => unknown} [wearing] told of a new picture
 */
export function openAlbum(player, wearing) {
  const id = `${player.child}`;
  const seat = () => withChild(player, id);
  const stars = childWith(id)?.stars ?? 0;
  const usual = childWith(id)?.usual || seat().picture;
  const shelves = /** @type {const} */ (["back", "felt", "picture"]).map((kind) => {
    const opened = PRIZES.filter((prize) => prize.kind === kind && prize.stars <= stars);
    const options = [kind === "picture" ? usual : "", ...opened.map(({ name }) => name)];
    const field = {
      label: t(`album.shelves.${kind}`),
      get: () => (kind === "picture" ? seat().picture : childWith(id)?.[kind]),
      set(/** @type {unknown} */ name) {
        changeChild(id, { [kind]: name, ...(kind === "picture" && { usual }) });
        if (kind === "picture") wearing?.(seat());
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
  const friends = friendsShelf(seat());
  const title = () => t("album.title", { name: nameOf(seat()) });
  const news = stars ? t("album.stars", { count: stars }) : t("album.empty");
  const box = dialog(
    "",
    starPage(stars),
    nextPrize(stars),
    el("p", { class: "soft" }, t("album.about")),
    shelves,
    friends && [el("h3", null, t("album.friends")), friends],
  );
  box.querySelector("h2")?.append(redrawn(el("span"), title, title));
  speak(news);
}

/** @type {(link: TableLink, places: number[], atFriends?: boolean) => Promise<void>} */
export async function openAlbumAt(link, places, atFriends) {
  const choices = places.map((place) => ({
    ...link.table.seats[place],
    help: loadSettings().seats.find(({ bot }) => !bot)?.help ?? USUAL_HELP,
    child: childAt(link, place)?.id,
  }));
  const player =
    choices.length > 1 ? await pick(t("players.whoAreYou"), () => [{ choices }]) : choices[0];
  if (!player) return;
  if (atFriends)
    return void dialog(t("album.friends"), friendsShelf(withChild(player, `${player.child}`)));
  return openAlbum(player, (seat) => {
    const { name, nameless, picture } = namedFor(link.backend, seat);
    link.send({ type: "edit_seat", seat: player.id, name, nameless, picture });
  });
}
