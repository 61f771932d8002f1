// What may be done about a seat or a member. Nothing is offered that the table would refuse.

import { NEAR } from "../../backend/backend.js";
import { dialog, el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { setMaySendName } from "../../saved/children.js";
import { named, namedFor } from "../../saved/next-game.js";
import { playersAt, putInSeat } from "../../saved/seating.js";
import { redrawn, shownIf } from "../../ui/forms.js";
import { button, confirmThen } from "../../ui/page.js";
import { ask, follow, STAND_IN_BOT } from "../../ui/requests.js";
import { seatForm } from "../players/seat-form.js";
import { agreeOnNames } from "../players/to-server.js";
import { openSeatLink } from "./sharing.js";

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Member, Seat} from "../../base/types.js"
 * @typedef {{title: string, detail: string, yes: string}} Question
 * @typedef {{label: string, icon: string, work: () => unknown, style?: string,
 *   question?: Question | false}} Action
 */

useWords("lobby", "roster");

/** @param {TableLink} link */
export const isLastingHost = ({ table, you }) => table.lasting_host === you;

/**
 * The table would let a stand-in do more, but the page offers one only what keeps a game going.
 * @type {(link: TableLink, seat: Seat) => boolean}
 */
const mayChange = (link, { member }) => member === link.you || isLastingHost(link);

/**
 * @param {TableLink} link
 * @param {Member} member
 * @returns {Action[]}
 */
export function memberActions(link, { id, label, plays_next }) {
  const { table, you } = link;
  if (table.host !== you) return [];
  const send = (/** @type {string} */ type) => () => ask(link, { type, member: id });
  const watching = table.seats.every(({ member }) => member !== id);
  const name = id === you ? null : label;
  return [
    watching &&
      !plays_next &&
      table.free > 0 && {
        label:
          table.status === "lobby" ? t("roster.seat", { name }) : t("roster.seatNext", { name }),
        icon: "invite",
        work: send("seat_member"),
      },
    id !== you &&
      isLastingHost(link) && {
        label: t("roster.handOver", { name: label }),
        icon: "people",
        work: send("hand_over"),
        question: {
          title: t("roster.handOverQuestion.title", { name: label }),
          detail: t("roster.handOverQuestion.detail"),
          yes: t("roster.handOverQuestion.yes"),
        },
      },
    id !== you &&
      isLastingHost(link) && {
        label: t("roster.removeMember", { name: label }),
        icon: "leave",
        work: send("remove_member"),
        style: "danger",
        question: {
          title: t("roster.removeQuestion.title", { name: label }),
          detail: t("roster.removeQuestion.detail"),
          yes: t("roster.removeQuestion.yes"),
        },
      },
  ].filter((action) => action !== false);
}

/**
 * @param {TableLink} link
 * @param {Seat} seat
 * @returns {Action[]}
 */
function seatActions(link, seat) {
  const { table, you } = link;
  const hosting = table.host === you;
  const waiting = table.status === "lobby";
  const allowed = mayChange(link, seat);
  const holder = table.members.find(({ id }) => id === seat.member);
  const name = seat.label;
  /** @param {{type: string} & Record<string, unknown>} message */
  const send = (message) => () => ask(link, { ...message, seat: seat.id });
  /** @type {(detail: string) => Question} */
  const taking = (detail) => ({
    title: t("roster.takeQuestion.title", { name }),
    detail,
    yes: t("roster.takeQuestion.yes"),
  });
  /** @type {(member: Member) => Action} */
  const give = ({ id, label }) => {
    const action = { icon: "people", work: send({ type: "give_seat", member: id }) };
    if (id === seat.member) {
      const back = id === you ? t("roster.takeBack") : t("roster.giveBack", { name: label });
      return { ...action, label: back };
    }
    return {
      ...action,
      label: id === you ? t("roster.playHere") : t("roster.giveTo", { name: label }),
      question:
        holder && taking(t("roster.takeQuestion.byPerson", { name: id === you ? null : label })),
    };
  };
  const takers = table.members.filter(({ id, online }) =>
    id === seat.member
      ? seat.bot && (allowed || (hosting && id !== table.lasting_host))
      : isLastingHost(link) && online,
  );
  return [
    ...takers.map(give),
    allowed &&
      !link.onDevice && {
        label: t("roster.moveSeat"),
        icon: "phone",
        work: () => openSeatLink(link, seat),
      },
    (allowed || hosting) &&
      !seat.bot &&
      !waiting && {
        label: t("roster.seatToBot"),
        icon: "robot",
        work: send({ type: "seat_bot", bot: STAND_IN_BOT }),
        question: seat.member !== you && taking(t("roster.takeQuestion.byBot")),
      },
    allowed &&
      waiting && {
        label: t("roster.removeSeat"),
        icon: "close",
        work: send({ type: "remove_seat" }),
        style: "danger",
        question: holder && {
          title: t("roster.removeSeatQuestion.title", { name }),
          detail: t("roster.removeSeatQuestion.detail"),
          yes: t("roster.removeSeatQuestion.yes"),
        },
      },
    ...(holder ? memberActions(link, holder) : []),
  ].filter((action) => action !== false);
}

