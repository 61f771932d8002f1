// The games that ended on this device, each with the way to its review.

import { el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { facts, t, useWords } from "../../base/words.js";
import { finishedIn, tableOf } from "../../saved/model/finished.js";
import { read } from "../../saved/storage.js";
import { knownTables, restoreTables } from "../../saved/table-keys.js";
import { hail } from "../../ui/event-text.js";
import { button, faces, showPage } from "../../ui/page.js";

useWords("home", "team");
useStyles("ui/forms.css");

/** @type {(key: string, at: number, players: {name: string, picture: string, won?: boolean, team?: boolean}[]) => Node} */
function row(key, at, players) {
  const names = t("common.names", { names: players.map(({ name }) => name) });
  const winners = players.filter(({ won }) => won).map(({ name }) => name);
  const when = new Date(at).toLocaleString(t("common.locale"), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const asTeam = winners.length ? t("team.won") : t("common.together");
  const team = players.some((player) => player.team);
  const about = facts(team ? asTeam : winners.length && hail("won", winners), when);
  return el(
    "li",
    null,
    el(
      "a",
      { href: `#/review/${key}` },
      faces(players.slice(0, 3)),
      el("span", null, el("b", null, names), " ", el("small", null, about)),
    ),
  );
}

/** @type {(root: HTMLElement, parts: string[], signal: AbortSignal) => Promise<void>} */
export async function show(root, _parts, signal) {
  await restoreTables();
  const kept = finishedIn(await read("finished")).filter(({ recorded }) => recorded);
  if (signal.aborted) return;
  // These ended while this device was away, so only their tables have a record.
  const unseen = knownTables()
    .filter(({ id, state }) => state === "over" && kept.every(({ key }) => tableOf(key) !== id))
    .map(({ id, seen, players }) => ({ key: id, at: seen, players }));
  const games = [...kept, ...unseen].sort((a, b) => b.at - a.at);
  showPage(
    root,
    { title: t("home.finished"), style: "narrow" },
    games.length
      ? el(
          "ul",
          { class: "games finished" },
          games.map(({ key, at, players }) => row(key, at, players)),
        )
      : el("p", { class: "panel" }, t("home.noneFinished")),
    button(t("home.openRecord"), "chart", "#/review", "glass"),
  );
}
