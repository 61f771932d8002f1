// The review of a table's latest game, or of a record from a file.

import { PICTURES, picture } from "../../art/pictures.js";
import { api, explain, fetchBody } from "../../backend/api.js";
import { useBackend } from "../../backend/backend.js";
import { TableLink } from "../../backend/link.js";
import { wordNames } from "../../backend/stand-ins.js";
import { dialog, el, fill } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { sentences, t, useWords } from "../../base/words.js";
import { finishedIn, gameKey, RECORDS } from "../../saved/model/finished.js";
import { read } from "../../saved/storage.js";
import { checkTable, findTable } from "../../saved/table-keys.js";
import { teamNews } from "../../table/results/team-ending.js";
import { download } from "../../ui/download.js";
import { fileButton } from "../../ui/forms.js";
import { button, faces, notice, panel, showPage } from "../../ui/page.js";
import { chancesPanel, teamPanel } from "./chances.js";
import { replayPanel } from "./replay.js";

/**
 * @import {Known} from "../../saved/table-keys.js"
 * @import {Review} from "../../base/types.js"
 */

useWords("review");
useStyles("ui/forms.css", "screens/devices/devices.css", "screens/review/review.css");

// In standard deviations. About half of all games are within the first, and 9 in 10 the second.
const [USUAL, RARE] = [0.75, 1.75];
const VERDICTS = ["unkind", "unlucky", "usual", "lucky", "kind"];

/** @param {Blob} record */
const reviewOf = (record) =>
  /** @type {Promise<Review>} */ (api("review", record, { seconds: 120 }));

/**
 * How much luckier than expected, in standard deviations.
 * @param {Review["luck"][number]} drawn
 */
const surprise = ({ lucky, expected, spread }) => (spread ? (lucky - expected) / spread : 0);

/** @param {Review["luck"][number]} drawn */
function verdict(drawn) {
  if (!drawn.draws) return t("review.luck.noDraws");
  const passed = [-RARE, -USUAL, USUAL, RARE].filter((edge) => surprise(drawn) > edge).length;
  return t(`review.luck.verdicts.${VERDICTS[passed]}`);
}

/** @param {Review} review */
function whoseLuck({ players, luck: seats }) {
  const surprises = seats.map(surprise);
  const [least, most] = [Math.min(...surprises), Math.max(...surprises)];
  const furthest = most >= -least ? most : least;
  if (most - least < 1 || Math.abs(furthest) <= USUAL) return t("review.luck.even");
  const { name } = players[surprises.indexOf(furthest)];
  return furthest > 0 ? t("review.luck.kindestTo", { name }) : t("review.luck.hardestOn", { name });
}

/**
 * A team's draws as one, so that nobody is ranked.
 * @type {(seats: Review["luck"]) => Review["luck"][number]}
 */
const pooled = (seats) =>
  seats.reduce((all, one) => ({
    draws: all.draws + one.draws,
    lucky: all.lucky + one.lucky,
    expected: all.expected + one.expected,
    spread: Math.hypot(all.spread, one.spread),
  }));

/** @param {Review} review */
function luckPanel({ players, luck, team }) {
  const seats = team ? [pooled(luck)] : luck;
  const everyone = t("common.names", { names: players.map(({ name }) => name) });
  const most = Math.max(1, ...seats.flatMap(({ lucky, expected }) => [lucky, expected]));
  /** @type {(style: string, amount: number, text: string) => Node} */
  const bar = (style, amount, text) =>
    el("span", { class: `luck-bar ${style}`, "--share": amount / most }, text);
  const rows = seats.map((drawn, seat) =>
    el(
      "li",
      { class: "luck" },
      !team && picture(players[seat].picture),
      el(
        "span",
        { class: "caption" },
        team ? everyone : players[seat].name,
        " ",
        el("small", null, verdict(drawn)),
      ),
      drawn.draws > 0 && [
        bar(
          "had",
          drawn.lucky,
          t("review.luck.fitted", { lucky: drawn.lucky, count: drawn.draws }),
        ),
        bar(
          "usual",
          drawn.expected,
          t("review.luck.expected", {
            expected: Number(drawn.expected.toFixed(drawn.expected < 20 ? 1 : 0)),
          }),
        ),
      ],
    ),
  );
  return panel(
    t("review.luck.title"),
    el("ul", { class: "roster" }, rows),
    el("p", { class: "soft" }, t("review.luck.about")),
  );
}

/**
 * @param {Review} review
 * @param {(step: number) => void} watch
 */
function chainsPanel({ players, longest_chain, team }, watch) {
  const lengths = longest_chain.map((chain) => chain?.cards ?? 0);
  // A team has one longest chain, so that nobody is ranked.
  const seats = team ? [lengths.indexOf(Math.max(...lengths))] : [...players.keys()];
  const rows = seats.map((seat) => {
    const { name, picture: slug } = players[seat];
    const chain = longest_chain[seat];
    return el(
      "li",
      null,
      picture(slug),
      el(
        "span",
        { class: "caption" },
        name,
        " ",
        el(
          "small",
          null,
          chain
            ? t("review.chains.cards", { count: chain.cards, round: chain.round })
            : t("review.chains.none"),
        ),
      ),
      chain &&
        button(t("review.chains.watchOf", { name }), "play", () => watch(chain.step), "round"),
    );
  });
  return panel(t("review.chains.title"), el("ul", { class: "roster" }, rows));
}

