// A host who has typed no name would invite everyone as "Fox".

import { oneAtATime } from "../../backend/api.js";
import { NEAR } from "../../backend/backend.js";
import { MAX_NAME } from "../../base/constants.js";
import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { changeChild, childWith, setMaySendName } from "../../saved/children.js";
import { nameOf } from "../../saved/next-game.js";
import { playersAt } from "../../saved/seating.js";
import { shownIf } from "../../ui/forms.js";
import { button } from "../../ui/page.js";
import { ask } from "../../ui/requests.js";

/** @import {TableLink} from "../../backend/link.js" */

useWords("rollCall");
useStyles("ui/forms.css", "screens/devices/devices.css");

/** @type {WeakMap<TableLink, () => Promise<void>>} */
const unsaved = new WeakMap();

/** Save a name that has been typed and left. */
export const saveOwnName = (/** @type {TableLink} */ link) => unsaved.get(link)?.();

/**
 * A question for as long as the host has only a picture's name. It does not have to be answered.
 * @param {TableLink} link
 */
export function askOwnName(link) {
  const own = () => playersAt(link).find(({ member }) => member === link.you);
  const unnamed = () => {
    const seat = own();
    return (
      link.table.host === link.you && !!seat && !seat.name && childWith(seat.child)?.name === ""
    );
  };
  const save = async () => {
    const seat = own();
    if (!seat || !unnamed()) return;
    const name = nameOf({ ...seat, name: field.value });
    if (name === nameOf(seat)) return;
    await ask(link, { type: "edit_seat", seat: seat.id, name });
    if (link.backend !== NEAR) setMaySendName(`${seat.child}`, true);
    changeChild(`${seat.child}`, { name });
  };
  /** @type {HTMLInputElement} */
  const field = el("input", {
    class: "text",
    id: "own-name",
    dir: "auto",
    maxlength: MAX_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  const form = el(
    "form",
    { class: "stack actions", onsubmit: oneAtATime(save) },
    el("label", { for: field.id }, t("rollCall.ownName")),
    el(
      "div",
      { class: "link-field" },
      field,
      button(t("rollCall.saveName"), null, save, "compact"),
    ),
  );
  unsaved.set(link, save);
  return shownIf(unnamed, form);
}
