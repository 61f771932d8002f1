// Choices that a child makes by picture: who they are, and which robot to play.

import { express } from "../../art/moods.js";
import { FRIENDS, PICTURES, picture } from "../../art/pictures.js";
import { star } from "../../art/prizes.js";
import { LEVELS } from "../../base/constants.js";
import { dialog, el, redraw } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { speak } from "../../base/voice.js";
import { t, useWords } from "../../base/words.js";
import { everyChild } from "../../saved/children.js";
import { isUnused, pictureName, withChild } from "../../saved/next-game.js";
import { onSaved, randomId } from "../../saved/storage.js";
import { whileOpen } from "../../ui/page.js";

/** @import {Bot} from "../../base/types.js" */
/** @import {Player} from "../../saved/children.js" */

useWords("players");
useStyles("ui/forms.css");

/**
 * @template {{picture: string, name?: string, stars?: number, scan?: string}} T
 * @param {string} title
 * @param {() => {heading?: string, choices: T[]}[]} groups asked again when the children change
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
      const stars = !!choice.stars && el("b", { "aria-hidden": true }, star(), choice.stars);
      const attributes = { type: "button", class: "button", "aria-pressed": current && chosen };
      return el(
        "button",
        { ...attributes, "data-scans": !!choice.scan, onclick },
        face,
        el("span", null, name),
        stars,
      );
    };
    const list = el("div", { class: "stack" });
    const draw = () =>
      redraw(list, everyChild(), () =>
        groups().map(({ heading, choices }) => [
          heading && el("h3", null, heading),
          el("div", { class: "picture-choices" }, choices.map(button)),
        ]),
      );
    draw();
    const box = dialog(title, list);
    onSaved(["children"], draw, whileOpen(box));
    box.addEventListener("close", () => resolve(undefined));
    speak(title);
  });
}

/** @param {string} current */
export const pickPicture = (current) =>
  pick(
    t("players.pickPicture"),
    () => [{ choices: PICTURES.map((picture) => ({ picture })) }],
    current,
  );

/** @type {(current: string, levels?: readonly Bot[]) => Promise<{picture: string, bot: Bot} | undefined>} */
export const pickFriend = (current, levels = LEVELS) =>
  pick(
    t("players.pickFriend"),
    () =>
      levels.map((bot) => ({
        heading: t(`players.bots.${bot}`),
        choices: FRIENDS[bot].map((picture) => ({ picture, bot })),
      })),
    current,
  );

/**
 * Ask who sits in a seat: a child who is known here, or someone new, by a picture that is free.
 * @param {string} title
 * @param {Player} seat
 * @param {{child?: string, picture: string}[]} others those who have seats already
 * @param {{id: string, name: string, picture: string}} [newcomer] someone new, to offer first
 * @returns {Promise<Player | undefined>}
 */
export async function pickChild(title, seat, others, newcomer) {
  const unseated = PICTURES.filter((slug) => others.every(({ picture }) => picture !== slug));
  const chosen = await pick(title, () => {
    const known = everyChild().filter(({ id }) => others.every(({ child }) => child !== id));
    const unused = unseated.filter(isUnused);
    const fresh = (unused.length ? unused : unseated)
      .filter((picture) => picture !== newcomer?.picture)
      .map((picture) => ({ id: randomId(), name: "", picture }));
    return [
      ...(known.length ? [{ choices: known }] : []),
      {
        heading: known.length ? t("players.someoneNew") : undefined,
        choices: newcomer ? [newcomer, ...fresh] : fresh,
      },
    ];
  });
  return (
    chosen && { ...withChild({ ...seat, picture: chosen.picture }, chosen.id), name: chosen.name }
  );
}

/**
 * Have each person say who they are.
 * @param {Player[]} seats
 * @returns {Promise<Player[] | undefined>}
 */
export async function whoIsPlaying(seats) {
  /** @type {Player[]} */
  const chosen = [];
  for (const seat of seats) {
    const first = chosen.every(({ bot }) => bot);
    const title = first ? t("players.whoAreYou") : t("players.whoElse");
    const player = seat.bot ? seat : await pickChild(title, seat, chosen);
    if (!player) return undefined;
    chosen.push(player);
  }
  return chosen;
}
