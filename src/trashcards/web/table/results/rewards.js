// On the ending: each child's new star, and what it has opened.

/**
 * @import {Note} from "../../saved/model/finished.js"
 * @import {Shell} from "../../base/types.js"
 * @import {Moment} from "../board/seats.js"
 */

import { prizeArt } from "../../art/prize.js";
import { star } from "../../art/prizes.js";
import { el } from "../../base/dom.js";
import { facts, t, useWords } from "../../base/words.js";
import { changeChild, childAt } from "../../saved/children.js";
import { sharedInUse } from "../../saved/link-settings.js";
import { gameKey } from "../../saved/model/finished.js";
import { prizeAt } from "../../saved/model/prizes.js";
import { prefs } from "../../saved/prefs.js";
import { freshButton } from "../board/question.js";
import { portrait, seatsHere, who } from "../board/seats.js";

useWords("ending");

/** The next step is offered after this many games. */
const READY_AFTER = 3;
/** More children than this share one button. */
const MOST_BUTTONS = 2;

/** @type {(now: Moment, game: Note | undefined, shell: Shell) => {element: Node, news: string}} */
export function rewards(now, game, shell) {
  const earned = seatsHere(now).flatMap((seat) => {
    const count = game?.stars[now.table.seats[seat].id];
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
 * @param {Moment} now
 */
export function readyForMore(now) {
  const { seats, members } = now.table;
  if (prefs.lock || sharedInUse() || members.length > 1) return undefined;
  const key = gameKey(now.table);
  const seat = seatsHere(now).find((each) => {
    const { stars = 0, offered } = childAt(now, each) ?? {};
    const room = seats[each].help !== "find" || couldBeLonger(now.table);
    return offered ? offered === key : room && stars >= READY_AFTER;
  });
  const child = seat === undefined ? undefined : childAt(now, seat);
  // Later, since storage answers by drawing the ending again.
  if (child && !child.offered) queueMicrotask(() => changeChild(child.id, { offered: key }));
  return seat;
}
