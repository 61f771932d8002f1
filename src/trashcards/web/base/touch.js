// Forgiving taps, for the whole page: a control needs only its `click` listener.

import { front } from "./dom.js";

export const CONTROL = "button, a[href], label, summary, input, select";
/** A tap may slide this far off its control, in pixels. A second one this near is its double. */
export const SLIDE = 40;
/** A greater radius is a palm. An iPad gives a flat finger up to 64, and a hand's side 115 or more. */
export const PALM = 90;
/** Two fingers whose gap changes by this much may be pinching. */
const PINCH = 24;
const DOUBLE_MS = 500;
/** A finger that stays longer was resting. */
const LONGEST_MS = 2000;
/** Fingers that land within this time of each other may be one hand. */
const TOGETHER_MS = 80;

/**
 * @typedef {{x: number, y: number, at: number, control: Element | null}} Tap
 * @typedef {Tap & {plain: boolean, spent: boolean, down: boolean, partners: Contact[],
 *   others: Map<Contact, {x: number, y: number, gap: number}>, pinched?: boolean}} Contact
 * A `plain` contact is one that every browser turns into a click. `others` has where each other
 * finger was when the two were first down together.
 */

/** @type {Map<number, Contact>} */
const contacts = new Map();
/** @type {Tap | null} */
let lastTap = null;
let pressed = { at: 0, mouse: true };
let liftedAt = 0;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? (target.closest("label") ?? target.closest(CONTROL) ?? target) : null;
/** @type {(from: {x: number, y: number}, to: {clientX: number, clientY: number}) => number} */
const distance = ({ x, y }, to) => Math.hypot(to.clientX - x, to.clientY - y);

/** No finger that is down now makes a tap when it lifts. */
export function spendTouches() {
  for (const contact of contacts.values()) contact.spent = true;
}

/** Whether the finger that landed at this point is part of a pinch. */
export const pinches = (/** @type {{x: number, y: number}} */ point) =>
  [...contacts.values()].some(
    ({ x, y, pinched }) => pinched && Math.hypot(x - point.x, y - point.y) < 2,
  );

/**
 * A finger pinches if its gap to another changes, and that one moves too or landed with it.
 * Otherwise it is sliding past a thumb that rests.
 * @param {TouchEvent} event
 */
function watchGaps({ touches }) {
  const fingers = [...touches].filter(({ radiusX }) => !(radiusX > PALM));
  for (const own of fingers) {
    const contact = contacts.get(own.identifier);
    for (const other of fingers) {
      const partner = contacts.get(other.identifier);
      if (!contact || !partner || partner === contact) continue;
      const [x, y] = [other.clientX, other.clientY];
      const gap = distance({ x, y }, own);
      const was = contact.others.get(partner) ?? { x, y, gap };
      contact.others.set(partner, was);
      const joined = distance(was, other) > PINCH || contact.partners.includes(partner);
      if (joined && Math.abs(gap - was.gap) > PINCH) contact.pinched = contact.spent = true;
    }
  }
}

/** @param {TouchEvent} event */
function land(event) {
  const at = event.timeStamp;
  pressed = { at, mouse: false };
  if (event.touches.length === 1) contacts.clear();
  for (const { identifier, target, clientX: x, clientY: y, radiusX } of event.changedTouches) {
    const plain = event.touches.length === 1;
    const [control, spent] = [controlOf(target), radiusX > PALM];
    /** @type {Contact} */
    const contact = {
      x,
      y,
      at,
      control,
      plain,
      spent,
      down: true,
      partners: [],
      others: new Map(),
    };
    for (const other of contacts.values()) {
      other.plain = false;
      if (at - other.at > TOGETHER_MS) continue;
      other.partners.push(contact);
      contact.partners.push(other);
    }
    contacts.set(identifier, contact);
    // A card may be redrawn under the finger, and its events then never reach the window.
    target.addEventListener("touchend", /** @type {EventListener} */ (lift));
  }
  watchGaps(event);
}

/** @param {TouchEvent} event */
function lift(event) {
  liftedAt = event.timeStamp;
  for (const touch of event.changedTouches) {
    const contact = contacts.get(touch.identifier);
    if (!contact) continue;
    contacts.delete(touch.identifier);
    contact.down = false;
    const { control, partners, x: clientX, y: clientY } = contact;
    const [slid, held] = [distance(contact, touch), event.timeStamp - contact.at];
    const stayed = () =>
      control === controlOf(document.elementFromPoint(touch.clientX, touch.clientY));
    const meant = !contact.spent && held < LONGEST_MS && event.type === "touchend";
    // A card does not wait for the browser's click, which comes a frame or two later.
    const card = event.cancelable && control?.matches("[data-control]");
    if (meant && contact.plain && !card && slid < 8 && held < 300) continue;
    if (!(control instanceof HTMLElement) || control.matches("input, select, textarea")) continue;
    // From here the click is ours to make or withhold, so the browser must not add its own.
    if (event.cancelable) event.preventDefault();
    if (!meant || (slid > SLIDE && !stayed())) continue;
    const tap = () => {
      const layer = front();
      if (control === layer || !layer.contains(control) || control.closest("[inert], :disabled"))
        return;
      // Whatever else is down has been resting, and must not play when it lifts.
      if (control.matches(CONTROL))
        for (const other of contacts.values()) other.spent ||= other.at < contact.at + TOGETHER_MS;
      const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
      control.dispatchEvent(new MouseEvent("click", click));
    };
    const rivals = partners.filter(
      (other) =>
        other.control !== control && (partners.length > 1 || other.control?.matches(CONTROL)),
    );
    // Fingers that come and go together are a slap. If the others stay, they hold the tablet.
    if (rivals.length) setTimeout(() => rivals.every(({ down }) => down) && tap(), 2 * TOGETHER_MS);
    else tap();
  }
}

/**
 * The second half of a double tap does nothing if the first half has put something else under the
 * finger: a dialog's button, the next row of a list, or what a dialog covered.
 * @param {MouseEvent} event
 */
function guard(event) {
  if (!event.detail) return;
  const { clientX: x, clientY: y } = event;
  // A click may be made a while after its finger has lifted.
  const at = liftedAt > pressed.at ? liftedAt : event.timeStamp;
  const first = lastTap;
  const gap = first ? pressed.at - first.at : -1;
  const double = pressed.mouse ? event.detail > 1 : gap >= 0 && gap < DOUBLE_MS;
  const near = first && double && distance(first, event) < SLIDE;
  if (near && controlOf(document.elementFromPoint(first.x, first.y)) !== first.control) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "click") first.at = at;
  } else if (event.type === "click") {
    lastTap = { x, y, at, control: controlOf(document.elementFromPoint(x, y)) };
  }
}

// This also makes iOS draw a button as pressed.
addEventListener("touchstart", land, { passive: true });
addEventListener("touchmove", watchGaps, { passive: true });
addEventListener("touchend", lift, { passive: false });
addEventListener("touchcancel", lift);
addEventListener("scroll", spendTouches, true);
addEventListener("pointerdown", (event) => {
  pressed = { at: event.timeStamp, mouse: event.pointerType === "mouse" };
});
// A list opens, and a field takes the focus, on the press.
addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
