// Who is at the table, and what may be done about each of them: in the lobby and during a game.

import { picture } from "../art/pictures.js";
import { inApp } from "../core/backend.js";
import { dialog, el } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { nameOf, rememberName } from "../core/settings.js";
import { facts, t, useWords } from "../core/words.js";
import { redrawn, shownIf, toggle } from "./forms.js";
import { button, confirmThen } from "./page.js";
import { ask, tableField } from "./requests.js";
import { seatForm } from "./seat-form.js";
import { openSeatLink } from "./sharing.js";

/**
 * @import {TableLink} from "../core/link.js"
 * @import {Member, Seat} from "../core/types.js"
 */

useWords("lobby", "players", "roster");

/** The gentler bot, since it may be standing in for a small child's opponent. */
const STAND_IN = "sleepy";

/**
 * @param {TableLink} link
 * @param {Member} member
 */
const askToRemove = (link, member) =>
  confirmThen(
    {
      title: t("roster.removeQuestion.title", { name: member.label }),
      detail: t("roster.removeQuestion.detail"),
      yes: t("roster.removeQuestion.yes"),
    },
    () => ask(link, { type: "remove_member", member: member.id }),
  );

/**
 * @param {TableLink} link
 * @param {Seat} seat
 * @param {() => void} close
 */
function seatActions(link, seat, close) {
  const { table, you } = link;
  const hosting = table.host === you;
  const waiting = table.status === "lobby";
  const holder = table.members.find(({ id }) => id === seat.member);
  /** @type {(label: string, icon: string, work: () => unknown, style?: string) => Node} */
  const action = (label, iconName, work, style) => {
    const run = async () => {
      await work();
      close();
    };
    return button(label, iconName, run, style);
  };
  /** @param {{type: string} & Record<string, unknown>} message */
  const send = (message) => () => ask(link, { ...message, seat: seat.id });
  /** @param {Member} member */
  const giving = ({ id, label }) => {
    if (id === seat.member)
      return id === you ? t("roster.takeBack") : t("roster.giveBack", { name: label });
    return id === you ? t("roster.playHere") : t("roster.giveTo", { name: label });
  };
  const takers = table.members.filter(({ id, online }) =>
    id === seat.member ? seat.bot : hosting && online,
  );
  return [
    takers.map((member) =>
      action(giving(member), "people", send({ type: "give_seat", member: member.id })),
    ),
    !inApp && action(t("roster.moveSeat"), "phone", () => openSeatLink(link, seat)),
    !seat.bot &&
      !waiting &&
      action(t("roster.seatToBot"), "robot", send({ type: "seat_bot", bot: STAND_IN })),
    waiting && action(t("roster.removeSeat"), "close", send({ type: "remove_seat" }), "danger"),
    hosting &&
      holder &&
      holder.id !== you &&
      action(
        t("roster.removeMember", { name: holder.label }),
        "leave",
        () => askToRemove(link, holder),
        "danger",
      ),
  ];
}

/**
 * @param {TableLink} link
 * @param {Seat} seat
 */
function openSeat(link, seat) {
  const { table, you } = link;
  const mayGiveHeadStart = table.host === you && table.status === "lobby";
  const draft = { ...seat };
  const save = async () => {
    const { picture, help, ahead, bot } = draft;
    const changes = { name: nameOf(draft), picture, help, ...(mayGiveHeadStart && { ahead }) };
    await ask(link, { type: "edit_seat", seat: seat.id, ...changes });
    if (bot !== seat.bot) await ask(link, { type: "seat_bot", seat: seat.id, bot });
    if (seat.id === table.seats.find(({ member }) => member === you)?.id) rememberName(draft);
    box.close();
  };
  const changed = () => {
    saving.hidden = false;
  };
  const saving = button(t("lobby.save"), "check", save, "primary", { hidden: true });
  const box = dialog(
    seat.label,
    seatForm(draft, table.seats.indexOf(seat) + 1, { changed, ahead: mayGiveHeadStart }),
    saving,
    el(
      "div",
      { class: "stack actions" },
      seatActions(link, seat, () => box.close()),
    ),
  );
}

/**
 * @param {TableLink} link
 * @param {Member | undefined} member
 * @param {string} label only the seat that a member is named after says that they are the host
 */
function whereabouts({ table, you }, member, label) {
  if (!member || inApp) return [];
  const place =
    member.id === you ? t("roster.here") : member.online ? t("roster.elsewhere") : t("roster.away");
  return [place, member.id === table.host && member.label === label && t("roster.host")];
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
  const hosting = table.host === you;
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
    (hosting || seat.member === you) &&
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
const watcherRow = (link, member) =>
  row(
    el("span", { class: "watcher" }, icon("eye")),
    member.label,
    [t("roster.watching"), ...whereabouts(link, member, member.label)],
    !member.online,
    link.table.host === link.you &&
      member.id !== link.you &&
      button(
        t("roster.removeMember", { name: member.label }),
        "close",
        () => askToRemove(link, member),
        "round quiet",
      ),
  );

/** @param {TableLink} link */
export const roster = (link) =>
  redrawn(
    el("ul", { class: "roster" }),
    () => [link.table.seats, link.table.members, link.table.host],
    () => {
      const { seats, members } = link.table;
      const watchers = members.filter(({ id }) => seats.every(({ member }) => member !== id));
      return [
        seats.map((seat, position) => seatRow(link, seat, position)),
        watchers.map((member) => watcherRow(link, member)),
      ];
    },
  );

/** @param {TableLink} link */
export const lockSwitch = (link) =>
  shownIf(
    () => !inApp && link.table.host === link.you,
    toggle(
      tableField(
        link,
        { label: t("roster.lock.label"), hint: t("roster.lock.hint") },
        () => link.table.locked,
        (locked) => ({ type: "lock", locked }),
      ),
    ),
  );
