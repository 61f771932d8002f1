// On the ending: each child's new star, and what it has opened.

/**
 * @import {Note} from "../../saved/model/finished.js"
 * @import {Shell} from "../../base/types.js"
 * @import {Moment} from "../board/seats.js"
 */

import { FRIENDS, picture } from "../../art/pictures.js";
import { prizeArt } from "../../art/prize.js";
import { star } from "../../art/prizes.js";
import { el } from "../../base/dom.js";
import { facts, t, useWords } from "../../base/words.js";
import { changeChild, childAt } from "../../saved/children.js";
import { sharedInUse } from "../../saved/link-settings.js";
import { gameKey } from "../../saved/model/finished.js";
import { prizeAt } from "../../saved/model/prizes.js";
import { text } from "../../saved/model/rows.js";
import { seatingAt } from "../../saved/model/seating.js";
import { prefs } from "../../saved/prefs.js";
import { saved } from "../../saved/storage.js";
import { freshButton } from "../board/question.js";
import { portrait, seatsHere, who } from "../board/seats.js";

useWords("ending");

/** The next step is offered after this many games. */
const READY_AFTER = 3;
/** The friends' games are in the album from the start, and on endings after this many games. */
const FRIENDS_AFTER = 4;
/** More children than this share one button. */
const MOST_BUTTONS = 2;

/** @type {(now: Moment, game: Note | undefined, shell: Shell) => {element: Node, news: string}} */
export function rewards(now, game, shell) {
  const friend = text(seatingAt(saved, now.table.id).friend?.name);
  const earned = seatsHere(now).flatMap((seat) => {
    const count = game?.stars[now.table.seats[seat].id];
    const prize = prizeAt(count ?? 0);
    const sticker = friend && childAt(now, seat)?.stickers[friend] === 1;
    const kind = prize?.kind ?? (sticker && "sticker");
    const news = kind ? t(`ending.prize.${kind}`, { name: who(now, seat) }) : undefined;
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
            !!friend && el("span", { class: "prize sticker" }, picture(friend), star()),
            earned.length === 1 && news && el("span", null, news),
          ),
        );
  const toFriends = () =>
    shell.openAlbum(
      earned.map(({ seat }) => seat),
      true,
    );
  const friends = el(
    "span",
    { class: "faces" },
    FRIENDS.sleepy.map((slug) => picture(slug)),
  );
  const offered =
    earned.length === 1 &&
    earned[0].count >= FRIENDS_AFTER &&
    !prefs.lock &&
    now.table.members.length === 1;
  const toGames = offered && freshButton("to-friends", toFriends, friends);
  if (toGames) toGames.setAttribute("aria-label", t("ending.friends"));
  return {
    element: el("div", { class: "rewards", hidden: !buttons.length }, buttons, toGames),
    news,
  };
}

/** One round can become the first to three, unless a head start has won that already. */
export const couldBeLonger = (/** @type {Moment["table"]} */ { rules, seats }) =>
  !rules.together && rules.max_rounds === 1 && seats.every(({ ahead }) => ahead < 3);

/**
 * The child who is offered less help or a longer game, on this one ending and never again.
 * A teacher's settings, and a game with other devices, are not the child's to change.
 * @param {Moment} now
 */
export function readyForMore(now) {
  const { seats, members } = now.table;
  const { friend } = seatingAt(saved, now.table.id);
  if (prefs.lock || sharedInUse() || members.length > 1 || friend) return undefined;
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
