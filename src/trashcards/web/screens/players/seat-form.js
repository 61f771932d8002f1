// The fields for one player, and the list of them.

import { icon } from "../../art/icons.js";
import { FRIENDS, picture } from "../../art/pictures.js";
import { HELPS, LEVELS, MAX_AHEAD } from "../../base/constants.js";
import { el, fill } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { childWith, everyChild } from "../../saved/children.js";
import { nameOf, newSeat, USUAL_HELP } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { dropDown, live, redrawn } from "../../ui/forms.js";
import { nameLimit } from "../../ui/name-limit.js";
import { button } from "../../ui/page.js";
import { pickChild, pickFriend, pickPicture } from "./choosing.js";

/** @import {NewSeat} from "../../base/types.js" */
/** @import {Player} from "../../saved/children.js" */

useWords("players");
useStyles("screens/players/seat-form.css");

/** From the least help to the most. */
export const helpOptions = () =>
  HELPS.map((value) => ({
    value,
    label: t(`players.helps.${value}`),
  }));

/**
 * @typedef {object} Form
 * @property {() => void} changed
 * @property {() => void} [remove]
 * @property {boolean} [ahead] whether to ask for a head start
 * @property {Player[]} [others]
 * @property {boolean} [nobody] the children will pick their pictures later
 */

/** @type {(seats: Player[]) => boolean} whether this device knows a child who has none of them */
const someoneIsLeft = (seats) =>
  everyChild().some(({ id }) => seats.every(({ child }) => child !== id));

/**
 * The fields edit `seat` in place, and then call `changed`. A child who has played is not typed over
 * by mistake: choosing someone else is one button, and correcting them is another.
 * @type {(seat: Player, number: number, form: Form) => HTMLElement} `number` is the player's, from 1
 */
export function seatForm(seat, number, form) {
  const element = el("div", { class: "seat-form" });
  const { changed, others = [] } = form;
  const swap = async () => {
    const usual = childWith(seat.child)?.help || seat.edits?.help ? USUAL_HELP : seat.help;
    const taken = [seat, ...others];
    const player = await pickChild(t("players.title"), { ...seat, help: usual }, taken);
    if (!player) return;
    Object.assign(seat, player, { edits: {} });
    changed();
    draw();
    element.querySelector("button")?.focus();
  };
  const correct = () => {
    draw(true);
    element.querySelector("input")?.focus();
  };
  const draw = (correcting = false) => {
    const child = childWith(seat.child);
    const known = !!child?.played;
    const someoneElse = button(t("players.someoneElse"), "people", swap, "compact", {
      "aria-label": t("players.someoneElseFor", { number }),
    });
    const name = nameOf(seat);
    const shown = [
      picture(seat.picture),
      el("span", { class: "named caption" }, t("common.stars", { name, count: child?.stars ?? 0 })),
      button(t("players.correct", { name }), "pencil", correct, "round quiet"),
    ];
    const anyone = [
      icon("people"),
      el("span", { class: "named caption" }, t("players.whoeverPicks")),
    ];
    const { looks, limit, choices } = seatFields(seat, number, form);
    const nobody = form.nobody && !seat.bot;
    fill(
      element,
      el(
        "div",
        null,
        nobody ? anyone : known && !correcting ? shown : looks,
        form.remove && button(t("players.remove", { number }), "close", form.remove, "round quiet"),
      ),
      limit,
      known && correcting && el("p", { class: "soft" }, t("players.correcting")),
      el(
        "div",
        null,
        !!seat.child && !nobody && (known || someoneIsLeft([seat, ...others])) && someoneElse,
        choices,
      ),
    );
  };
  draw();
  return element;
}

/** @type {(seat: Player, number: number, form: Form) => {looks: Node[], limit: Node, choices: (Node | false | undefined)[]}} */
function seatFields(seat, number, { changed, ahead, others = [], nobody }) {
  /** @param {Partial<Player>} changes */
  const edit = (changes) => {
    Object.assign(seat, changes);
    const { ahead: _, bot: __, ...own } = changes;
    if (seat.child && !nobody)
      seat.edits = { ...seat.edits, ...own, ...(own.picture && { usual: "" }) };
    changed();
  };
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
    set: (/** @type {NewSeat[K]} */ value) => edit({ [key]: value }),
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
    edit(other);
    showPicture();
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
  const hint = el("small", { "aria-hidden": true }, t("players.nameHint"));
  const levels = LEVELS.map((value) => ({ value, label: t(`players.bots.${value}`) }));
  return {
    looks: [
      seat.bot && !friend ? picture(seat.picture) : face,
      el("span", { class: "named" }, hint, name),
    ],
    limit: nameLimit(name),
    choices: [
      seat.bot
        ? dropDown(level, levels)
        : dropDown(
            field("help", t("players.helpOf", { number }), t("players.help")),
            helpOptions(),
          ),
      ahead &&
        dropDown(field("ahead", t("players.aheadOf", { number }), t("players.headStart")), aheads),
    ],
  };
}

/**
 * A seat for one more person. If this device knows a child who has none, it asks who.
 * @param {Player[]} seats
 * @param {{picture: string}[]} [taken]
 */
export async function addedPerson(seats, taken = []) {
  const seat = newSeat(null, [...seats, ...taken]);
  return someoneIsLeft(seats) ? pickChild(t("players.title"), seat, [...seats, ...taken]) : seat;
}

/**
 * A form for each seat, with buttons to add more. It edits `seats` in place.
 * @param {Player[]} seats
 * @param {{changed: () => void, room: number, hosting: boolean, taken?: string[]}} list
 */
export function seatList(seats, { changed, room, hosting, taken = [] }) {
  /** @type {{seat: Player, index: number}[]} */
  const removed = [];
  const nobody = () => hosting && prefs.pick;
  const forms = redrawn(
    el("div", { class: "stack actions" }),
    () => [seats.length, nobody()],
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
          nobody: nobody(),
          remove: seats.length > 1 ? remove : undefined,
        });
      }),
  );
  /** @type {(label: string, icon: string, bot: NewSeat["bot"]) => Node} */
  const adder = (label, iconName, bot) => {
    const add = async () => {
      const elsewhere = taken.map((picture) => ({ picture }));
      const seat =
        bot || nobody()
          ? newSeat(bot, [...seats, ...elsewhere])
          : await addedPerson(seats, elsewhere);
      if (!seat) return;
      seats.push(seat);
      changed();
      forms.lastElementChild?.scrollIntoView({ block: "nearest" });
    };
    return live(button(label, iconName, add, "compact"), (self) =>
      self.toggleAttribute("disabled", seats.length >= room),
    );
  };
  const undo = redrawn(
    el("div", { class: "buttons may-be-empty" }),
    () => [removed.length, seats.length < room, seats.map(({ child }) => child)],
    () => {
      const last = removed.at(-1);
      if (!last || seats.length >= room) return null;
      if (last.seat.child && seats.some(({ child }) => child === last.seat.child)) return null;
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
