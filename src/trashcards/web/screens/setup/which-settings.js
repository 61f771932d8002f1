// The way back and forth between the device's own settings and those from a link.

import { icon } from "../../art/icons.js";
import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { loadShared, saveShared } from "../../saved/link-settings.js";
import { grownUp } from "../../ui/page.js";

useWords("home");

/**
 * Nothing, on a device that has opened no link.
 * @param {() => unknown} [switched] draws the screen again, with a new switch
 */
export function whichSettings(switched) {
  const shared = loadShared();
  /** @type {(label: string, inUse: boolean) => Node} */
  const side = (label, inUse) => {
    const chosen = shared?.inUse === inUse;
    const onclick = async () => {
      if (chosen || !(await grownUp())) return;
      // Read again, since the screen or another tab may have changed them.
      const now = loadShared();
      saveShared(now && { ...now, inUse });
      await switched?.();
      const pressed = document.querySelector('.which-settings [aria-pressed="true"]');
      if (pressed instanceof HTMLElement) pressed.focus({ preventScroll: true });
    };
    const attributes = { type: "button", class: "button glass", "aria-pressed": chosen, onclick };
    return el("button", attributes, chosen && icon("check"), label);
  };
  return (
    shared &&
    el(
      "div",
      { class: "which-settings", role: "group", "aria-label": t("home.which.title") },
      side(t("home.which.own"), false),
      side(t("home.which.shared"), true),
    )
  );
}
