// A table that is waiting for its players.

import { NEAR } from "../../backend/backend.js";
import { MAX_SEATS } from "../../base/constants.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { keepChild } from "../../saved/children.js";
import { awaitSeats } from "../../saved/model/seating.js";
import { named, namedFor, newSeat } from "../../saved/next-game.js";
import { playersAt } from "../../saved/seating.js";
import { change } from "../../saved/storage.js";
import { redrawn, refresh, shownIf, warning } from "../../ui/forms.js";
import { askToLeave } from "../../ui/leaving.js";
import { lockControls } from "../../ui/lock.js";
import { button, confirmThen, faces, panel, showPage } from "../../ui/page.js";
import { ask } from "../../ui/requests.js";
import { addedPerson, seatForm } from "../players/seat-form.js";
import { agreeOnNames } from "../players/to-server.js";
import { Forecast, headStartWarning } from "../rules/forecast.js";
import { inBrief, openGuide } from "../rules/how-to-play.js";
import { changeRules, keepRoad } from "../rules/table-rules.js";
import { askToBegin } from "./confirm-start.js";
import { forALostHost } from "./lost-host.js";
import { askOwnName } from "./own-name.js";
import { lockSwitch, roster } from "./roster.js";
import { isLastingHost } from "./seat-options.js";
import { invitation } from "./sharing.js";

/** @import {TableLink} from "../../backend/link.js" */

useWords("lobby", "players", "setup", "sharing");
useStyles("ui/forms.css", "screens/devices/devices.css");

/** @param {TableLink} link */
async function addPerson(link) {
  const others = playersAt(link);
  const seat = await addedPerson(others);
  if (!seat) return;
  const add = async () => {
    if (link.backend !== NEAR && !(await agreeOnNames([seat]))) return;
    keepChild(seat);
    const { id } = link.table;
    await change((rows) => awaitSeats(rows, id, [`${seat.child}`]));
    try {
      await ask(link, { type: "add_seat", seat: namedFor(link.backend, seat) });
    } catch (error) {
      // Or this child would be given the next seat that comes here.
      change((rows) => awaitSeats(rows, id, []));
      throw error;
    }
    box.close();
  };
  const box = dialog(
    t("lobby.addPerson"),
    seatForm(seat, link.table.seats.length + 1, { changed() {}, others }),
    button(t("lobby.add"), "plus", add, "primary"),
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
  const present = () => t("lobby.present", { names: link.table.members.map(({ label }) => label) });
  const left = new AbortController();
  const forecast = new Forecast(() => refresh(root), left.signal);
  const uneven = () => new Set(link.table.seats.map(({ ahead }) => ahead)).size > 1;
  const lopsided = () => {
    const { seats, settled } = link.table;
    const names = seats.map(({ label }) => label);
    return headStartWarning(names, { settled, favourites: uneven() ? forecast.favourites : [] });
  };
  const addBot = () =>
    ask(link, { type: "add_seat", seat: named(newSeat("sleepy", link.table.seats)) });
  const forChildren = { "data-for-children": true };
  const leave = () => askToLeave(link.table.id, () => location.replace("#/"));
  const begin = () => askToBegin(link);
  // No seat can be added to a game that has begun, and a child will tap the big yellow button.
  const expectingGuests = () => link.table.game === 0 && link.table.members.length === 1;
  const start = () =>
    expectingGuests()
      ? confirmThen(
          {
            title: t("lobby.startQuestion.title"),
            detail: t("lobby.startQuestion.detail"),
            yes: t("lobby.startQuestion.yes"),
          },
          begin,
        )
      : begin();

  const invite = panel(
    t("sharing.inviteTitle"),
    askOwnName(link),
    redrawn(
      el("div"),
      () => link.table.code,
      () => {
        const { code } = link.table;
        return code
          ? invitation(code)
          : button(t("common.invite"), "invite", () => ask(link, { type: "invite" }));
      },
    ),
    lockSwitch(link),
  );
  const seats = panel(
    t("lobby.players"),
    roster(link),
    forALostHost(link),
    redrawn(el("p", { class: "visually-hidden", role: "status" }), present, present),
    shownIf(
      hasRoom,
      el(
        "div",
        { class: "buttons" },
        button(t("lobby.addPerson"), "invite", () => addPerson(link), "compact"),
        shownIf(() => isLastingHost(link), button(t("players.addBot"), "robot", addBot, "compact")),
      ),
    ),
  );
  const rules = panel(
    t("setup.rules"),
    redrawn(
      el("ul", { class: "facts" }),
      () => inBrief(link),
      () => inBrief(link).map((fact) => el("li", null, fact)),
    ),
    el(
      "div",
      { class: "buttons" },
      button(t("common.howToPlay"), "book", () => openGuide(link), "compact", forChildren),
      shownIf(
        () => isLastingHost(link),
        button(t("lobby.changeRules"), "sliders", () => changeRules(link), "compact"),
      ),
    ),
  );
  const leaving = button(t("lobby.leave"), "leave", leave, "glass");
  // The host is here to invite, and a guest to see who has come.
  let columns = hosting()
    ? [[invite], [seats, rules, leaving]]
    : [
        [seats, rules],
        [invite, leaving],
      ];
  if (link.onDevice) columns = [[seats], [rules, leaving]];
  const waiting = () => t("lobby.waitingFor", { host: hostName() });
  showPage(
    root,
    { title: link.onDevice ? t("lobby.titleInApp") : t("lobby.title"), languages: true },
    el(
      "div",
      { class: "columns" },
      columns.map((column) => el("div", { class: "stack" }, column)),
    ),

    el(
      "div",
      { class: "next-step" },
      warning(lopsided),
      el(
        "div",
        { class: "buttons" },
        redrawn(
          el("div", { class: "arrived" }),
          () => link.table.seats,
          () => faces(link.table.seats),
        ),
        shownIf(hosting, button(t("lobby.start"), "play", start, "primary", forChildren)),
        shownIf(() => !hosting(), redrawn(el("p", { class: "caption" }), waiting, waiting)),
      ),
    ),
  );
  const followSeats = keepRoad(link);
  const update = () => {
    followSeats();
    if (uneven()) forecast.update(link.table.rules, link.table.seats);
    refresh(root);
  };
  update();
  lockControls(root);
  const stop = link.on("table", update);
  return () => {
    left.abort();
    stop();
  };
}
