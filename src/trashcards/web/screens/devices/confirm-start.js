// Before a game begins: is anyone with a seat away, or anyone here without one?

import { refusedAs } from "../../backend/api.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { roadAt, withTruck } from "../../saved/team-rules.js";
import { redrawn } from "../../ui/forms.js";
import { button } from "../../ui/page.js";
import { ask, follow, STAND_IN_BOT } from "../../ui/requests.js";
import { saveOwnName } from "./own-name.js";

/** @import {TableLink} from "../../backend/link.js" */

useWords("far", "rollCall");
useStyles("ui/forms.css", "screens/devices/devices.css");

/**
 * Those who were left to watch on purpose, and are not asked about at every rematch.
 * @type {Set<string>}
 */
const onlyWatching = new Set();

/** @param {TableLink} link */
function missing({ table, you }) {
  const here = table.members.filter(({ online }) => online);
  return {
    away: table.seats.filter(({ member, bot }) => !bot && here.every(({ id }) => id !== member)),
    gone: table.members.filter(({ online, plays_next }) => plays_next && !online),
    unseated: here.filter(
      ({ id, plays_next, moved_on }) =>
        id !== you &&
        !moved_on &&
        !plays_next &&
        table.seats.every(({ member }) => member !== id) &&
        (table.status === "lobby" || !onlyWatching.has(`${table.id} ${id}`)),
    ),
  };
}

/** @param {TableLink} link */
function concerns(link) {
  const { table, you } = link;
  const { away, gone, unseated } = missing(link);
  /** @type {(text: string, remedy: Node | false) => Node} */
  const concern = (text, remedy) =>
    el("div", { class: "stack actions" }, el("p", { class: "warning" }, text), remedy);
  const hosting = table.host === you;
  return [
    ...away.map(({ id, label: name }) => {
      const toBot = () => ask(link, { type: "seat_bot", seat: id, bot: STAND_IN_BOT });
      const remedy = hosting && button(t("rollCall.toBot", { name }), "robot", toBot);
      return concern(t("rollCall.away", { name }), remedy);
    }),
    ...gone.map(({ id, label: name }) => {
      const drop = () => ask(link, { type: "seat_member", member: id, plays_next: false });
      return concern(
        t("rollCall.away", { name }),
        hosting && button(t("far.without", { name }), "close", drop),
      );
    }),
    ...unseated.map(({ id, label: name }) => {
      if (!table.free) return concern(t("rollCall.noRoom", { name }), false);
      if (!hosting) return concern(t("rollCall.askTheHost", { name }), false);
      const seat = () => ask(link, { type: "seat_member", member: id });
      const remedy = button(t("rollCall.seat", { name }), "invite", seat);
      return concern(t("rollCall.unseated", { name }), remedy);
    }),
  ];
}

/**
 * The rules for playing again: a team that latecomers join needs a longer road.
 * @type {(link: TableLink, rules?: object) => Promise<object | undefined>}
 */
async function withLatecomers({ table, you }, rules) {
  const joining = table.members.filter(({ plays_next }) => plays_next).map(() => ({ ahead: 0 }));
  if (!joining.length || !table.rules.together || table.host !== you) return rules;
  const seats = [...table.seats, ...joining];
  return withTruck({ rules: rules ?? table.changed_rules, seats, road: roadAt(table.id) });
}

/**
 * Start from the lobby, or play again. If someone would be waited for or left out, ask first.
 * @param {TableLink} link
 * @param {object} [rules] for playing again by others
 */
export async function askToBegin(link, rules) {
  const { game, status } = link.table;
  await saveOwnName(link);
  // Whoever asks for a game means to play it, in place of any robot that stood in for them.
  for (const { id, member, bot } of link.table.seats) {
    if (bot && member === link.you) await ask(link, { type: "give_seat", seat: id, member });
  }
  if (link.table.game !== game) return;
  const begin = async () => {
    for (const { id } of missing(link).unseated) onlyWatching.add(`${link.table.id} ${id}`);
    const at = link.step;
    try {
      const request =
        status === "lobby"
          ? { type: "start" }
          : { type: "rematch", rotate: true, rules: await withLatecomers(link, rules) };
      await ask(link, { ...request, at });
    } catch (error) {
      // Someone else tapped first.
      if (!refusedAs(error, "stale") && link.table.game === game) throw error;
    }
  };
  const allHere = () => concerns(link).length === 0;
  if (allHere()) return begin();
  const box = dialog(
    t("rollCall.title"),
    redrawn(
      el("div", { class: "stack" }),
      () => [missing(link), link.table.host, link.table.free],
      () => [
        allHere() ? el("p", { role: "status" }, t("rollCall.ready")) : concerns(link),
        el(
          "div",
          { class: "buttons" },
          button(t("common.cancel"), null, () => box.close()),
          button(allHere() ? t("rollCall.start") : t("rollCall.anyway"), "play", begin, "primary"),
        ),
      ],
    ),
  );
  follow(link, box).addEventListener(
    "close",
    link.on("table", ({ table }) => table.game === game || box.close()),
  );
}
