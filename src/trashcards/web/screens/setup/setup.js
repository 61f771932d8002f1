// Setting up the next game. Every change is remembered as it is made.

import { icon } from "../../art/icons.js";
import { getInfo } from "../../backend/api.js";
import { canInvite } from "../../backend/backend.js";
import { MAX_SEATS } from "../../base/constants.js";
import { el } from "../../base/dom.js";
import { t, useWords } from "../../base/words.js";
import { changeChild, childWith, everyChild } from "../../saved/children.js";
import { loadSettings, nameOf, newSeat, saveSettings, USUAL_PACE } from "../../saved/next-game.js";
import { onPrefs, prefs } from "../../saved/prefs.js";
import { rememberedOptions, sortOptions } from "../../saved/team-rules.js";
import {
  choice,
  folded,
  foldedUnless,
  live,
  question,
  redrawn,
  refresh,
  shownIf,
  toggle,
  warning,
} from "../../ui/forms.js";
import { button, panel, showPage } from "../../ui/page.js";
import { prefField } from "../../ui/pref-fields.js";
import { openShareSettings } from "../devices/sharing.js";
import { classForm } from "../display/class-form.js";
import { paceOptions } from "../display/display-form.js";
import { deal } from "../players/dealing.js";
import { seatList } from "../players/seat-form.js";
import { switchForm } from "../players/switch-form.js";
import { Forecast, headStartWarning, whyRefused } from "../rules/forecast.js";
import { hasChoices, lengthForm, rulesForm } from "../rules/rules-form.js";
import { kindForm, roadForm } from "../rules/team-form.js";
import { whichSettings } from "./which-settings.js";

useWords("look", "players", "setup", "team");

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
  const rules = rememberedOptions(settings, info);
  // The seat and not its number, which changes when another is removed.
  let chosen = settings.first === "random" ? null : seats[settings.first];
  // A leader who is removed and brought back leads again.
  const leader = () => (chosen && !seats.includes(chosen) ? seats[0] : chosen);

  const forecast = new Forecast(() => refresh(root), signal);
  const changed = () => {
    const leads = leader();
    settings.first = leads ? seats.indexOf(leads) : "random";
    Object.assign(settings, sortOptions(rules, info), { road: editing.road });
    saveSettings(settings);
    forecast.update(settings.rules, seats);
    refresh(root);
  };
  const editing = { rules, info, changed, seats: () => seats, road: settings.road ?? null };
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
        ? null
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
  const inSeats = () =>
    seats.flatMap((seat) => {
      const set = (/** @type {string} */ scan) => {
        seat.edits = { ...seat.edits, scan };
        changed();
      };
      const scan = childWith(seat.child)?.scan ?? "";
      return seat.child ? { id: seat.child, name: nameOf(seat), scan, set } : [];
    });
  const onThisDevice = () =>
    everyChild().map((child) => ({
      ...child,
      name: nameOf(child),
      set: (/** @type {string} */ scan) => changeChild(child.id, { scan }),
    }));
  // While children pick their pictures, a seat is nobody's.
  const children = () => (prefs.pick ? onThisDevice() : inSeats());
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

  const racing = () => !rules.together;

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
        panel(
          t("players.title"),
          seatList(seats, { changed, room: MAX_SEATS, hosting: true }),
          shownIf(
            () => seats.length === 1 && !rules.together,
            el("p", { class: "soft" }, t("players.solitaire")),
          ),
          foldedUnless(
            settings.first !== 0 ||
              settings.pace !== USUAL_PACE ||
              !prefs.tally ||
              children().some(({ scan }) => scan),
            t("setup.moreChoices"),
            whoLeads,
            choice(pace, paceOptions(), "even"),
            toggle(prefField("tally")),
            shownIf(() => children().length, switchForm(children)),
            el("p", { class: "soft" }, t("players.helpHint")),
            shownIf(racing, el("p", { class: "soft" }, t("players.headStartHint"))),
          ),
        ),
      ),
      el(
        "div",
        { class: "stack" },
        panel(t("team.kind"), kindForm(editing)),
        shownIf(racing, panel(t("setup.length"), lengthForm(editing))),
        shownIf(() => !racing(), panel(t("team.road"), roadForm(editing))),
        el(
          "div",
          { class: "panel" },
          foldedUnless(hasChoices(editing, "rules", "more"), t("setup.rules"), rulesForm(editing)),
        ),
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
