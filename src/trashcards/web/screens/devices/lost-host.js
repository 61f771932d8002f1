// A browser that has lost its key cannot prove that it was the host's, so it can only start anew.

import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { firstPerson, loadSettings } from "../../saved/next-game.js";
import { folded, shownIf } from "../../ui/forms.js";
import { button } from "../../ui/page.js";
import { deal } from "../players/dealing.js";

useWords("far");

/** @param {import("../../backend/link.js").TableLink} link */
export function forALostHost(link) {
  const hostIsAway = () =>
    link.table.members.some(({ id, online }) => id === link.table.lasting_host && !online);
  const startAnew = () => {
    const { changed_rules: rules, pace, seats } = link.table;
    const me = loadSettings().seats.find(({ bot }) => !bot) ?? firstPerson();
    const robots = seats.filter(({ bot, member }) => bot && member === null);
    return deal({ rules, pace, first: 0, seats: [{ ...me, ahead: 0 }, ...robots] }, true);
  };
  return shownIf(
    hostIsAway,
    folded(
      t("far.lostHost.title"),
      el("p", null, t("far.lostHost.detail")),
      button(t("far.lostHost.newTable"), "plus", startAnew),
    ),
  );
}
