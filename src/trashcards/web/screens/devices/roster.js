// Who is at the table: in the lobby and during a game.

import { icon } from "../../art/icons.js";
import { picture } from "../../art/pictures.js";
import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { facts, t, useWords } from "../../base/words.js";
import { redrawn, shownIf, toggle } from "../../ui/forms.js";
import { button } from "../../ui/page.js";
import { ask, tableField } from "../../ui/requests.js";
import { hasOptions, isLastingHost, memberActions, openSeat, openWatcher } from "./seat-options.js";

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Member, Seat} from "../../base/types.js"
 */

useWords("players", "roster");
useStyles("ui/forms.css", "screens/devices/devices.css");

/**
 * @param {TableLink} link
 * @param {Member | undefined} member
 * @param {string} label only the seat that a member is named after says that they are the host
 */
function whereabouts({ table, you, onDevice }, member, label) {
  if (!member || onDevice) return [];
  const place =
    member.id === you ? t("roster.here") : member.online ? t("roster.elsewhere") : t("roster.away");
  const role =
    member.id === table.lasting_host
      ? t("roster.host")
      : member.id === table.host && t("roster.hostForNow");
  return [place, member.label === label && role];
}

/** @type {(art: Node, name: string, notes: unknown[], away: boolean, ...buttons: (Node | false)[]) => Node} */
const row = (art, name, notes, away, ...buttons) =>
  el(
    "li",
    { class: away ? "away" : null },
    art,
    el("span", { class: "caption" }, name, " ", el("small", null, facts(...notes))),
    buttons,
  );

/**
 * @param {TableLink} link
 * @param {Seat} seat
 * @param {number} position
 */
function seatRow(link, seat, position) {
  const { table, you } = link;
  const hosting = table.lasting_host === you;
  const waiting = table.status === "lobby";
  const holder = table.members.find(({ id }) => id === seat.member);
  const moveUp = () => {
    const seats = table.seats.map(({ id }) => id).filter((id) => id !== seat.id);
    seats.splice(position - 1, 0, seat.id);
    return ask(link, { type: "reorder", seats });
  };
  const notes = [
    ...whereabouts(link, holder, seat.label),
    seat.bot && (holder ? t("roster.standingIn") : t(`players.bots.${seat.bot}`)),
    seat.ahead && t("players.ahead", { count: seat.ahead }),
    waiting && position === 0 && t("roster.goesFirst"),
  ];
  return row(
    picture(seat.picture),
    seat.label,
    notes,
    holder?.online === false,
    hosting &&
      waiting &&
      position > 0 &&
      button(t("roster.earlier", { name: seat.label }), "up", moveUp, "round quiet", {
        "data-key": `up ${seat.id}`,
      }),
    hasOptions(link, seat) &&
      button(
        t("roster.options", { name: seat.label }),
        seat.member === you ? "pencil" : "more",
        () => openSeat(link, seat),
        "round",
        {
          "data-key": `seat ${seat.id}`,
        },
      ),
  );
}

/**
 * @param {TableLink} link
 * @param {Member} member
 */
function watcherRow(link, member) {
  const { id, label: name, plays_next } = member;
  const options = () => openWatcher(link, member);
  return row(
    el("span", { class: "watcher" }, icon("eye")),
    name,
    [plays_next ? t("roster.playsNext") : t("roster.watching"), ...whereabouts(link, member, name)],
    !member.online,
    memberActions(link, member).length > 0 &&
      button(t("roster.options", { name }), "more", options, "round", {
        "data-key": `member ${id}`,
      }),
  );
}

/** @param {TableLink} link */
export const roster = (link) =>
  redrawn(
    el("ul", { class: "roster" }),
    () => [link.table.seats, link.table.members, link.table.host, link.table.lasting_host],
    () => {
      const { seats, members } = link.table;
      // A device whose seat has moved is listed only while it is there to watch.
      const watchers = members.filter(
        ({ id, moved_on, online }) =>
          (online || !moved_on) && seats.every(({ member }) => member !== id),
      );
      return [
        seats.map((seat, position) => seatRow(link, seat, position)),
        watchers.map((member) => watcherRow(link, member)),
      ];
    },
  );

/** @param {TableLink} link */
export const lockSwitch = (link) =>
  shownIf(
    () => !link.onDevice && isLastingHost(link),
    toggle(
      tableField(
        link,
        { label: t("roster.lock.label"), hint: t("roster.lock.hint") },
        () => link.table.locked,
        (locked) => ({ type: "lock", locked }),
      ),
    ),
  );
