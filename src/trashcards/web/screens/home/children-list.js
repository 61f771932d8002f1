// The children on this device, for a grown-up to remove one or to merge two.

import { picture } from "../../art/pictures.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { everyChild } from "../../saved/children.js";
import { COUNTS, countsKey } from "../../saved/model/counts.js";
import {
  belongingsIn,
  bringChildBack,
  mergeChildren,
  removeChild,
} from "../../saved/model/merging.js";
import { nameOf } from "../../saved/next-game.js";
import { changeOrRefuse, onSaved, randomId } from "../../saved/storage.js";
import { redrawn, refresh } from "../../ui/forms.js";
import { button, confirmThen, whileOpen } from "../../ui/page.js";
import { pick } from "../players/choosing.js";

/**
 * @import {Child} from "../../saved/model/children.js"
 * @import {Belongings} from "../../saved/model/merging.js"
 */

useWords("children", "players");
useStyles("ui/forms.css", "screens/devices/devices.css");

/** @param {Child} child */
async function askToMerge(child) {
  const name = nameOf(child);
  const others = () => [{ choices: everyChild().filter(({ id }) => id !== child.id) }];
  const kept = await pick(t("children.merge.which", { name }), others);
  if (!kept) return;
  const question = {
    title: t("children.merge.title", { name, other: nameOf(kept) }),
    detail: t("children.merge.detail", { name: kept.name || child.name || nameOf(kept) }),
    yes: t("children.merge.yes"),
  };
  confirmThen(question, () => {
    const at = Date.now();
    return changeOrRefuse((rows) => mergeChildren(rows, kept.id, child.id, at), COUNTS);
  });
}

export function openChildren() {
  /** @type {{name: string, had: Belongings, newcomer: string}[]} */
  const removed = [];
  /** @param {Child} child */
  const remove = async (child) => {
    const fresh = { device: randomId(), newcomer: randomId() };
    let had = belongingsIn({});
    await changeOrRefuse((rows) => {
      had = structuredClone(belongingsIn(rows, child.id));
      removeChild(rows, child.id, fresh);
    }, countsKey(child.id));
    removed.push({ name: nameOf(child), had, newcomer: fresh.newcomer });
    refresh(box);
    undo.querySelector("button")?.focus();
  };
  /** @param {Child} child */
  const row = (child) => {
    const name = nameOf(child);
    return el(
      "li",
      null,
      picture(child.picture),
      el("span", { class: "caption" }, t("common.stars", { name, count: child.stars })),
      everyChild().length > 1 &&
        button(t("children.merge.label", { name }), "people", () => askToMerge(child), "round"),
      button(t("children.remove", { name }), "bin", () => remove(child), "round"),
    );
  };
  const undo = redrawn(
    el("div", { class: "stack actions may-be-empty" }),
    () => removed.length,
    () =>
      removed.map((each) => {
        const bringBack = async () => {
          await changeOrRefuse((rows) => bringChildBack(rows, each.had, each.newcomer), COUNTS);
          removed.splice(removed.indexOf(each), 1);
          refresh(box);
        };
        return button(t("players.bringBack", { name: each.name }), "again", bringBack);
      }),
  );
  const box = dialog(
    t("children.title"),
    redrawn(el("ul", { class: "roster" }), everyChild, () =>
      everyChild().length ? everyChild().map(row) : el("li", null, t("children.nobody")),
    ),
    undo,
    el("p", { class: "soft" }, t("children.about")),
  );
  onSaved(["children"], () => refresh(box), whileOpen(box));
}
