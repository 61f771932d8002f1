// A backup as a file: saving this device's, and opening one.

import { Refused } from "../backend/api.js";
import { t, useWords } from "../base/words.js";
import { backupOf, MAX_BYTES, readBackup } from "../saved/model/backup.js";
import { ownSettings, storedSeat } from "../saved/next-game.js";
import { read } from "../saved/storage.js";
import { download } from "./download.js";

useWords("backup");

export async function saveBackup() {
  const backup = backupOf(await read(""), Date.now());
  // Someone who has only ever pressed Play has no stored seats.
  backup.setup = { seats: ownSettings().seats.map((seat) => storedSeat(seat)), ...backup.setup };
  // The files of a class's tablets would otherwise all have one name.
  const words = backup.tablet?.match(/[\p{L}\p{N}]+/gu);
  const ending = words ? `${words.join("-")}.backup.json` : "backup.json";
  await download(JSON.stringify(backup), ending, "application/json");
}

/**
 * Read a file that is said to be a backup. If it is none, the refusal says why.
 * @param {Blob} file
 */
export async function openBackup(file) {
  const backup = file.size > MAX_BYTES ? "huge" : readBackup(await file.text());
  if (typeof backup !== "string") return backup;
  throw Object.assign(new Refused({ code: "unexpected" }), {
    message: t(`backup.problems.${backup}`),
  });
}
