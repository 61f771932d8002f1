// Choices that a child makes by picture: who they are, and which robot to play.

import { express } from "../../art/moods.js";
import { FRIENDS, PICTURES, picture } from "../../art/pictures.js";
import { LEVELS } from "../../base/constants.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { everyChild } from "../../saved/children.js";
import { pictureName } from "../../saved/next-game.js";

/** @import {Bot, NewSeat} from "../../base/types.js" */

useWords("players");
useStyles("ui/forms.css");

/**
 * @template {{picture: string, name?: string}} T
 * @param {string} title
 * @param {{heading?: string, choices: T[]}[]} groups
 * @param {string} [current] the picture that is chosen now
 * @returns {Promise<T | undefined>} nothing, if the dialog is closed
 */
export function pick(title, groups, current) {
  return new Promise((resolve) => {
    /** @param {T} choice */
    const button = (choice) => {
      const name = choice.name || pictureName(choice.picture);
      const chosen = choice.picture === current;
      const onclick = () => {
        resolve(choice);
        box.close();
        speak(name);
      };
      const face = express(picture(choice.picture), chosen ? "joyful" : undefined);
      const attributes = { type: "button", class: "button", "aria-pressed": current && chosen };
      return el("button", { ...attributes, onclick }, face, el("span", null, name));
    };
    const box = dialog(
      title,
      groups.map(({ heading, choices }) => [
        heading && el("h3", null, heading),
        el("div", { class: "picture-choices" }, choices.map(button)),
      ]),
    );
    box.addEventListener("close", () => resolve(undefined));
    speak(title);
  });
}

/** @param {string} current */
export const pickPicture = (current) =>
  pick(t("players.pickPicture"), [{ choices: PICTURES.map((picture) => ({ picture })) }], current);

/** @type {(current: string, levels?: readonly Bot[]) => Promise<{picture: string, bot: Bot} | undefined>} */
export const pickFriend = (current, levels = LEVELS) =>
  pick(
    t("players.pickFriend"),
    levels.map((bot) => ({
      heading: t(`players.bots.${bot}`),
      choices: FRIENDS[bot].map((picture) => ({ picture, bot })),
    })),
    current,
  );

/**
 * Have each person say who they are, from the children known here or a picture that is free.
 * @param {NewSeat[]} seats
 * @returns {Promise<NewSeat[] | undefined>}
 */
export async function whoIsPlaying(seats) {
  const known = everyChild();
  const used = known.flatMap(({ picture, usual }) => [picture, usual]);
  const fresh = PICTURES.filter((slug) => !used.includes(slug)).map((picture) => ({
    name: "",
    picture,
  }));
  const left = new Set([...known, ...fresh]);
  /** @type {NewSeat[]} */
  const chosen = [];
  for (const seat of seats) {
    const first = chosen.every(({ bot }) => bot);
    const title = first ? t("players.whoAreYou") : t("players.whoElse");
    const child = seat.bot ? seat : await pick(title, [{ choices: [...left] }]);
    if (!child) return undefined;
    left.delete(child);
    chosen.push({ ...seat, name: child.name, picture: child.picture });
  }
  return chosen;
}
