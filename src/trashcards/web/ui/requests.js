// Asking the table for a change, from a button or a form.

import { Refused } from "../backend/api.js";
import { toast } from "../base/dom.js";
import { refresh } from "./forms.js";

/**
 * @import {TableLink} from "../backend/link.js"
 * @typedef {{type: string} & Record<string, unknown>} Message
 */

/** The gentler bot, since it may be standing in for a small child's opponent. */
export const STAND_IN_BOT = "sleepy";

/**
 * Send a message, and throw if it is refused, so that the dialog which sent it stays open.
 * @param {TableLink} link
 * @param {Message} message
 */
export async function ask(link, message) {
  const reply = await link.send(message);
  if (reply.type === "refused") throw new Refused(reply);
  return reply;
}

/**
 * A form field whose value is the table's. If a change is refused, it shows the old value again.
 * @template T
 * @param {TableLink} link
 * @param {{label: string, hint?: string}} text
 * @param {() => T} get
 * @param {(value: T) => Message} message
 */
export const tableField = (link, text, get, message) => ({
  ...text,
  get,
  set: (/** @type {T} */ value) => {
    ask(link, message(value)).catch((error) => {
      refresh(document.body);
      toast(error.message);
    });
  },
});

/**
 * Keep a dialog's fields up with the table while it is open.
 * @param {TableLink} link
 * @param {HTMLDialogElement} box
 */
export function follow(link, box) {
  box.addEventListener(
    "close",
    link.on("table", () => refresh(box)),
  );
  box.addEventListener(
    "close",
    link.on("move", () => refresh(box)),
  );
  return box;
}
