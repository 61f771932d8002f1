// The Print page: mats, a deck to cut out and a rules sheet, for the settings in force.

/** @import {NewSeat, Preview} from "../../base/types.js" */

import { cardFace } from "../../art/cards.js";
import { picture, trashCan } from "../../art/pictures.js";
import { truck } from "../../art/truck.js";
import { api, getInfo } from "../../backend/api.js";
import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { numeral, t, useWords } from "../../base/words.js";
import { childWith } from "../../saved/children.js";
import { loadSettings, named, nameOf } from "../../saved/next-game.js";
import { onPrefs, prefs } from "../../saved/prefs.js";
import { isLabelled, labelsFor } from "../../table/board/appearance.js";
import { cardName, lookOf, spotName } from "../../ui/event-text.js";
import { chip, chipGroup, redrawn, refresh } from "../../ui/forms.js";
import { button, showPage } from "../../ui/page.js";
import { qrCode, settingsAddress } from "../devices/sharing.js";
import { facesField } from "../display/counting-form.js";
import { orMendSettings } from "../players/dealing.js";
import { guideSteps, paragraph } from "../rules/how-to-play.js";

useWords("rules", "teachers", "team");
useStyles("ui/forms.css", "screens/teachers/print.css");

const CARDS_ON_A_PAGE = 16;
const PARTS = /** @type {const} */ (["mats", "deck", "rules"]);

/** @type {(kind: string, ...children: import("../../base/dom.js").Child[]) => HTMLElement} */
const sheet = (kind, ...children) => el("section", { class: `sheet ${kind}` }, ...children);

/** On paper a person takes each robot's place, and writes in their own name. */
const nameOnPaper = (/** @type {NewSeat} */ seat) => (seat.bot ? "" : seat.name.trim());

/** @type {(seat: import("../../saved/children.js").Player, size: number, across: number) => HTMLElement} */
function mat(seat, size, across) {
  const labels = labelsFor(prefs.pick ? undefined : childWith(seat.child));
  // Beside its spot, where a card that lies face down does not cover it.
  const spots = Array.from({ length: size }, (_, i) =>
    el(
      "div",
      { class: i < across && "top" },
      el("i"),
      el("b", null, isLabelled(labels, i + 1, size) && spotName(i + 1)),
    ),
  );
  return sheet(
    "mat-sheet",
    el(
      "div",
      null,
      el("p", null, picture(seat.picture), el("span", null, nameOnPaper(seat))),
      el("div", { class: "mat-spots", "--across": across }, spots),
    ),
  );
}

/** A team's road, for a coin or a toy to count down on. */
function road(/** @type {number} */ length) {
  const steps = Array.from({ length: length + 1 }, (_, step) =>
    el("b", null, step === 0 && trashCan(), step === length && truck(), numeral(step)),
  );
  return sheet(
    "road-sheet",
    el("h2", null, t("team.truckAway", { count: length })),
    el("div", { "--across": Math.max(5, Math.ceil(Math.sqrt(steps.length))) }, steps),
  );
}

/** @type {(table: Preview, bare: boolean) => HTMLElement[]} */
function deck(table, bare) {
  const cards = table.cards.map((card) =>
    el(
      "div",
      { role: "img", "aria-label": cardName(card, table), "data-card": card },
      cardFace(card, { ...lookOf(card, table), bare, loose: true }),
    ),
  );
  const pages = Math.ceil(cards.length / CARDS_ON_A_PAGE);
  return Array.from({ length: pages }, (_, i) =>
    sheet("deck-sheet", cards.slice(i * CARDS_ON_A_PAGE, (i + 1) * CARDS_ON_A_PAGE)),
  );
}

/** @type {(table: Preview, seats: NewSeat[], address: string | null) => HTMLElement} */
function rulesSheet(table, seats, address) {
  const { explanation } = table;
  // The printed deck has no cards to add or take out.
  const preparation = explanation.preparation.filter(({ key }) => !/decks$|^options/.test(key));
  const who = (/** @type {number} */ seat) => nameOf(seats[seat]);
  return sheet(
    "rules-sheet",
    el(
      "header",
      null,
      el("div", null, el("h2", null, t("rules.title")), paragraph(preparation, who)),
      address && el("div", null, qrCode(address), el("small", null, t("teachers.print.scan"))),
    ),
    guideSteps(explanation, table, who),
    el("div", null, el("h3", null, t("rules.rare")), paragraph(explanation.rare, who)),
  );
}

/** Many house rules, or a wordy language, get smaller type and not a second page. */
function fitRules(/** @type {Element} */ sheets) {
  const rules = sheets.querySelector(".rules-sheet");
  for (let points = 13; rules instanceof HTMLElement && points >= 6; points -= 0.5) {
    rules.style.fontSize = `${points}pt`;
    if (rules.scrollHeight <= rules.clientHeight) break;
  }
}

/** @type {(root: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function draw(root, signal) {
  const settings = loadSettings();
  const { rules, seats } = settings;
  /** @type {[Preview, import("../../base/types.js").Info]} */
  const [table, info] = await Promise.all([
    api("preview", { rules, seats: seats.map(named) }),
    getInfo(),
  ]);
  if (signal.aborted) return;
  const wanted = new Set(PARTS);
  const start = table.rules.start_size;
  const bare = seats.some(({ bot, help }) => !bot && help === "find");
  const makers = {
    mats: () => [
      ...seats.map((seat, i) =>
        mat(seat, table.sizes[i], start > 5 ? Math.ceil(start / 2) : start),
      ),
      ...(table.rules.together && table.rules.truck ? [road(table.rules.truck)] : []),
    ],
    deck: () => deck(table, bare),
    rules: () => [rulesSheet(table, seats, settingsAddress(settings, info))],
  };
  const sheets = redrawn(
    el("div", {
      class: "sheets",
      tabindex: 0,
      role: "group",
      "aria-label": t("teachers.print.pages"),
    }),
    () => [prefs, [...wanted]],
    () => PARTS.filter((part) => wanted.has(part)).flatMap((part) => makers[part]()),
  );
  const changed = () => {
    refresh(root);
    fitRules(sheets);
  };
  const chips = PARTS.map((part) =>
    chip("checkbox", {
      label: t(`teachers.print.parts.${part}`),
      get: () => wanted.has(part),
      set(on) {
        if (on) wanted.add(part);
        else wanted.delete(part);
        changed();
      },
    }),
  );
  showPage(
    root,
    { title: t("teachers.print.title"), style: "printing" },
    el(
      "div",
      { class: "panel stack" },
      chipGroup({ label: t("teachers.print.what") }, "even", chips),
      facesField(),
      el("p", { class: "soft" }, t("teachers.print.hint")),
      button(t("teachers.print.now"), "print", () => print(), "primary"),
    ),
    sheets,
  );
  changed();
  signal.addEventListener("abort", onPrefs(changed));
}

/** @type {(root: HTMLElement, parts: string[], signal: AbortSignal) => Promise<void>} */
export const show = (root, _parts, signal) => orMendSettings(draw(root, signal));
