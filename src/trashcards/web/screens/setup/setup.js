// Setting up the next game. Every change is remembered as it is made.

import { icon } from "../../art/icons.js";
import { getInfo } from "../../backend/api.js";
import { canInvite } from "../../backend/backend.js";
import { MAX_SEATS } from "../../base/constants.js";
import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { changedOptions, everyOption } from "../../saved/house-rules.js";
import { loadSettings, nameOf, newSeat, saveSettings } from "../../saved/next-game.js";
import { onPrefs, prefs } from "../../saved/prefs.js";
import { choice, folded, live, question, redrawn, refresh, warning } from "../../ui/forms.js";
import { button, panel, showPage } from "../../ui/page.js";
import { openShareSettings } from "../devices/sharing.js";
import { classForm } from "../display/class-form.js";
import { paceOptions } from "../display/display-form.js";
import { deal } from "../players/dealing.js";
import { seatList } from "../players/seat-form.js";
import { Forecast, headStartWarning, whyRefused } from "../rules/forecast.js";
import { lengthForm, rulesForm } from "../rules/rules-form.js";
import { whichSettings } from "./which-settings.js";

useWords("look", "players", "setup");

/**
 * @param {HTMLElement} root
 * @param {string[]} _parts
 * @param {AbortSignal} signal
 */
export async function show(root, _parts, signal) {
  const info = await getInfo();
  if (signal.aborted) return;
  draw(root, info, signal);
}

/**
 * @param {HTMLElement} root
 * @param {import("../../base/types.js").Info} info
 * @param {AbortSignal} signal
 */
function draw(root, info, signal) {
  const settings = loadSettings();
  const { seats } = settings;
  const rules = everyOption(settings.rules, info);
  // The seat and not its number, which changes when another is removed.
  let chosen = settings.first === "random" ? null : seats[settings.first];
  // A leader who is removed and brought back leads again.
  const leader = () => (chosen && !seats.includes(chosen) ? seats[0] : chosen);

  const forecast = new Forecast(() => refresh(root), signal);
  const changed = () => {
    const leads = leader();
    settings.first = leads ? seats.indexOf(leads) : "random";
    settings.rules = changedOptions(rules, info);
    saveSettings(settings);
    forecast.update(rules, seats);
    refresh(root);
  };
  const editing = { rules, info, changed };
  let picking = prefs.pick;
  const followPrefs = () => {
    if (!whoLeads.isConnected) return;
    // The seats are the children's, or nobody's.
    const now = picking === prefs.pick ? [] : loadSettings().seats;
    for (const [i, seat] of now.entries()) Object.assign(seats[i] ?? {}, seat);
    picking = prefs.pick;
    refresh(root);
  };
  signal.addEventListener("abort", onPrefs(followPrefs));

  const first = {
    label: t("players.first"),
    get: leader,
    set: (/** @type {typeof chosen} */ seat) => {
      chosen = seat;
      changed();
    },
  };
  const whoLeads = redrawn(
    el("div"),
    () => seats.map(nameOf),
    () =>
      seats.length === 1
        ? el("p", { class: "soft" }, t("players.solitaire"))
        : question(first, [
            ...seats.map((seat) => ({ value: seat, label: nameOf(seat) })),
            { value: null, label: t("players.random") },
          ]),
  );
  const pace = {
    label: t("look.pace"),
    get: () => settings.pace,
    set: (/** @type {typeof settings.pace} */ value) => {
      settings.pace = value;
      changed();
    },
  };
  const trouble = () =>
    forecast.problem
      ? whyRefused(forecast.problem, seats.map(nameOf))
      : headStartWarning(seats.map(nameOf), forecast);
  const invite = async () => {
    await deal(settings, true);
    // Whoever cleared the table for a guest did not ask for solitaire from then on.
    if (seats.length === 1 && !seats[0].bot) {
      saveSettings({ seats: [...seats, newSeat("sleepy", [])] });
    }
  };
  /** @param {HTMLElement} control */
  const needsSoundRules = (control) =>
    live(control, () => control.toggleAttribute("disabled", forecast.problem !== null));

  const share = needsSoundRules(
    button(t("common.share"), "share", () => openShareSettings(settings)),
  );

  showPage(
    root,
    { title: t("setup.title") },
    whichSettings(() => draw(root, info, signal)),
    el(
      "div",
      { class: "columns" },
      el(
        "div",
        { class: "stack" },
        panel(t("setup.length"), lengthForm(editing)),
        panel(
          t("players.title"),
          seatList(seats, { changed, room: MAX_SEATS, hosting: true }),
          whoLeads,
          folded(
            t("players.aboutHelp"),
            el("p", { class: "soft" }, t("players.helpHint")),
            el("p", { class: "soft" }, t("players.headStartHint")),
            choice(pace, paceOptions(), "even"),
          ),
        ),
      ),
      el(
        "div",
        { class: "stack" },
        panel(t("setup.rules"), rulesForm(editing)),
        el("div", { class: "panel" }, folded(t("look.teachers"), classForm(share))),
      ),
    ),
    el(
      "div",
      { class: "next-step" },
      warning(trouble),
      redrawn(
        el("p", { class: "duration", role: "status" }),
        () => forecast.duration,
        () => forecast.duration !== "" && [icon("clock"), forecast.duration],
      ),
      el(
        "div",
        { class: "buttons" },
        canInvite &&
          needsSoundRules(button(t("setup.inviteOthers"), "invite", invite, "compact glass")),
        needsSoundRules(button(t("common.play"), "play", () => deal(settings), "primary")),
      ),
    ),
  );
  changed();
}
