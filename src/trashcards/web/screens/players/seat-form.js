// The fields for one player, and the list of them.

import { icon } from "../../art/icons.js";
import { FRIENDS, picture } from "../../art/pictures.js";
import { HELPS, LEVELS, MAX_AHEAD } from "../../base/constants.js";
import { el, fill } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { nameOf, newSeat, pictureName } from "../../saved/next-game.js";
import { dropDown, live, redrawn } from "../../ui/forms.js";
import { nameLimit } from "../../ui/name-limit.js";
import { button } from "../../ui/page.js";
import { pickFriend, pickPicture } from "./choosing.js";

/** @import {NewSeat} from "../../base/types.js" */

useWords("players");

/** From the least help to the most. */
export const helpOptions = () =>
  HELPS.map((value) => ({
    value,
    label: t(`players.helps.${value}`),
  }));

/**
 * The fields edit `seat` in place, and then call `changed`.
 * @param {NewSeat} seat
 * @param {number} number the player's number, from 1
 * @param {{changed: () => void, remove?: () => void, ahead?: boolean, others?: NewSeat[]}} form
 */
export function seatForm(seat, number, { changed, remove, ahead, others = [] }) {
  /**
   * @template {keyof NewSeat} K
   * @param {K} key
   * @param {string} [label]
   * @param {string} [hint]
   */
  const field = (key, label = "", hint = "") => ({
    label,
    hint,
    get: () => seat[key],
    set: (/** @type {NewSeat[K]} */ value) => {
      seat[key] = value;
      changed();
    },
  });
  /** @type {HTMLInputElement} */
  const name = el("input", {
    class: "text",
    "aria-label": t("players.name", { number }),
    "data-key": `name ${number}`,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "done",
    oninput: () => field("name").set(name.value),
  });
  name.value = seat.name;
  /** @param {Partial<NewSeat> | undefined} other */
  const become = (other) => {
    if (!other) return;
    const unnamed = seat.name === pictureName(seat.picture);
    Object.assign(seat, other);
    // At a table, a player with no name has their picture's.
    if (unnamed) name.value = seat.name = pictureName(seat.picture);
    showPicture();
    changed();
  };
  // A robot that stands in for a person keeps their picture.
  const friend = seat.bot && [...Object.values(FRIENDS).flat(), "robot"].includes(seat.picture);
  const onclick = async () => become(await (friend ? pickFriend : pickPicture)(seat.picture));
  const level = {
    ...field("bot", t("players.levelOf", { number }), t("players.level")),
    set: (/** @type {NewSeat["bot"]} */ bot) =>
      become({ bot, ...(friend && { picture: newSeat(bot, others).picture }) }),
  };
  const face = el("button", {
    type: "button",
    class: "picture-button",
    "aria-label": t("players.pictureOf", { number }),
    onclick,
  });
  const showPicture = () => {
    fill(face, picture(seat.picture), icon("pencil"));
    name.placeholder = nameOf({ ...seat, name: "" });
  };
  showPicture();
  const aheads = Array.from({ length: MAX_AHEAD + 1 }, (_, n) => ({
    value: n,
    label: n ? t("players.ahead", { count: n }) : t("players.notAhead"),
  }));
  return el(
    "div",
    { class: "seat-form" },
    el(
      "div",
      null,
      seat.bot && !friend ? picture(seat.picture) : face,
      el(
        "span",
        { class: "named" },
        el("small", { "aria-hidden": true }, t("players.nameHint")),
        name,
      ),
      remove && button(t("players.remove", { number }), "close", remove, "round quiet"),
    ),
    nameLimit(name),
    el(
      "div",
      null,
      seat.bot
        ? dropDown(
            level,
            LEVELS.map((value) => ({ value, label: t(`players.bots.${value}`) })),
          )
        : dropDown(
            field("help", t("players.helpOf", { number }), t("players.help")),
            helpOptions(),
          ),
      ahead &&
        dropDown(field("ahead", t("players.aheadOf", { number }), t("players.headStart")), aheads),
    ),
  );
}

/**
 * A form for each seat, with buttons to add more. It edits `seats` in place.
 * @param {NewSeat[]} seats
 * @param {{changed: () => void, room: number, hosting: boolean, taken?: string[]}} list
 */
export function seatList(seats, { changed, room, hosting, taken = [] }) {
  /** @type {{seat: NewSeat, index: number}[]} */
  const removed = [];
  const forms = redrawn(
    el("div", { class: "stack actions" }),
    () => seats.length,
    () =>
      seats.map((seat, index) => {
        const remove = () => {
          seats.splice(index, 1);
          removed.push({ seat, index });
          changed();
        };
        return seatForm(seat, index + 1, {
          changed,
          ahead: hosting,
          others: seats,
          remove: seats.length > 1 ? remove : undefined,
        });
      }),
  );
  /** @type {(label: string, icon: string, bot: NewSeat["bot"]) => Node} */
  const adder = (label, iconName, bot) => {
    const add = () => {
      seats.push(newSeat(bot, [...seats, ...taken.map((picture) => ({ picture }))]));
      changed();
      forms.lastElementChild?.scrollIntoView({ block: "nearest" });
    };
    return live(button(label, iconName, add, "compact"), (self) =>
      self.toggleAttribute("disabled", seats.length >= room),
    );
  };
  const undo = redrawn(
    el("div", { class: "buttons may-be-empty" }),
    () => [removed.length, seats.length < room],
    () => {
      const last = removed.at(-1);
      if (!last || seats.length >= room) return null;
      const bringBack = () => {
        removed.pop();
        seats.splice(last.index, 0, last.seat);
        changed();
        forms.children[last.index]?.querySelector("button")?.focus();
      };
      const label = t("players.bringBack", { name: nameOf(last.seat) });
      return button(label, "again", bringBack, "compact");
    },
  );
  return [
    forms,
    undo,
    el(
      "div",
      { class: "buttons" },
      adder(t("players.addPerson"), "invite", null),
      hosting && adder(t("players.addBot"), "robot", "sleepy"),
    ),
  ];
}
