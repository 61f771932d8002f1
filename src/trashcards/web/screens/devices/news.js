// What has changed among the people at a table. On a phone, the list of players is out of sight.

import { Refused } from "../../backend/api.js";
import { dialog, el, toast } from "../../base/dom.js";
import { sentences, t, useWords } from "../../base/words.js";
import { button } from "../../ui/page.js";

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Seat, Table} from "../../base/types.js"
 * @typedef {(before: Table, after: Table, you: number) => (string | false)[]} News
 */

useWords("far", "news");

/** @type {<T extends {id: number}>(list: T[], id: number | null) => T | undefined} */
const withId = (list, id) => list.find((each) => each.id === id);
const labels = (/** @type {{label: string}[]} */ list) => list.map(({ label }) => label);
/** The member who plays a seat, if no bot does. */
const playerOf = (/** @type {Seat | undefined} */ seat) => (seat && !seat.bot ? seat.member : null);

/**
 * A person who moves to another device has neither come nor gone.
 * @type {News}
 */
function comingAndGoing(before, after) {
  const moves = after.seats.flatMap(({ id, member }) => {
    const former = withId(before.seats, id)?.member;
    return former && member && former !== member ? [former, member] : [];
  });
  /** @type {(here: Table, there: Table) => string[]} */
  const only = (here, there) =>
    labels(here.members.filter(({ id }) => !withId(there.members, id) && !moves.includes(id)));
  const [come, gone] = [only(after, before), only(before, after)];
  return [
    come.length > 0 && t("news.arrived", { names: come, count: come.length }),
    gone.length > 0 && t("news.left", { names: gone, count: gone.length }),
  ];
}

/** @type {News} */
function seatsChanged(before, after, you) {
  const gained = after.seats.filter(
    (seat) => playerOf(seat) === you && playerOf(withId(before.seats, seat.id)) !== you,
  );
  const toBots = after.seats.filter(({ id, bot }) => bot && playerOf(withId(before.seats, id)));
  const others = before.seats.map((old) => {
    const seat = withId(after.seats, old.id);
    const name = old.label;
    if (!seat) return !!withId(after.members, old.member) && t("news.seatRemoved", { name });
    const player = playerOf(seat);
    if (!player || player === you || player === playerOf(old)) return false;
    if (player === old.member) return t("news.playsAgain", { name });
    const taker = withId(before.members, player)?.label;
    if (taker) return t("news.seatGiven", { taker, name });
    return old.member !== null && t("news.seatMoved", { name });
  });
  const promised = after.members
    .filter(({ id, plays_next }) => plays_next && !withId(before.members, id)?.plays_next)
    .map(({ id, label }) => t("news.playsNext", { name: id === you ? null : label }));
  return [
    gained.length > 0 && t("news.seated", { names: labels(gained) }),
    toBots.length > 0 && t("news.botFor", { names: labels(toBots) }),
    ...others,
    ...promised,
  ];
}

/** @type {News} */
function hostChanged(before, after, you) {
  const host = withId(after.members, after.lasting_host)?.label ?? "";
  if (after.lasting_host !== before.lasting_host) {
    if (after.lasting_host === you) return [t("news.nowHost")];
    const moved = !withId(before.members, after.lasting_host);
    return [!moved && t("news.newHost", { name: host })];
  }
  if (after.host === before.host || after.lasting_host === you) return [];
  return [
    after.host === you && t("news.youStandIn", { host }),
    before.host === you && after.host === after.lasting_host && t("news.hostBack", { host }),
  ];
}

/**
 * What a host who has been away must not miss. `true` stands for what the other news tells.
 * @type {(before: Table, after: Table) => (string | true)[]}
 */
function doneMeanwhile(before, after) {
  const rules = JSON.stringify(before.changed_rules) !== JSON.stringify(after.changed_rules);
  const someoneGone = before.members.some(({ id }) => !withId(after.members, id));
  const seatTaken = before.seats.some(
    (seat) =>
      seat.member !== after.lasting_host &&
      playerOf(seat) !== playerOf(withId(after.seats, seat.id)),
  );
  return [rules && t("far.meanwhile.rules"), someoneGone || seatTaken].filter((it) => it !== false);
}

/**
 * @param {TableLink} link
 * @param {Seat[]} seats
 */
function offerBack(link, seats) {
  const offers = seats.map(({ id, label }) => {
    const takeBack = async () => {
      const reply = await link.send({ type: "give_seat", seat: id, member: link.you });
      if (reply.type !== "ok") throw new Refused(reply);
      offer.remove();
      if (!box.querySelector(".primary")) box.close();
    };
    const offer = button(t("news.takeBack", { name: label }), null, takeBack, "primary");
    return offer;
  });
  const box = dialog(t("news.standingIn"), offers);
}

/**
 * Say what has changed. To someone who has just connected, offer back a seat that a bot took.
 * @param {TableLink} link
 * @param {{before: Table | null, after: Table, returning: boolean, first: boolean}} change `first`
 *   since this page came to the table
 */
export function report(link, { before, after, returning, first }) {
  const { you } = link;
  const news = before
    ? [comingAndGoing, seatsChanged, hostChanged].flatMap((tell) => tell(before, after, you))
    : [];
  const meanwhile =
    before && returning && after.lasting_host === you ? doneMeanwhile(before, after) : [];
  const lines = [...meanwhile.filter((line) => line !== true), ...news].filter(Boolean);
  if (meanwhile.length && lines.length) {
    dialog(t("far.meanwhile.title"), el("p", null, sentences(...lines)));
  } else if (news.some(Boolean)) toast(sentences(...news));
  const anew = !before || first || before.game !== after.game;
  const taken = after.seats.filter(
    ({ id, member, bot }) =>
      bot && member === you && (anew || playerOf(withId(before.seats, id)) === you),
  );
  if ((returning || anew) && taken.length && link.view?.phase !== "over") offerBack(link, taken);
}
