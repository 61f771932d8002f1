// On the ending: each child's new star, and what it has opened.

/**
 * @import {Finished} from "../core/finished.js"
 * @import {Shell} from "../core/types.js"
 * @import {Moment} from "./company.js"
 */

import { prizeArt } from "../art/prize.js";
import { star } from "../art/prizes.js";
import { albumOf, changeAlbum, prizeAt } from "../core/album.js";
import { el } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import { sharedInUse } from "../core/shared.js";
import { facts, t, useWords } from "../core/words.js";
import { portrait, seatsHere, who } from "./company.js";
import { freshButton } from "./question.js";

useWords("ending");

/** The next step is offered after this many games. */
const READY_AFTER = 3;

/** @type {(now: Moment, game: Finished | undefined, shell: Shell) => {element: Node, news: string}} */
export function rewards(now, game, shell) {
  const earned = seatsHere(now).flatMap((seat) => {
    const count = game?.players.find(({ id }) => id === now.table.seats[seat].id)?.stars;
    const prize = prizeAt(count ?? 0);
    const news = prize && t(`ending.prize.${prize.kind}`, { name: who(now, seat) });
    return count ? [{ seat, count, prize, news }] : [];
  });
  const buttons = earned.map(({ seat, count, prize, news }) => {
    const button = freshButton(
      "reward",
      () => shell.openAlbum(seat),
      portrait(now, seat),
      star(),
      count,
      prize && prizeArt(prize),
      earned.length === 1 && news && el("span", null, news),
    );
    const name = now.table.seats[seat].label;
    button.setAttribute("aria-label", facts(t("common.stars", { name, count }), news));
    return button;
  });
  const [first = "", ...more] = earned.flatMap(({ news }) => news ?? []);
  return {
    element: el("div", { class: "rewards", hidden: !buttons.length }, buttons),
    news: more.length ? t("ending.prizes") : first,
  };
}

/**
 * The child who is offered less help or a longer game, on this one ending and never again.
 * A teacher's settings, and a game with other devices, are not the child's to change.
 * @type {(now: Moment, game: Finished | undefined) => number | undefined}
 */
export function readyForMore(now, game) {
  const { seats, members, rules } = now.table;
  if (!game || prefs.lock || sharedInUse() || members.length > 1) return undefined;
  const seat = seatsHere(now).find((each) => {
    const { stars, offered } = albumOf(seats[each]);
    const room = seats[each].help !== "find" || rules.max_rounds === 1;
    return offered ? offered === game.key : room && stars >= READY_AFTER;
  });
  if (seat !== undefined) changeAlbum(seats[seat], { offered: game.key });
  return seat;
}
