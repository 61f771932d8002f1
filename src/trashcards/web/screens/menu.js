// The menu of a game in play.

import { inApp } from "../core/backend.js";
import { dialog, el } from "../core/dom.js";
import { loadSettings, nameOf, saveSettings } from "../core/settings.js";
import { t, useWords } from "../core/words.js";
import { choice, question, redrawn, shownIf } from "./forms.js";
import { openGuide } from "./guide.js";
import { askToLeave } from "./leaving.js";
import { openLook, paceOptions } from "./look.js";
import { button, confirmThen } from "./page.js";
import { ask, follow, tableField } from "./requests.js";
import { lockSwitch, roster } from "./roster.js";
import { helpOptions } from "./seat-form.js";

/**
 * @import {TableLink} from "../core/link.js"
 * @import {Shell} from "../core/types.js"
 */

useWords("look", "menu");

/**
 * The child's next game starts with this help too.
 * @type {(name: string, help: import("../core/types.js").NewSeat["help"]) => void}
 */
function rememberHelp(name, help) {
  const { seats } = loadSettings();
  const own = seats.find((seat) => !seat.bot && nameOf(seat) === name);
  if (!own) return;
  own.help = help;
  saveSettings({ seats });
}

/** @param {TableLink} link */
function helpFields(link) {
  const mine = () => link.table.seats.filter(({ member, bot }) => member === link.you && !bot);
  return redrawn(
    el("div", { class: "stack actions may-be-empty" }),
    () => mine().map(({ id, label }) => [id, label]),
    () =>
      mine().map(({ id, name, label, help }) => {
        const get = () => mine().find((seat) => seat.id === id)?.help ?? help;
        const field = tableField(
          link,
          { label: t("menu.helpFor", { name: label }) },
          get,
          (chosen) => {
            rememberHelp(name, chosen);
            return { type: "edit_seat", seat: id, help: chosen };
          },
        );
        return question(field, helpOptions());
      }),
  );
}

/** @param {TableLink} link */
function paceField(link) {
  const field = tableField(
    link,
    { label: t("look.pace") },
    () => link.table.pace,
    (pace) => {
      saveSettings({ pace });
      return { type: "pace", pace };
    },
  );
  return choice(field, paceOptions(), "even");
}

/**
 * @param {TableLink} link
 * @param {() => void} [agreed]
 */
export const askToFinish = (link, agreed) =>
  confirmThen(
    {
      title: t(
        link.view?.phase === "deal" ? "menu.finishQuestion.now" : "menu.finishQuestion.later",
      ),
      detail: t("menu.finishQuestion.detail"),
      yes: t("menu.finishQuestion.yes"),
    },
    async () => {
      await ask(link, { type: "finish" });
      agreed?.();
    },
  );

/**
 * @param {TableLink} link
 * @param {Shell} shell
 */
export function openMenu(link, shell) {
  const hosting = () => link.table.host === link.you;
  const hasSay = () => hosting() || link.table.seats.some(({ member }) => member === link.you);
  const over = () => link.view?.phase === "over";
  const betweenRounds = () => link.view?.phase === "deal";
  const finish = () => askToFinish(link, () => box.close());
  const mayFinish = () => hasSay() && !over() && link.table.rules.max_rounds !== 1;
  const ending = () => [
    mayFinish() &&
      (link.view?.time_up
        ? button(t("menu.finishing"), "moon", finish, "", { disabled: true })
        : button(betweenRounds() ? t("menu.finishNow") : t("menu.finish"), "moon", finish)),
    hosting() &&
      over() &&
      button(t("menu.toLobby"), "sliders", () => ask(link, { type: "lobby", at: link.step })),
  ];
  const leave = () => askToLeave(link.table.id, () => location.replace("#/"));
  const openPlayers = () => follow(link, dialog(t("menu.players"), roster(link), lockSwitch(link)));
  /** @type {HTMLDialogElement} */
  const box = dialog(
    t("menu.title"),
    el(
      "div",
      { class: "tiles thirds" },
      button(t("common.home"), "home", shell.goHome),
      button(t("common.howToPlay"), "book", () => openGuide(link)),
      button(t("common.look"), "cards", openLook),
      !inApp && button(t("common.invite"), "invite", shell.invite),
      button(t("menu.players"), "people", openPlayers),
      button(t("menu.download"), "download", shell.downloadRecord),
    ),
    redrawn(
      el("div", { class: "stack may-be-empty" }),
      () => [mayFinish(), over(), hosting(), betweenRounds(), link.view?.time_up],
      ending,
    ),
    helpFields(link),
    shownIf(() => hasSay() && link.table.seats.some(({ bot }) => bot), paceField(link)),
    shownIf(() => link.kept, el("p", { class: "soft saved" }, t("menu.saved"))),
    shownIf(() => !link.kept, el("p", { class: "warning" }, t("menu.notKept"))),
    button(t("menu.leave"), "leave", leave, "quiet danger"),
  );
  follow(link, box);
}
