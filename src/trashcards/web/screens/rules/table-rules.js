// Changing the rules of a table that is waiting for its players.

import { getInfo } from "../../backend/api.js";
import { dialog, el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { loadSettings, noteAt, saveSettings } from "../../saved/next-game.js";
import { rememberedOptions, roadAt, sortOptions, withTruck } from "../../saved/team-rules.js";
import { refresh, shownIf } from "../../ui/forms.js";
import { button } from "../../ui/page.js";
import { ask } from "../../ui/requests.js";
import { lengthForm, rulesForm } from "./rules-form.js";
import { kindForm, roadForm } from "./team-form.js";

/** @import {TableLink} from "../../backend/link.js" */

useWords("lobby", "setup", "team");

/** @param {TableLink} link */
export async function changeRules(link) {
  const [info, settings] = [await getInfo(), loadSettings()];
  const all = rememberedOptions(settings, info, link.table.rules);
  const seats = () => link.table.seats;
  const changed = () => refresh(box);
  const chosen = all.together ? roadAt(link.table.id) : settings.road;
  const editing = { rules: all, info, changed, seats, road: chosen ?? null };
  const save = async () => {
    const { road } = editing;
    const sorted = sortOptions(all, info);
    const rules = await withTruck({ rules: sorted.rules, seats: seats(), road });
    await ask(link, { type: "set_rules", rules });
    noteAt(link.table.id, { road });
    saveSettings({ ...sorted, rules, road });
    box.close();
  };
  /** @type {(together: boolean, title: string, form: Node[]) => Node} */
  const under = (together, title, form) =>
    shownIf(
      () => all.together === together,
      el("div", { class: "stack" }, el("h3", null, title), form),
    );
  /** @type {HTMLDialogElement} */
  const box = dialog(
    t("setup.rules"),
    kindForm(editing),
    under(false, t("setup.length"), lengthForm(editing)),
    under(true, t("team.road"), roadForm(editing)),
    rulesForm(editing),
    button(t("lobby.save"), "check", save, "primary"),
  );
}

/**
 * A bigger team needs a longer road, so the host moves the truck as players come and go.
 * @param {TableLink} link
 * @returns {() => Promise<void>} to call whenever the table changes
 */
export function keepRoad(link) {
  const team = () => `${link.table.seats.map(({ ahead }) => ahead).sort()}`;
  let known = team();
  return async () => {
    if (team() === known) return;
    const [asked, { changed_rules, seats, host }] = [team(), link.table];
    known = asked;
    if (host !== link.you) return;
    const road = roadAt(link.table.id);
    const rules = await withTruck({ rules: changed_rules, seats, road }).catch(() => changed_rules);
    const wanted = asked === known && link.table.status === "lobby";
    if (wanted && rules.truck !== changed_rules.truck) link.send({ type: "set_rules", rules });
  };
}