/** @type {(link: TableLink, seat: Seat) => boolean} */
export const hasOptions = (link, seat) =>
  mayChange(link, seat) || seatActions(link, seat).length > 0;

/**
 * A dialog that keeps up with the table, and closes when `actions` finds its subject gone.
 * @param {TableLink} link
 * @param {string} title
 * @param {() => Action[] | undefined} actions
 * @param {Node[]} form
 */
function openOptions(link, title, actions, ...form) {
  /** @param {Action} action */
  const draw = ({ label, icon, work, style, question }) => {
    const run = async () => {
      await work();
      box.close();
    };
    const tap = question ? () => confirmThen(question, run) : run;
    return button(label, icon, tap, style, { "data-key": label });
  };
  const list = redrawn(el("div", { class: "stack actions" }), actions, () => actions()?.map(draw));
  /** @type {HTMLDialogElement} */
  const box = follow(link, dialog(title, form, list));
  box.addEventListener(
    "close",
    link.on("table", () => actions() || box.close()),
  );
  return box;
}

/**
 * @param {TableLink} link
 * @param {Member} member
 */
export const openWatcher = (link, { id, label }) =>
  openOptions(link, label, () => {
    const member = link.table.members.find((each) => each.id === id);
    return member && link.table.host === link.you ? memberActions(link, member) : undefined;
  });

/**
 * @param {TableLink} link
 * @param {Seat} seat as it is when the dialog opens
 */
export function openSeat(link, seat) {
  const { table } = link;
  const now = () => link.table.seats.find(({ id }) => id === seat.id);
  const others = playersAt(link);
  /** @type {import("../../saved/children.js").Player} */
  const draft = { ...seat, ...others.find(({ id }) => id === seat.id) };
  const before = { ...named(draft), child: draft.child };
  // Only what was changed here is sent, since someone else may have changed the rest meanwhile.
  const save = async () => {
    const swapped = draft.child !== before.child;
    if (link.backend !== NEAR && swapped && !(await agreeOnNames([draft]))) return;
    // A name that is typed here is meant for this table.
    const edited = swapped ? namedFor(link.backend, draft) : named(draft);
    if (link.backend !== NEAR && !swapped && draft.child && draft.edits?.name)
      setMaySendName(draft.child, true);
    const keys = /** @type {const} */ (["name", "nameless", "picture", "help", "ahead"]);
    const renamed = edited.name !== before.name || edited.nameless !== before.nameless;
    const changes = keys
      .filter((key) => (key.startsWith("name") ? renamed : edited[key] !== before[key]))
      .map((key) => [key, edited[key]]);
    if (changes.length) {
      await ask(link, { type: "edit_seat", seat: seat.id, ...Object.fromEntries(changes) });
    }
    if (draft.bot !== seat.bot && now()?.bot) {
      await ask(link, { type: "seat_bot", seat: seat.id, bot: draft.bot });
    }
    if (draft.child) putInSeat(table.id, seat.id, draft);
    box.close();
  };
  const changed = () => {
    saving.hidden = false;
  };
  const saving = button(t("lobby.save"), "check", save, "primary", { hidden: true });
  const ahead = isLastingHost(link) && table.status === "lobby";
  const form = seatForm(draft, table.seats.findIndex(({ id }) => id === seat.id) + 1, {
    changed,
    ahead,
    others,
  });
  const box = openOptions(
    link,
    seat.label,
    () => {
      const current = now();
      return current && hasOptions(link, current) ? seatActions(link, current) : undefined;
    },
    shownIf(() => mayChange(link, now() ?? seat), el("div", { class: "stack" }, form, saving)),
  );
}
