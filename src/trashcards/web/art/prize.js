import { el } from "../base/dom.js";
import { cardBack } from "./cards.js";
import { picture } from "./pictures.js";

/** A card back, a table or a picture of the album. With no name, it is the usual one. */
export function prizeArt(/** @type {{kind: string, name: string}} */ { kind, name }) {
  const art =
    kind === "back" ? cardBack(null, { back: name }) : kind === "picture" && picture(name);
  return el("span", { class: `prize ${kind}`, "data-felt": kind === "felt" && name }, art);
}
