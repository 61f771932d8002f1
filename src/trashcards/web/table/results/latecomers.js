// On a game's results: those who watched it, and the host's way to seat them for the next.

import { icon } from "../../art/icons.js";
import { oneAtATime, Refused } from "../../backend/api.js";
import { el, redraw } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Member} from "../../base/types.js"
 */

useWords("rollCall");

/**
 * @param {HTMLElement} place
 * @param {TableLink} link
 */
export function showLatecomers(place, link) {
  const { table, you } = link;
  const hosting = table.host === you;
  const watchers = table.members.filter(
    ({ id, online, moved_on }) =>
      online && !moved_on && table.seats.every(({ member }) => member !== id),
  );
  /** @param {Member} member */
  const line = ({ id, label, plays_next }) => {
    const name = id === you ? null : label;
    if (plays_next) return el("p", null, t("rollCall.playsNext", { name }));
    if (!table.free) return (hosting || !name) && el("p", null, t("rollCall.full", { name }));
    if (!hosting) return !name && el("p", null, t("rollCall.hostCanSeat"));
    const onclick = oneAtATime(async () => {
      const reply = await link.send({ type: "seat_member", member: id });
      if (reply.type === "refused") throw new Refused(reply);
    });
    return el("button", { class: "button", onclick }, icon("invite"), t("rollCall.seat", { name }));
  };
  const state = [watchers.map(({ id, plays_next }) => [id, plays_next]), hosting, table.free];
  redraw(place, state, () => watchers.map(line));
}