/** @param {Review} review */
function result({ players, steps, ending, team }) {
  const { view } = steps[steps.length - 1];
  const { winners, rounds, turns } = view;
  const names = winners.map((seat) => players[seat].name);
  if (!ending) return t("review.unfinished");
  if (team) return teamNews({ table: { seats: players }, view }).title;
  if (players.length === 1) {
    const score = { name: names[0], count: turns[0] };
    return ending === "time" ? t("review.aloneUntilThen", score) : t("review.alone", score);
  }
  if (rounds <= 1 || ending === "time") return t("review.won", { names, count: names.length });
  return names.length === 1
    ? t("review.wonAfter", { name: names[0], count: rounds })
    : t("review.sharedAfter", { names, count: rounds });
}

/**
 * Why a game ended before its last layout was filled, where the result alone would hide that.
 * @param {Review} review
 */
function cutShort({ rules, players, steps, ending }) {
  const count = steps[steps.length - 1].view.rounds;
  if (ending === "rounds" && players.length === 1) return t("review.aloneRounds", { count });
  if (ending !== "time") return "";
  // A record does not say whether the clock or a person stopped a timed game.
  return rules.minutes ? t("review.timedOut", { count }) : t("review.stopped", { count });
}

/** @param {Review} review */
const headStarts = ({ players, ahead }) =>
  players.map(
    ({ name }, seat) => ahead[seat] > 0 && t("review.headStart", { name, count: ahead[seat] }),
  );

/** @param {Review} review */
function outcome(review) {
  const { players, steps, team } = review;
  const { winners } = steps[steps.length - 1].view;
  return el(
    "p",
    { class: "outcome" },
    faces(team ? players : winners.map((seat) => players[seat])),
    sentences(
      !team && cutShort(review),
      result(review),
      ...headStarts(review),
      !team && players.length > 1 && whoseLuck(review),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Review} review
 * @param {AbortSignal} signal
 * @param {string} [back]
 * @param {Blob} [record] to offer for download
 */
function showReview(root, review, signal, back, record) {
  if (signal.aborted) return;
  if (!review.steps.some(({ view }) => view.layouts.some((layout) => layout.length))) {
    showPage(
      root,
      { title: t("review.title"), style: "narrow", back },
      notice(el("p", null, t("review.nothingYet"))),
    );
    return;
  }
  wordNames(review.players);
  // A record from the terminal has no pictures.
  review.players.forEach((player, seat) => {
    player.picture ??= player.bot ? "robot" : PICTURES[seat];
  });
  const replay = replayPanel(review, signal);
  showPage(
    root,
    { title: t("review.title"), back },
    outcome(review),
    el(
      "div",
      { class: "columns" },
      el(
        "div",
        { class: "stack" },
        review.team && teamPanel(review, review.team),
        luckPanel(review),
        !review.team && review.players.length > 1 && chancesPanel(review),
      ),
      el("div", { class: "stack" }, chainsPanel(review, replay.watchTurn), replay.element),
    ),
    record &&
      button(
        t("review.download"),
        "download",
        () => download(record, "json", "application/json"),
        "glass",
      ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function askForFile(root, signal) {
  const news = el("p", { role: "alert", class: "may-be-empty" });
  /** @param {File[]} files */
  const open = async ([file]) => {
    news.classList.remove("problem");
    fill(news, t("review.working"));
    try {
      showReview(root, await reviewOf(file), signal);
    } catch (error) {
      news.classList.add("problem");
      fill(news, explain(error));
    }
  };
  const chooser = fileButton(t("review.open"), "chart", open, { style: "primary big" });
  showPage(
    root,
    { title: t("review.openTitle"), style: "narrow" },
    notice(el("p", null, t("review.openDetail")), chooser, news),
  );
}

/**
 * Stay at the table, or a host would count as away and be replaced. Say if play begins again.
 * @param {Known} known
 * @param {AbortSignal} signal
 */
function keepSeat(known, signal) {
  const { id } = known;
  const link = new TableLink(known);
  useBackend(known.backend, signal);
  signal.addEventListener("abort", () => link.close());
  let ended = false;
  const heard = () => {
    const over = link.view?.phase === "over";
    if (ended && !over)
      dialog(t("review.newGame"), button(t("review.toTable"), "play", `#/t/${id}`, "primary"));
    ended = over;
  };
  link.on("table", heard);
  link.on("move", heard);
}

/**
 * A finished game's players as this device showed them. A record has the names that were sent.
 * @param {string} id of a finished game, or of a table
 * @param {Known | null} known that table
 */
async function playersShown(id, known) {
  const now = known && (await checkTable(known));
  const key = now ? gameKey(now.table) : id;
  return finishedIn(await read("finished")).find((game) => game.key === key)?.players ?? [];
}

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 * @param {AbortSignal} signal
 */
export async function show(root, [id], signal) {
  if (!id) return askForFile(root, signal);
  const kept = (await read(RECORDS + id))[RECORDS + id];
  const known = typeof kept === "string" ? null : await findTable(id);
  if (signal.aborted) return;
  if (known) keepSeat(known, signal);
  const back = known ? `#/t/${id}` : "#/finished";
  showPage(
    root,
    { title: t("review.title"), style: "narrow", back },
    notice(el("p", { role: "status" }, t("review.working"))),
  );
  const record = known
    ? await fetchBody(`tables/${id}/record`, null, known)
    : new Blob([`${kept}`]);
  const [review, shown] = await Promise.all([reviewOf(record), playersShown(id, known)]);
  review.players.forEach((player, seat) => {
    player.name = shown[seat]?.name || player.name;
  });
  showReview(root, review, signal, back, record);
}
