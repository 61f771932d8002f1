// Takes the keys and taps that are a switch away from the page, and leaves it the rest.

/**
 * @import {Role} from "./presses.js"
 * @import {Scene} from "./scene.js"
 * @typedef {object} Listener
 * @property {() => Scene | null} scene null while the page is to work as usual
 * @property {(role: Role) => void} press
 * @property {() => void} pause
 * @property {() => boolean} resume tells whether a pause has ended
 * @property {(event: Event) => void} passed hears of input that was left to the page
 */

import { CONTROL } from "../base/touch.js";
import { Presses } from "./presses.js";

/** What a browser sends after a `pointerdown`. */
const SEQUELS = ["touchstart", "touchend", "mousedown", "mouseup", "dblclick", "contextmenu"];

/** @type {<K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K]) => void) => void} */
const on = (type, hear) => addEventListener(type, hear, { capture: true, passive: false });

/** The window's other listeners still hear it, and so unlock sound and speech. */
function swallow(/** @type {Event} */ event) {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}

/** @type {(scene: Scene, moving: boolean) => Role} */
const roleOf = ({ step }, moving) => (step === Infinity && moving ? "move" : "choose");

/** @type {(listener: Listener, presses: Presses) => void} */
function listenToKeys(listener, presses) {
  /** Whether a child who does not scan has taken up the keyboard in this turn. */
  let typing = false;
  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const resumed = key === " " && !event.repeat && listener.resume();
    const scene = listener.scene();
    const theirs = scene?.taps === "never";
    const isSwitch = key === " " || key === "Enter";
    typing = theirs && (typing || !isSwitch);
    if (scene && isSwitch && !typing) {
      swallow(event);
      const role = roleOf(scene, key === " ");
      const meant = presses.down(key, role, performance.now());
      if (meant && !event.repeat && !resumed) listener.press(role);
      return;
    }
    if (scene && !theirs && (key === "Escape" || key === "Tab")) listener.pause();
    listener.passed(event);
  });
  on("keyup", (event) => presses.up(event.key, performance.now()) && swallow(event));
}

/** @type {(listener: Listener, presses: Presses, wayOut: import("./way-out.js").WayOut) => void} */
function listenToTaps(listener, presses, wayOut) {
  /** Whether the latest finger is the switch's. */
  let taken = false;
  /** @type {(scene: Scene, event: MouseEvent, source: number) => void} */
  const press = (scene, { clientX }, source) => {
    const role = roleOf(scene, clientX < innerWidth / 2);
    if (presses.down(source, role, performance.now())) listener.press(role);
  };
  /** @type {(scene: Scene, event: MouseEvent) => void} a press that is known only once it is over */
  const tap = (scene, event) => {
    press(scene, event, -1);
    presses.up(-1, performance.now());
  };

  on("pointerdown", (event) => {
    const scene = listener.scene();
    const anywhere = scene?.taps === "anywhere";
    // A bounce must not land in the next child's turn.
    taken = anywhere || (!!scene && presses.bouncing("choose", performance.now()));
    if (!taken) return listener.passed(event);
    swallow(event);
    if (scene && anywhere && !wayOut.grab(event)) press(scene, event, event.pointerId);
  });
  on("pointermove", (event) => wayOut.drag(event));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(type, (event) => {
      presses.up(event.pointerId, performance.now());
      const [knob, scene] = [wayOut.release(event), listener.scene()];
      if (knob === "slid") listener.pause();
      else if (knob === "tapped" && scene) tap(scene, event);
    });
  }
  for (const type of SEQUELS) on(/** @type {"click"} */ (type), (event) => taken && swallow(event));
  on("click", (event) => {
    // A click that no finger made is the scan's own, a key's or a screen reader's.
    if (event.detail && taken) return swallow(event);
    const scene = event.detail ? listener.scene() : null;
    const onControl = event.target instanceof Element && event.target.closest(CONTROL);
    if (scene?.taps !== "beside" || onControl) return listener.passed(event);
    // Not on the press, which may be the start of a scroll.
    swallow(event);
    tap(scene, event);
  });
}

/** @type {(listener: Listener, wayOut: import("./way-out.js").WayOut) => void} */
export function listenToSwitches(listener, wayOut) {
  const presses = new Presses();
  listenToKeys(listener, presses);
  listenToTaps(listener, presses, wayOut);
  addEventListener("blur", () => presses.letGo());
}
