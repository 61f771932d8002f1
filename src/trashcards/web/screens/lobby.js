// A table that is waiting for its players.

import { getInfo } from "../core/api.js";
import { dialog, el } from "../core/dom.js";
import { MAX_SEATS, named, newSeat, saveSettings } from "../core/settings.js";
import { common } from "../words/common.js";
import { length, players, rules as ruleWords } from "../words/setup.js";
import { sharing, lobby as words } from "../words/together.js";
import { redrawn, refresh, shownIf, warning } from "./forms.js";
import { inBrief, openGuide } from "./guide.js";
import { askToLeave } from "./leaving.js";
import { button, confirmThen, faces, panel, showPage } from "./page.js";
import { ask } from "./requests.js";
import { lockSwitch, roster } from "./roster.js";
import { lengthForm, rulesForm } from "./rules-form.js";
import { seatForm } from "./seat-form.js";
import { invitation } from "./sharing.js";

/** @import {TableLink} from "../core/link.js" */

/** @param {TableLink} link */
function addPerson(link) {
  const seat = newSeat(null, link.table.seats);
  const add = async () => {
    await ask(link, { type: "add_seat", seat: named(seat) });
    box.close();
  };
  const box = dialog(
    words.addPerson,
    seatForm(seat, link.table.seats.length + 1, { changed() {} }),
    button(words.add, "plus", add, "primary"),
  );
}

/** @param {TableLink} link */
async function changeRules(link) {
  const rules = { ...link.table.rules };
  const editing = { rules, info: await getInfo(), changed: () => refresh(box) };
  const save = async () => {
    await ask(link, { type: "set_rules", rules });
    saveSettings({ rules });
    box.close();
  };
  /** @type {HTMLDialogElement} */
  const box = dialog(
    ruleWords.title,
    el("h3", null, length.title),
    lengthForm(editing),
    rulesForm(editing),
    button(words.save, "check", save, "primary"),
  );
}

/**
 * @param {HTMLElement} root
 * @param {TableLink} link
 * @returns {() => void} a function that unmounts it
 */
export function mountLobby(root, link) {
  const hosting = () => link.table.host === link.you;
  const hasRoom = () => link.table.seats.length < MAX_SEATS;
  const hostName = () => link.table.members.find(({ id }) => id === link.table.host)?.label ?? "";
  const present = () => words.present(link.table.members.map(({ label }) => label));
  const settled = () => {
    const names = link.table.settled.map((seat) => link.table.seats[seat].label);
    return names.length ? players.settled(names) : "";
  };
  const addBot = () => ask(link, { type: "add_seat", seat: named(newSeat("sleepy", [])) });
  const leave = () => askToLeave(link.table.id, () => location.replace("#/"));
  const begin = () => ask(link, { type: "start", at: link.step });
  // No seat can be added to a game that has begun, and a child will tap the big yellow button.
  const expectingGuests = () => link.table.game === 0 && link.table.members.length === 1;
  const start = () => (expectingGuests() ? confirmThen(words.startQuestion, begin) : begin());

  const invite = panel(
    sharing.inviteTitle,
    redrawn(
      el("div"),
      () => link.table.code,
      () => {
        const { code } = link.table;
        return code
          ? invitation(code)
          : button(common.invite, "invite", () => ask(link, { type: "invite" }));
      },
    ),
    lockSwitch(link),
  );
  const seats = panel(
    words.players,
    roster(link),
    redrawn(el("p", { class: "visually-hidden", role: "status" }), present, present),
    shownIf(
      hasRoom,
      el(
        "div",
        { class: "buttons" },
        button(words.addPerson, "invite", () => addPerson(link), "compact"),
        shownIf(hosting, button(players.addBot, "robot", addBot, "compact")),
      ),
    ),
  );
  const rules = panel(
    ruleWords.title,
    redrawn(
      el("ul", { class: "facts" }),
      () => inBrief(link.table),
      () => inBrief(link.table).map((fact) => el("li", null, fact)),
    ),
    el(
      "div",
      { class: "buttons" },
      button(
        common.howToPlay,
        "book",
        () => openGuide(link.table, link.table.seats.length),
        "compact",
      ),
      shownIf(
        hosting,
        button(words.changeRules, "sliders", () => changeRules(link), "compact"),
      ),
    ),
  );
  const leaving = button(words.leave, "leave", leave, "glass");
  // The host is here to invite, and a guest to see who has come.
  const columns = hosting()
    ? [[invite], [seats, rules, leaving]]
    : [
        [seats, rules],
        [invite, leaving],
      ];
  const waiting = () => words.waitingFor(hostName());
  showPage(
    root,
    { title: words.title },
    el(
      "div",
      { class: "columns" },
      columns.map((column) => el("div", { class: "stack" }, column)),
    ),

    el(
      "div",
      { class: "next-step" },
      warning(settled),
      el(
        "div",
        { class: "buttons" },
        redrawn(
          el("div", { class: "arrived" }),
          () => link.table.seats,
          () => faces(link.table.seats),
        ),
        shownIf(hosting, button(words.start, "play", start, "primary")),
        shownIf(() => !hosting(), redrawn(el("p", { class: "caption" }), waiting, waiting)),
      ),
    ),
  );
  return link.on("table", () => refresh(root));
}
