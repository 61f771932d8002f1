// The children who play on this device, and what it keeps for each. None of it leaves the device.

import { pictureName } from "./next-game.js";
import { fields, load, save } from "./storage.js";

/**
 * @typedef {{name: string, picture: string}} Named a seat, in set-up or at a table
 * @typedef {Named & {id: string} & Record<string, unknown>} Child
 * The name is empty until someone types one. Each other key is read and checked by one module.
 */

/** @returns {Child[]} */
export const everyChild = () =>
  Object.entries(load("children")).map(([id, stored]) => {
    const { name, picture, ...kept } = fields(stored);
    return { ...kept, id, name: typeof name === "string" ? name : "", picture: String(picture) };
  });

/** @param {string} name */
const folded = (name) => name.trim().normalize("NFKC").toLowerCase();

/** @param {Named} seat */
export const typedName = ({ name, picture }) => (name === pictureName(picture) ? "" : name.trim());

/**
 * A child is known by a typed name, or else by their picture. So a child with a name can change
 * pictures, and one without can be given a name, and both keep what is theirs.
 * @param {Named} seat
 */
export function findChild(seat) {
  const name = typedName(seat);
  const children = everyChild();
  const pictured = children.filter(({ picture, usual }) => [picture, usual].includes(seat.picture));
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
 * Keep something for the child in a seat, who is added if they are new. Returns their id.
 * @param {Named} seat
 * @param {Record<string, unknown>} [changes]
 */
export function keepFor(seat, changes) {
  const child = findChild(seat);
  const id = child?.id ?? String(Math.max(0, ...everyChild().map((each) => +each.id || 0)) + 1);
  changeChild(id, {
    name: typedName(seat) || child?.name || "",
    picture: seat.picture,
    ...changes,
  });
  return id;
}
