// Every animation and pause of the game goes through here, so that all can be hurried or skipped.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(from: DOMRect, to: DOMRect) => string} */
export function transformTo(from, to) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${to.width / from.width})`;
}

export class Motion {
  /** What every duration is multiplied by. 0 means no animation. */
  scale = 1;
  /** @type {Set<Animation>} */
  #running = new Set();
  #sky;

  /** @param {HTMLElement} sky the layer that cards fly in, which covers the viewport */
  constructor(sky) {
    this.#sky = sky;
  }

  get moving() {
    return this.scale > 0 && !reduced.matches;
  }

  /**
   * With reduced motion nothing moves, but the time still passes, so the game can be followed.
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} ms
   * @param {{delay?: number, easing?: string}} [options]
   */
  async play(element, frames, ms, { delay = 0, easing = "ease-in-out" } = {}) {
    if (!this.scale) return;
    const timing = { duration: ms * this.scale, delay: delay * this.scale, easing };
    const animation = element.animate(this.moving ? frames : [], { ...timing, fill: "backwards" });
    this.#running.add(animation);
    await animation.finished.catch(() => {});
    this.#running.delete(animation);
  }

  /** @param {number} ms */
  wait(ms) {
    return this.play(this.#sky, [], ms);
  }

  /**
   * Fly a card, turning it over on the way if it has a `back`.
   * @param {{face: Element, back?: Element, from: DOMRect, to: DOMRect}} flight
   * @param {number} ms
   * @param {number} [delay]
   */
  async fly({ face, back, from, to }, ms, delay = 0) {
    if (!this.scale) return;
    const card = this.hold(to, face);
    const path = { transform: [transformTo(to, from), "none"] };
    const parts = [this.play(card, path, ms, { delay, easing: "cubic-bezier(.4,0,.2,1)" })];
    if (back && this.moving) {
      card.append(back);
      /** @type {(side: Element, ...widths: number[]) => Promise<void>} */
      const turn = (side, ...widths) => {
        const transform = widths.map((width) => `scaleX(${width})`);
        return this.play(side, { transform, offset: [0, 0.3, 0.65, 1] }, ms, { delay });
      };
      parts.push(turn(back, 1, 0, 0, 0), turn(face, 0, 0, 1, 1));
    }
    await Promise.all(parts);
    card.remove();
  }

  /**
   * Show a card above the table, until the caller removes it.
   * @param {DOMRect} at
   * @param {Element} face
   */
  hold(at, face) {
    const card = document.createElement("div");
    card.className = "flying";
    Object.assign(card.style, { left: `${at.x}px`, top: `${at.y}px`, width: `${at.width}px` });
    card.append(face);
    this.#sky.append(card);
    return card;
  }

  /** Get what is under way over with quickly. */
  hurry() {
    this.scale = Math.min(this.scale, 0.4);
    for (const animation of this.#running) animation.playbackRate = 3;
  }

  skip() {
    this.scale = 0;
    for (const animation of this.#running) animation.finish();
  }
}

/**
 * The answer to a tap. It does not depend on the pace, and nothing waits for it.
 * @param {Element} element
 * @param {"press" | "wiggle"} kind
 */
export function answer(element, kind) {
  const frames = {
    press: { transform: ["none", "scale(0.9)", "none"] },
    wiggle: { transform: [0, -9, 8, -6, 4, 0].map((angle) => `rotate(${angle}deg)`) },
  };
  const duration = kind === "press" ? 160 : 420;
  element.animate(reduced.matches ? { opacity: [1, 0.5, 1] } : frames[kind], {
    duration,
    id: kind,
  });
}
