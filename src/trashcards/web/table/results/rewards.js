// On the ending: each child's new star, and what it has opened.

/**
 * @import {Finished} from "../../saved/finished-games.js"
 * @import {Shell} from "../../base/types.js"
 * @import {Moment} from "../board/seats.js"
 */

import { prizeArt } from "../../art/prize.js";
import { star } from "../../art/prizes.js";
import { el } from "../../base/dom.js";
import { facts, t, useWords } from "../../base/words.js";
import { albumOf, changeAlbum, prizeAt } from "../../saved/album.js";
import { sharedInUse } from "../../saved/link-settings.js";
import { prefs } from "../../saved/prefs.js";
import { freshButton } from "../board/question.js";
import { portrait, seatsHere, who } from "../board/seats.js";

useWords("ending");

/** The next step is offered after this many games. */
const READY_AFTER = 3;
/** More children than this share one button. */
const MOST_BUTTONS = 2;

/** @type {(now: Moment, game: Finished | undefined, shell: Shell) => {element: Node, news: string}} */
export function rewards(now, game, shell) {
  const earned = seatsHere(now).flatMap((seat) => {
    const count = game?.players.find(({ id }) => id === now.table.seats[seat].id)?.stars;
    const prize = prizeAt(count ?? 0);
    const news = prize && t(`ending.prize.${prize.kind}`, { name: who(now, seat) });
    return count ? [{ seat, count, prize, news }] : [];
  });
  const [first = "", ...more] = earned.flatMap(({ news }) => news ?? []);
  const news = more.length ? t("ending.prizes") : first;
  /** @type {(some: typeof earned, ...art: import("../../base/dom.js").Child[]) => Node} */
  const button = (some, ...art) => {
    const seats = some.map(({ seat }) => seat);
    const faces = el(
      "span",
      { class: "faces" },
      seats.map((seat) => portrait(now, seat)),
    );
    const labels = some.flatMap(({ seat, count, news }) => [
      t("common.stars", { name: now.table.seats[seat].label, count }),
      news,
    ]);
    const made = freshButton("reward", () => shell.openAlbum(seats), faces, star(), ...art);
    for (const shown of made.children) shown.setAttribute("aria-hidden", "true");
    made.append(el("span", { class: "visually-hidden" }, facts(...labels)));
    return made;
  };
  const buttons =
    earned.length > MOST_BUTTONS
      ? [button(earned)]
      : earned.map((each) =>
          button(
            [each],
            el("span", { class: "count" }, each.count),
            each.prize && prizeArt(each.prize),
            earned.length === 1 && news && el("span", null, news),
          ),
        );
  return { element: el("div", { class: "rewards", hidden: !buttons.length }, buttons), news };
}

/** One round can become the first to three, unless a head start has won that already. */
export const couldBeLonger = (/** @type {Moment["table"]} */ { rules, seats }) =>
  rules.max_rounds === 1 && seats.every(({ ahead }) => ahead < 3);

/**
 * The child who is offered less help or a longer game, on this one ending and never again.
 * A teacher's settings, and a game with other devices, are not the child's to change.
 * @type {(now: Moment, game: Finished | undefined) => number | undefined}
 */
export function readyForMore(now, game) {
  const { seats, members } = now.table;
  if (!game || prefs.lock || sharedInUse() || members.length > 1) return undefined;
  const seat = seatsHere(now).find((each) => {
    const { stars, offered } = albumOf(seats[each]);
    const room = seats[each].help !== "find" || couldBeLonger(now.table);
    return offered ? offered === game.key : room && stars >= READY_AFTER;
  });
  if (seat !== undefined) changeAlbum(seats[seat], { offered: game.key });
  return seat;
}
