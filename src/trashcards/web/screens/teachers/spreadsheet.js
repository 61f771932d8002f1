// The counts as CSV. docs/teachers.md describes its columns, which are the same in every language.

import { pictureName } from "../../saved/next-game.js";

const COLUMNS = "child,picture,date,games,number,number_on_spot,first_try,more_tries,sum,tablet";

/** A spreadsheet would run a name that begins like a formula. */
const asText = (/** @type {string} */ text) =>
  `"${text.replace(/^\s*[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;

/** @type {(pupils: import("../../saved/model/class-view.js").Pupil[], semicolons: boolean) => string} */
export function spreadsheet(pupils, semicolons) {
  const rows = pupils.flatMap(({ name, picture, tablet, games, finds }) => {
    const child = [name || pictureName(picture), picture].map(asText);
    const from = tablet && asText(tablet);
    return games.flatMap(({ day, count }) => [
      [...child, day, count, "", "", "", "", "", from],
      ...finds
        .filter((each) => each.day === day)
        .sort((a, b) => a.number - b.number)
        .map(({ number, printed, sum, first, later }) => [
          ...child,
          day,
          "",
          semicolons ? `${number}`.replace(".", ",") : number,
          printed ? "yes" : "no",
          first,
          later,
          sum,
          from,
        ]),
    ]);
  });
  const lines = [COLUMNS.split(","), ...rows].map((row) => row.join(semicolons ? ";" : ","));
  // Without the mark at its start, Excel misreads UTF-8.
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
