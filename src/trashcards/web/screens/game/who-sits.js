// Saying which child is in a seat: one that has come to this device, and each one at Play again.

import { NEAR } from "../../backend/backend.js";
import { t, useWords } from "../../base/words.js";
import { childAt } from "../../saved/children.js";
import { loadSettings, namedFor, startGame, USUAL_HELP } from "../../saved/next-game.js";
import { nameFrom, putInSeat, unknownSeats } from "../../saved/seating.js";
import { randomId } from "../../saved/storage.js";
import { roadAt } from "../../saved/team-rules.js";
import { seatsHere } from "../../table/board/seats.js";
import { ask } from "../../ui/requests.js";
import { pickChild, whoIsPlaying } from "../players/choosing.js";
import { agreeOnNames } from "../players/to-server.js";

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {Player} from "../../saved/children.js"
 */

useWords("players");

/** @type {(link: TableLink, seat: number, player: Player) => Promise<unknown>} */
async function sitDown(link, seat, player) {
  if (link.backend !== NEAR) await agreeOnNames([player]);
  const { name, nameless, picture, help } = namedFor(link.backend, player);
  putInSeat(link.table.id, seat, player);
  return ask(link, { type: "edit_seat", seat, name, nameless, picture, help });
}

/** Ask about each seat whose child is not known. One that is left unanswered earns no star yet. */
export async function askWhoSits(/** @type {TableLink} */ link) {
  for (const seat of unknownSeats(link).map((place) => link.table.seats[place])) {
    const seated = seatsHere(link).flatMap((place) => childAt(link, place) ?? []);
    const others = seated.map(({ id, picture }) => ({ child: id, picture }));
    // A robot's seat comes under the name of this device's first player.
    const copy = link.table.seats.some(({ id, name }) => id !== seat.id && name === seat.name);
    const asSeated = { id: randomId(), name: nameFrom(seat), picture: seat.picture };
    const title = copy ? t("players.whoElse") : t("players.whoPlaysAs", { name: seat.label });
    const player = await pickChild(title, seat, others, copy ? undefined : asSeated);
    if (!player) return;
    await sitDown(link, seat.id, player);
  }
}

/**
 * Have the children pick their pictures for the next game.
 * @param {TableLink} link
 * @returns {Promise<boolean>} whether that game is still to be begun, at this table
 */
export async function pickAgain(link) {
  const { table } = link;
  const here = seatsHere(link);
  const helps = loadSettings().seats.filter(({ bot }) => !bot);
  const seats = here.map((place, i) => ({
    ...table.seats[place],
    help: helps[i]?.help ?? USUAL_HELP,
  }));
  const players = await whoIsPlaying(seats);
  if (!players) return false;
  const before = here.map((place) => childAt(link, place)?.id);
  const newcomers = players.filter(({ child }) => !before.includes(child));
  if (!newcomers.length) return true;
  if (table.members.length === 1 && link.backend === NEAR) {
    // At a new table, since the tally of wins is the last players'.
    const all = table.seats.map(
      (seat, place) => players[here.indexOf(place)] ?? { ...seat, name: nameFrom(seat) },
    );
    const { changed_rules: rules, pace } = table;
    await startGame({ rules, seats: all, first: 0, pace, road: roadAt(table.id) });
    return false;
  }
  const left = seats.filter((_, i) => players.every(({ child }) => child !== before[i]));
  for (const [i, player] of newcomers.entries()) await sitDown(link, left[i].id, player);
  return true;
}
