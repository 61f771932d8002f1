// Joining a table, by its link or its typed code.

import { PICTURES } from "../../art/pictures.js";
import { api, explain, oneAtATime } from "../../backend/api.js";
import { FAR, inApp, useBackend } from "../../backend/backend.js";
import { labelHere } from "../../backend/stand-ins.js";
import { westernDigits } from "../../base/digits.js";
import { el, fill } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { sentences, t, useWords } from "../../base/words.js";
import { childWith, keepChild } from "../../saved/children.js";
import { firstPerson, loadSettings, namedFor, nameOf } from "../../saved/next-game.js";
import { prefs } from "../../saved/prefs.js";
import { randomId } from "../../saved/storage.js";
import { findLost } from "../../saved/sync-tables.js";
import {
  askForPlace,
  checkTable,
  enterTable,
  knownTable,
  knownTables,
} from "../../saved/table-keys.js";
import { refresh } from "../../ui/forms.js";
import { nameLimit } from "../../ui/name-limit.js";
import { button, notice, showPage } from "../../ui/page.js";
import { whoIsPlaying } from "../players/choosing.js";
import { seatList } from "../players/seat-form.js";
import { agreeOnNames, reachServer, routeThere } from "../players/to-server.js";

/**
 * @import {Known} from "../../saved/table-keys.js"
 * @import {StandIn} from "../../backend/stand-ins.js"
 * @import {Player} from "../../saved/children.js"
 * @typedef {{table: string, status: string, host: string, host_stand_in: StandIn,
 *   host_nameless: boolean, host_picture: string,
 *   free: number, pictures: string[]}} Found
 */

useWords("joining");
useStyles("ui/forms.css", "screens/devices/devices.css");

const page = () => ({ title: t("joining.title"), style: "narrow", languages: true });

/** The digits of a code, however it was spaced, or of a whole pasted invitation. */
const digitsOf = (/** @type {string} */ typed) => westernDigits(typed).replace(/^.*\/|%20|\D/g, "");

/** @param {string} label */
const submit = (label) => el("button", { class: "button primary big" }, label);

/**
 * Go back to a table where this device already is, so that an old invitation makes no second seat.
 * @param {Known | undefined} known
 */
async function returnTo(known) {
  if (!known) return false;
  await checkTable(known);
  if (!knownTable(known.id)) return false;
  location.replace(`#/t/${known.id}`);
  return true;
}

/**
 * A picture that is free, by chance, since several guests may be choosing at once.
 * @param {string} wanted
 * @param {string[]} taken
 */
function freePicture(wanted, taken) {
  const free = PICTURES.filter((slug) => !taken.includes(slug));
  return free.find((slug) => slug === wanted) ?? free[Math.floor(Math.random() * free.length)];
}

/**
 * Say who got no seat, and why, before going to the table.
 * @param {HTMLElement} root
 * @param {{table: string, seated: number}} place
 * @param {Player[]} asked
 */
