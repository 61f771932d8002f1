// What a thief can take: those cards light up where they lie, each under a button.

import { t, useWords } from "../../base/words.js";
import { spotName } from "../../ui/event-text.js";
import { question } from "./question.js";
import { TAPPABLE, Targets } from "./targets.js";

useWords("stealing");

/** @param {string} action such as `steal 7 from 1` */
function read(action) {
  const [, spot, , victim] = action.split(" ").map(Number);
  return { action, spot, victim };
}

export class Loot extends Targets {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    super(board, "loot");
  }

  /** The steals under each button. Where cards are too small to tap, their whole mat is one. */
  #groups() {
    const { board } = this;
    const steals = board.now.view.legal.filter((each) => each.startsWith("steal")).map(read);
    return steals.flatMap((steal) => {
      const small = board.slot(steal.victim, steal.spot).clientWidth < TAPPABLE;
      const group = small ? steals.filter(({ victim }) => victim === steal.victim) : [steal];
      return group[0] === steal ? [{ ...steal, small, group }] : [];
    });
  }

  list() {
    const { board } = this;
    return this.#groups().map(({ action, spot, victim, small, group }) => {
      const name = board.now.table.seats[victim].label;
      const lit = group.map((steal) => board.slot(victim, steal.spot));
      const label =
        group.length > 1
          ? t("stealing.takeFrom", { name })
          : t("stealing.take", { name, card: spotName(spot) });
      return { action, label, lit, over: small ? board.seats[victim].element : lit[0] };
    });
  }

  /**
   * If a button covers several cards, show them large and ask which.
   * @param {string} control
   * @param {(action: string) => void} take
   */
  choices(control, take) {
    const group = this.#groups().find(({ action }) => action === control)?.group ?? [];
    if (group.length < 2) return null;
    const { table, view } = this.board.now;
    const name = table.seats[group[0].victim].label;
    const box = question(
      t("stealing.takeFrom", { name }),
      ...group.map(({ action, spot, victim }) => {
        const art = this.board.face(view.layouts[victim][spot - 1] ?? "");
        return /** @type {const} */ ([art, spotName(spot), () => take(action)]);
      }),
    );
    box.classList.add("equal-choices");
    return box;
  }
}
