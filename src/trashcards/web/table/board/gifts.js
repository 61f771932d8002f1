// Giving: the friends who need the card in hand ask for it, and each one's mat is a button.

import { numberOf } from "../../art/cards.js";
import { express } from "../../art/moods.js";
import { el } from "../../base/dom.js";
import { sentences, t, useWords } from "../../base/words.js";
import { describeSeat } from "./narrator.js";
import { portrait } from "./seats.js";
import { Targets } from "./targets.js";

useWords("team");

export class Gifts extends Targets {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    super(board, "gift");
  }

  /** @param {string[]} glowing */
  list(glowing) {
    const { board } = this;
    const { now } = board;
    const { hand, layouts, legal, seat } = now.view;
    if (!hand) return [];
    // A child who is to find the way gets a button on every friend, or the buttons would tell.
    const finding = now.table.seats[seat].help === "find";
    return layouts.flatMap((layout, friend) => {
      const action = `give ${friend}`;
      if (friend === seat || !(finding || legal.includes(action))) return [];
      const asking = glowing.includes(action);
      const gives = t("team.giveTo", { name: now.table.seats[friend].label });
      const spots = [...layout.keys()].filter((i) =>
        numberOf(hand) ? i + 1 === numberOf(hand) : !layout[i],
      );
      const wish = () =>
        el("span", { class: "wish" }, express(portrait(now, friend), "starry"), board.face(hand));
      return {
        action,
        label: finding ? sentences(gives, describeSeat(now, friend, layout)) : gives,
        over: board.seats[friend].element,
        lit: asking ? spots.map((i) => board.slot(friend, i + 1)) : [],
        art: asking ? wish : undefined,
      };
    });
  }
}