async function sayWhoIsLeftOut(root, { table, seated }, asked) {
  const known = knownTable(table);
  const begun = known && (await checkTable(known))?.table.status === "playing";
  const names = asked.slice(seated).map(nameOf);
  const news = seated
    ? t("joining.someLeftOut", { seated: asked.slice(0, seated).map(nameOf), count: seated })
    : begun
      ? t("joining.begunMeanwhile")
      : t("joining.filledMeanwhile");
  const who = t("joining.leftOut", { names, count: names.length });
  showPage(
    root,
    page(),
    notice(
      el("p", { role: "alert" }, sentences(news, who, !seated && t("joining.askTheHost"))),
      button(t("joining.toTable"), null, () => enterTable({ table }), "primary big"),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {Found} found
 */
async function askWho(root, code, found) {
  const { table, status, free, pictures } = found;
  const own = { ...(loadSettings().seats.find(({ bot }) => !bot) ?? firstPerson()), ahead: 0 };
  const [me] = prefs.pick ? ((await whoIsPlaying([own])) ?? []) : [own];
  if (!me) return location.replace("#/");
  // A child who has played here keeps their picture. Someone who has chosen nothing has the first,
  // as every such guest does, and is given another.
  const keeps = prefs.pick || childWith(me.child)?.played;
  const chosen = me.name || me.picture !== PICTURES[0] ? me.picture : "";
  const offered = keeps ? null : (freePicture(chosen, pictures) ?? me.picture);
  me.picture = offered ?? me.picture;
  const seats = [me];
  /** @param {Player[]} playing */
  const join = async (playing) => {
    await findLost(table);
    if (await returnTo(knownTable(table))) return;
    /** @type {Found} */
    const now = await api("lookup", { code });
    if (me.picture === offered && !childWith(me.child)?.played) {
      const taken = [...now.pictures, ...seats.filter((seat) => seat !== me).map((s) => s.picture)];
      me.picture = freePicture(offered, taken) ?? offered;
      me.edits = { ...me.edits, picture: me.picture };
    }
    const joining = playing.length ? playing : [seats[0]];
    if (inApp && !(await agreeOnNames(joining))) return;
    const { name, nameless, picture, help } = namedFor(FAR, seats[0]);
    const body = {
      code,
      seats: playing.map((seat) => namedFor(FAR, seat)),
      name,
      nameless,
      picture,
      help,
    };
    joining.forEach(keepChild);
    const children = joining.map(({ child }) => `${child}`);
    const place = await askForPlace("join", body, {
      about: `join ${table}`,
      backend: FAR,
      table,
      children,
    });
    if (place.seated < playing.length) await sayWhoIsLeftOut(root, place, playing);
    else enterTable(place);
  };
  const seated = status === "lobby" && free > 0;
  const fields = el("form", {
    class: "stack",
    onsubmit: oneAtATime(() => join(seated ? seats : [])),
  });
  if (seated) {
    fill(
      fields,
      seatList(seats, {
        changed: () => refresh(root),
        room: free,
        hosting: false,
        taken: pictures,
      }),
      submit(t("joining.join")),
      button(t("joining.watch"), "eye", () => join([]), "quiet"),
    );
  } else {
    const oninput = () => {
      me.name = name.value;
      // The name of a child who has played is corrected elsewhere. This may be anyone watching.
      if (childWith(me.child)?.played) me.child = randomId();
      me.edits = { ...me.edits, name: me.name };
    };
    /** @type {HTMLInputElement} */
    const name = el("input", {
      class: "text",
      dir: "auto",
      value: me.name,
      placeholder: nameOf(me),
      oninput,
    });
    fill(
      fields,
      el("p", null, status === "lobby" ? t("joining.full") : t("joining.begun")),
      el("label", { class: "caption" }, t("joining.yourName"), name),
      nameLimit(name),
      submit(t("joining.watchNow")),
    );
  }
  const invited = t("joining.invited", {
    host: labelHere({
      label: found.host,
      stand_in: found.host_stand_in,
      nameless: found.host_nameless,
      picture: found.host_picture,
    }),
  });
  showPage(root, page(), notice(el("h2", null, invited), fields));
}

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 * @param {AbortSignal} signal
 */
export async function show(root, [linked], signal) {
  if (inApp) {
    const there = async () => (linked ? `#/join/${linked}` : routeThere(loadSettings(), "join"));
    const reached = await reachServer(there);
    if (signal.aborted) return;
    if (!reached) return location.replace("#/");
  }
  useBackend(FAR, signal);
  const input = el("input", {
    id: "code",
    class: "text code",
    dir: "ltr",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: t("joining.example"),
    value: digitsOf(linked ?? ""),
    "aria-describedby": "code-problem",
  });
  const problem = el("p", { id: "code-problem", class: "problem may-be-empty", role: "alert" });
  /** Whether the code led anywhere. */
  const lookUp = async () => {
    const code = digitsOf(input.value);
    fill(problem, code.length !== 8 && t("joining.notEightDigits"));
    if (code.length !== 8) return false;
    try {
      // By its code first, since a locked table answers nobody.
      await findLost();
      if (await returnTo(knownTables().find((known) => known.code === code))) return true;
      const found = await api("lookup", { code });
      if (!signal.aborted && !(await returnTo(knownTable(found.table))))
        await askWho(root, code, found);
      return true;
    } catch (error) {
      fill(problem, explain(error));
      return false;
    }
  };
  if ((linked && (await lookUp())) || signal.aborted) return;
  const label = el("label", { for: "code", class: "caption" }, t("joining.code"));
  const form = el(
    "form",
    { class: "stack", onsubmit: oneAtATime(lookUp) },
    label,
    input,
    problem,
    submit(t("joining.next")),
  );
  showPage(root, page(), notice(form));
  input.focus();
}
