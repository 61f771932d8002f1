// Shows the server's messages one at a time and in order, catching up when it falls behind.

/**
 * @import {TableLink} from "../../backend/link.js"
 * @import {GameEvent} from "../../base/types.js"
 * @import {Moment} from "../board/seats.js"
 * @import {Motion} from "../board/motion.js"
 * @typedef {{perform: (event: GameEvent, next: Moment) => Promise<void>,
 *   arrive: (next: Moment, events: GameEvent[]) => Promise<void>, changed: () => void}} Audience
 */

const TOO_FAR_BEHIND = 6;

export class Playback {
  /** What is on the screen. Actions answer this, not the latest that the link has heard. */
  now;
  busy = false;
  /** @type {{next: Moment, events: GameEvent[]}[]} */
  #queue = [];
  #jumping = false;
  #link;
  #motion;
  #audience;

  /**
   * @param {TableLink} link
   * @param {Moment} now
   * @param {Motion} motion
   * @param {Audience} audience
   */
  constructor(link, now, motion, audience) {
    this.now = now;
    this.#link = link;
    this.#motion = motion;
    this.#audience = audience;
  }

  /**
   * Queue the link's latest state, and the events that led to it.
   * @param {GameEvent[]} events
   */
  add(events) {
    const { table, view, step, you } = this.#link;
    if (!view) return;
    // Nothing of the last game may be seen to happen in a rematch.
    if (table.game !== (this.#queue.at(-1)?.next ?? this.now).table.game) {
      this.#queue = [];
      this.#motion.skip();
    }
    this.#queue.push({ next: { table, view, step, you }, events });
    if (this.#moves() > TOO_FAR_BEHIND) this.jump();
    if (!this.busy) this.#drain();
  }

  /** Go straight to the present. */
  jump() {
    this.#jumping = this.busy;
    if (this.busy) this.#motion.skip();
  }

  stop() {
    this.#queue = [];
    this.#motion.skip();
  }

  #moves() {
    return this.#queue.filter(({ events }) => events.length).length;
  }

  async #drain() {
    this.busy = true;
    try {
      for (let item = this.#queue.shift(); item; item = this.#queue.shift()) {
        const unseen = this.#jumping || document.hidden;
        this.#motion.scale = unseen ? 0 : this.#link.table.beat / (1 + this.#moves() / 2);
        if (item.events.length) this.#audience.changed();
        for (const event of item.events) await this.#audience.perform(event, item.next);
        this.now = item.next;
        await this.#audience.arrive(item.next, item.events);
      }
    } finally {
      this.busy = this.#jumping = false;
      this.#audience.changed();
    }
  }
}
