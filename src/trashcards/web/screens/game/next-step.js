// After a few games: less help, or a longer game.

import { cardBack } from "../../art/cards.js";
import { crown } from "../../art/prizes.js";
import { oneAtATime } from "../../backend/api.js";
import { HELPS } from "../../base/constants.js";
import { t, useWords } from "../../base/words.js";
import { changeChild, childAt } from "../../saved/children.js";
import { lengthsFor, loadSettings, saveSettings } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { question } from "../../table/board/question.js";
import { who } from "../../table/board/seats.js";
import { couldBeLonger } from "../../table/results/rewards.js";
import { ask } from "../../ui/requests.js";

useWords("ending");

/** @type {(link: import("../../backend/link.js").TableLink, seat: number) => void} */
export function offerMore(link, seat) {
  const { id, help } = link.table.seats[seat];
  const less = HELPS[HELPS.indexOf(help) - 1];
  const lessHelp = async () => {
    await ask(link, { type: "edit_seat", seat: id, help: less });
    changeChild(childAt(link, seat)?.id ?? "", { help: less });
    await ask(link, { type: "rematch", at: link.step, rotate: true });
  };
  const longer = async () => {
    const length = lengthsFor(link.table.rules.start_size).first_to_three;
    const rules = { ...link.table.changed_rules, ...length };
    await ask(link, { type: "rematch", at: link.step, rotate: true, rules });
    saveSettings({ rules: { ...loadSettings().rules, ...length } });
  };
  /** @type {[Element, string, () => void][]} */
  const choices = [];
  if (less) {
    const label = less === "find" ? t("ending.next.find") : t("ending.next.place");
    choices.push([cardBack(null, prefs), label, oneAtATime(lessHelp)]);
  }
  if (couldBeLonger(link.table)) {
    choices.push([crown(), t("common.lengths.first_to_three"), oneAtATime(longer)]);
  }
  if (choices.length)
    question(t("ending.more", { name: who(link, seat) }), ...choices).classList.add(
      "equal-choices",
    );
}
