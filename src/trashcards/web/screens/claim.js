// A private link that moves a seat to this device.

import { api, refusedAs } from "../core/api.js";
import { el } from "../core/dom.js";
import { checkTable, enterTable, knownTable } from "../core/tables.js";
import { t, useWords } from "../core/words.js";
import { button, notice, showPage, showProblem } from "./page.js";

useWords("joining");

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 */
export function show(root, [table, ticket]) {
  // It waits for a tap, so that a messaging app's preview of the link does not use it up.
  const claim = async () => {
    const known = knownTable(table);
    if (known) await checkTable(known);
    try {
      enterTable(await api("claim", { table, ticket, token: knownTable(table)?.token }));
    } catch (error) {
      if (!refusedAs(error, "bad_ticket", "no_table")) throw error;
      showProblem(root, error);
    }
  };
  showPage(
    root,
    { title: t("joining.claimTitle"), style: "narrow" },
    notice(
      el("p", null, t("joining.claimDetail")),
      button(t("joining.claim"), null, claim, "primary big"),
    ),
  );
}
