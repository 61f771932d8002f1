// A private link that moves a seat to this device.

import { refusedAs } from "../../backend/api.js";
import { FAR, useBackend } from "../../backend/backend.js";
import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { findLost } from "../../saved/sync-tables.js";
import { askForPlace, checkTable, enterTable, knownTable } from "../../saved/table-keys.js";
import { button, notice, showPage, showProblem } from "../../ui/page.js";

useWords("joining");

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 * @param {AbortSignal} signal
 */
export function show(root, [table, ticket], signal) {
  useBackend(FAR, signal);
  // It waits for a tap, so that a messaging app's preview of the link does not use it up.
  const claim = async () => {
    const known = knownTable(table);
    await (known ? checkTable(known) : findLost(table));
    try {
      const body = { table, ticket, token: knownTable(table)?.token };
      enterTable(
        await askForPlace("claim", body, {
          about: `claim ${ticket}`,
          backend: FAR,
          table,
          children: [],
        }),
      );
    } catch (error) {
      if (!refusedAs(error, "bad_ticket", "no_table")) throw error;
      showProblem(root, error);
      // This device may be the one that used the link, in another tab or with its answer lost.
      if (knownTable(table)) {
        root.querySelector(".notice p")?.after(button(t("joining.toTable"), null, `#/t/${table}`));
      }
    }
  };
  showPage(
    root,
    { title: t("joining.claimTitle"), style: "narrow", languages: true },
    notice(
      el("p", null, t("joining.claimDetail")),
      button(t("joining.claim"), null, claim, "primary big"),
    ),
  );
}
