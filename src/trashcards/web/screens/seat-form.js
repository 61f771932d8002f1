// The fields for one player, and the list of them.

import { PICTURES, picture } from "../art/pictures.js";
import { dialog, el, fill } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { MAX_AHEAD, MAX_NAME, nameOf, newSeat } from "../core/settings.js";
import { pictureNames } from "../words/common.js";
import { players as words } from "../words/setup.js";
import { dropDown, live, optionsOf, redrawn } from "./forms.js";
import { button } from "./page.js";

/** @import {NewSeat} from "../core/types.js" */

/**
 * @param {string} current
 * @param {(slug: string) => void} picked
 */
function pickPicture(current, picked) {
  const choices = PICTURES.map((slug) => {
    const onclick = () => {
      box.close();
      picked(slug);
    };
    const attributes = {
      type: "button",
      class: "button",
      "aria-pressed": slug === current,
      onclick,
    };
    return el("button", attributes, picture(slug), pictureNames[slug]);
  });
  const box = dialog(words.pickPicture, el("div", { class: "picture-choices" }, choices));
}

/**
 * The fields edit `seat` in place, and then call `changed`.
 * @param {NewSeat} seat
 * @param {number} number the player's number, from 1
 * @param {{changed: () => void, remove?: () => void, ahead?: boolean}} form
 */
export function seatForm(seat, number, { changed, remove, ahead }) {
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
    "aria-label": words.name(number),
    "data-key": `name ${number}`,
    maxlength: MAX_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "done",
    oninput: () => field("name").set(name.value),
  });
  name.value = seat.name;
  const onclick = () =>
    pickPicture(seat.picture, (slug) => {
      field("picture").set(slug);
      showPicture();
    });
  const face = el("button", {
    type: "button",
    class: "picture-button",
    "aria-label": words.pictureOf(number),
    onclick,
  });
  const showPicture = () => {
    fill(face, picture(seat.picture), icon("pencil"));
    name.placeholder = nameOf({ ...seat, name: "" });
  };
  showPicture();
  const aheads = Array.from({ length: MAX_AHEAD + 1 }, (_, n) => ({
    value: n,
    label: words.ahead(n),
  }));
  return el(
    "div",
    { class: "seat-form" },
    el(
      "div",
      null,
      seat.bot ? picture(seat.picture) : face,
      el("span", { class: "named" }, el("small", { "aria-hidden": true }, words.nameHint), name),
      remove && button(words.remove(number), "close", remove, "round quiet"),
    ),
    el(
      "div",
      null,
      seat.bot
        ? dropDown(field("bot", words.levelOf(number), words.level), optionsOf(words.bots))
        : dropDown(field("help", words.helpOf(number), words.help), optionsOf(words.helps)),
      ahead && dropDown(field("ahead", words.aheadOf(number), words.headStart), aheads),
    ),
  );
}

/**
 * A form for each seat, with buttons to add more. It edits `seats` in place.
 * @param {NewSeat[]} seats
 * @param {{changed: () => void, room: number, hosting: boolean}} list
 */
export function seatList(seats, { changed, room, hosting }) {
  const forms = redrawn(
    el("div", { class: "stack actions" }),
    () => seats.length,
    () =>
      seats.map((seat, index) => {
        const remove = () => {
          seats.splice(index, 1);
          changed();
        };
        return seatForm(seat, index + 1, {
          changed,
          ahead: hosting,
          remove: seats.length > 1 ? remove : undefined,
        });
      }),
  );
  /** @type {(label: string, icon: string, bot: NewSeat["bot"]) => Node} */
  const adder = (label, iconName, bot) => {
    const add = () => {
      seats.push(newSeat(bot, seats));
      changed();
      forms.lastElementChild?.scrollIntoView({ block: "nearest" });
    };
    return live(button(label, iconName, add, "compact"), (self) =>
      self.toggleAttribute("disabled", seats.length >= room),
    );
  };
  return [
    forms,
    el(
      "div",
      { class: "buttons" },
      adder(words.addPerson, "invite", null),
      hosting && adder(words.addBot, "robot", "sleepy"),
    ),
  ];
}
