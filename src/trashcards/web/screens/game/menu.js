// The menu of a game in play.

import { dialog, el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { changeChild, childAt } from "../../saved/children.js";
import { childInSeat } from "../../saved/model/seating.js";
import { saveSettings } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { saved } from "../../saved/storage.js";
import { labelsFor } from "../../table/board/appearance.js";
import { seatsHere } from "../../table/board/seats.js";
import { foldedUnless, question, redrawn, shownIf } from "../../ui/forms.js";
import { askToLeave } from "../../ui/leaving.js";
import { button, confirmThen, forGrownUps } from "../../ui/page.js";
import { ask, follow, tableField } from "../../ui/requests.js";
import { forALostHost } from "../devices/lost-host.js";
import { lockSwitch, roster } from "../devices/roster.js";
import { isLastingHost } from "../devices/seat-options.js";
import { labelOptions } from "../display/counting-form.js";
import { openLook, paceOptions } from "../display/display-form.js";
import { helpOptions } from "../players/seat-form.js";
import { switchForm } from "../players/switch-form.js";
import { openGuide } from "../rules/how-to-play.js";

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Shell} from "../../base/types.js"
 */

useWords("look", "menu", "scanning");

/** @param {TableLink} link */
function helpFields(link) {
  const mine = () => link.table.seats.filter(({ member, bot }) => member === link.you && !bot);
  return redrawn(
    el("div", { class: "stack actions may-be-empty" }),
    () => mine().map(({ id, label, help }) => [id, label, help === "find"]),
    () =>
      mine().map((own) => {
        const { id, label, help } = own;
        const child = () => childInSeat(saved, link.table.id, id);
        /** @param {{help: string} | {labels: string}} changes */
        const remember = (changes) => changeChild(child()?.id ?? "", changes);
        const get = () => mine().find((seat) => seat.id === id)?.help ?? help;
        const field = tableField(
          link,
          { label: t("menu.helpFor", { name: label }) },
          get,
          (chosen) => {
            remember({ help: chosen });
            return { type: "edit_seat", seat: id, help: chosen };
          },
        );
        const labels = {
          label: t("menu.labelsFor", { name: label }),
          get: () => labelsFor(child()),
          set: (/** @type {string} */ labels) => remember({ labels }),
        };
        const counting = help === "find" || labels.get() !== "all";
        return [question(field, helpOptions()), counting && question(labels, labelOptions())];
      }),
  );
}

/** @param {TableLink} link */
function switchFields(link) {
  const children = () =>
    seatsHere(link).flatMap((seat) => {
      const child = childAt(link, seat);
      if (!child) return [];
      const set = (/** @type {string} */ scan) => changeChild(child.id, { scan });
      return { ...child, name: link.table.seats[seat].label, set };
    });
  const chosen = children().some(({ scan }) => scan);
  const fold = foldedUnless(chosen, t("scanning.title"), switchForm(children));
  return shownIf(() => children().length, fold);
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
  return question(field, paceOptions());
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

/** @type {(link: TableLink, shell: Shell, ...more: (Node | false)[]) => Node} */
const tiles = (link, shell, ...more) =>
  el(
    "div",
    { class: "tiles thirds" },
    button(t("common.home"), "home", shell.goHome),
    button(t("common.howToPlay"), "book", () => openGuide(link)),
    more,
  );

/** @type {(link: TableLink, shell: Shell) => void} */
export function openMenu(link, shell) {
  if (!prefs.lock) return openWholeMenu(link, shell);
  const unlock = () => {
    box.close();
    openWholeMenu(link, shell);
  };
  const box = dialog(
    t("menu.title"),
    tiles(link, shell, button(t("common.grownUps"), "lock", forGrownUps(unlock))),
  );
}

/** @type {(link: TableLink, shell: Shell) => void} */
function openWholeMenu(link, shell) {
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
    isLastingHost(link) &&
      over() &&
      button(t("menu.toLobby"), "sliders", () => ask(link, { type: "lobby", at: link.step })),
  ];
  const leave = () => askToLeave(link.table.id, () => location.replace("#/"));
  const openPlayers = () =>
    follow(link, dialog(t("menu.players"), roster(link), lockSwitch(link), forALostHost(link)));
  /** @type {HTMLDialogElement} */
  const box = dialog(
    t("menu.title"),
    tiles(
      link,
      shell,
      button(t("common.look"), "cards", openLook),
      !link.onDevice && button(t("common.invite"), "invite", shell.invite),
      button(t("menu.players"), "people", openPlayers),
      shownIf(
        () => over() && link.view?.rounds,
        button(t("menu.review"), "chart", `#/review/${link.table.id}`),
      ),
    ),
    redrawn(
      el("div", { class: "stack may-be-empty" }),
      () => [mayFinish(), over(), hosting(), betweenRounds(), link.view?.time_up],
      ending,
    ),
    helpFields(link),
    switchFields(link),
    shownIf(() => hasSay() && link.table.seats.some(({ bot }) => bot), paceField(link)),
    shownIf(() => link.kept, el("p", { class: "soft saved" }, t("menu.saved"))),
    shownIf(() => !link.kept, el("p", { class: "warning" }, t("menu.notKept"))),
    button(t("menu.leave"), "leave", leave, "quiet danger"),
  );
  follow(link, box);
}
