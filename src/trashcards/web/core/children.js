// What this device keeps for each child who plays on it. None of it leaves the device.

import { pictureName } from "./settings.js";
import { fields, load, save } from "./storage.js";

/**
 * @typedef {object} Child
 * @property {string} id
 * @property {string} name empty until someone types one
 * @property {string} picture
 */

/** @typedef {"met" | "album" | "counts"} Part each is read and checked by one module */

/** @returns {Child[]} */
export const everyChild = () =>
  Object.entries(load("children")).map(([id, stored]) => {
    const { name, picture } = fields(stored);
    return { id, name: typeof name === "string" ? name : "", picture: String(picture) };
  });

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase();

/** @typedef {{name: string, picture: string}} Named a seat, in set-up or at a table */

/** @param {Named} seat */
const typedName = ({ name, picture }) => (name === pictureName(picture) ? "" : name.trim());

/**
 * A child is known by a typed name, or else by their picture. So a child with a name can change
 * pictures, and one without can be given a name, and both keep what is theirs.
 * @param {Named} seat
 */
export function findChild(seat) {
  const name = typedName(seat);
  const children = everyChild();
  const pictured = children.filter(({ picture }) => picture === seat.picture);
  return (
    (name && children.find((child) => folded(child.name) === folded(name))) ||
    pictured.find((child) => !child.name) ||
    (name ? undefined : pictured[0])
  );
}

/**
 * @param {string} id
 * @param {Record<string, unknown>} changes
 */
export function changeChild(id, changes) {
  const children = load("children");
  save("children", { ...children, [id]: { ...fields(children[id]), ...changes } });
}

/**
 * @param {Named} seat
 * @param {Part} part
 */
export function keptFor(seat, part) {
  const child = findChild(seat);
  return fields(child && fields(load("children")[child.id])[part]);
}

/**
 * @param {Named} seat
 * @param {Part} part
 * @param {object} value
 */
export function keepFor(seat, part, value) {
  const child = findChild(seat);
  const id = child?.id ?? String(Math.max(0, ...everyChild().map((each) => +each.id || 0)) + 1);
  const name = typedName(seat) || child?.name || "";
  changeChild(id, { name, picture: seat.picture, [part]: value });
}

/** @param {string} id */
export function forgetChild(id) {
  const { [id]: _, ...others } = load("children");
  save("children", others);
}
