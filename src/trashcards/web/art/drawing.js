/** @type {Map<string, Node>} */
const parsed = new Map();

/**
 * A decorative SVG. The markup is always our own art, never text from a person or the server.
 * @param {string} className
 * @param {string} size the width and height of its view box
 * @param {string} markup
 */
export function drawing(className, size, markup) {
  const source = `<svg class="${className}" viewBox="0 0 ${size}" aria-hidden="true">${markup}</svg>`;
  let node = parsed.get(source);
  if (!node) {
    const template = document.createElement("template");
    template.innerHTML = source;
    node = document.importNode(template.content, true).childNodes[0] ?? template;
    parsed.set(source, node);
  }
  return /** @type {SVGSVGElement} */ (node.cloneNode(true));
}

/** @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** @type {(d: string, stroke: string, width: number) => string} */
export const line = (d, stroke, width) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;

/** @type {(x: number, y: number, rx: number, fill: string, ry?: number) => string} */
export const blob = (x, y, rx, fill, ry = rx) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

/** @type {(x: number, y: number, w: number, h: number, radius: number, fill: string) => string} */
export const slab = (x, y, w, h, radius, fill) =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${radius}" fill="${fill}"/>`;

/** @type {(x: number, y: number, scale: number, markup: string) => string} */
export const put = (x, y, scale, markup) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${markup}</g>`;

/** The markup and its reflection in the upright line at `x`. */
export const mirrored = (/** @type {string} */ markup, x = 32) =>
  `${markup}<g transform="matrix(-1 0 0 1 ${2 * x} 0)">${markup}</g>`;

export const INK = "#25304a";
export const SUN = "#ffd23f";
/** A five-pointed star of radius 20 around the origin. */
export const STAR = "M0-20 6-8 19-6 10 3 12 16 0 10-12 16-10 3-19-6-6-8z";
