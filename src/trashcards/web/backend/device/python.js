// One worker running Python, as the page sees it. It is started again after it fails.

import { SITE_PATH } from "../../base/site-path.js";

/** @import {Refusal} from "../backend.js" */

/** Two apps under different sub-paths of one host keep their games apart. */
export const DATABASE = `trashcards${SITE_PATH}`;

/**
 * Its events are "change", when `state` or `progress` has, and "news", for a connection.
 */
export class Python extends EventTarget {
  /** @type {"stopped" | "starting" | "ready" | "failed"} */
  state = "stopped";
  /** How much of the runtime has come, from 0 to 1. */
  progress = 0;
  /** Its download has been cut, and is being tried again. */
  stalled = false;
  /** Why it failed, in the browser's or Python's words. */
  cause = "";

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, (answer: Blob | Refusal) => void>} */
  #waiting = new Map();
  #lastId = 0;

  get busy() {
    return this.#waiting.size > 0;
  }

  start() {
    if (this.#worker) return;
    this.progress = 0;
    this.stalled = false;
    this.#become("starting");
    try {
      const url = new URL("worker.js", import.meta.url);
      this.#worker = new Worker(url, { type: "module", name: DATABASE });
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = ({ message }) => this.#fail(message ?? "");
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /** @param {"stopped" | "failed"} state */
  stop(state = "stopped") {
    const code = this.state === "ready" ? "stopped" : "no_start";
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.values()) resolve({ code });
    this.#waiting.clear();
    this.#become(state);
  }

  /** @param {object} event */
  tell(event) {
    this.#worker?.postMessage(event);
  }

  /**
   * @param {object} event
   * @returns {Promise<Blob | Refusal>}
   */
  async ask(event) {
    if (!this.#worker) return { code: "no_start" };
    const id = ++this.#lastId;
    this.tell({ ...event, id });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {any} news */
  #hear(news) {
    if (news.kind === "answer") {
      const { id, ok, text } = news;
      this.#waiting.get(id)?.(
        ok ? new Blob([text], { type: "application/json" }) : JSON.parse(text),
      );
      this.#waiting.delete(id);
    } else if (news.kind === "progress") {
      this.progress = news.fraction;
      this.stalled = news.stalled;
      this.#become(this.state);
    } else if (news.kind === "ready") this.#become("ready");
    else if (news.kind === "failed") this.#fail(news.cause);
    else this.dispatchEvent(new CustomEvent("news", { detail: news }));
  }

  /** @param {string} cause */
  #fail(cause) {
    this.cause = cause;
    this.stop("failed");
  }

  /** @param {Python["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
