// One worker running Python, as the page sees it. It is started again after it fails.

import { reconnect } from "../../base/reloading.js";
import { SITE_PATH } from "../../base/site-path.js";
import { abandonStart, markStart } from "./last-start.js";
import { isMissing } from "./missing.js";

/** @import {Refusal} from "../backend.js" */

/** Two apps under different sub-paths of one host keep their games apart. */
export const DATABASE = `trashcards${SITE_PATH}`;

/** For a start, once its files have come. Only time on the screen counts. */
const LONGEST_START_MS = 60_000;
const RETRY_MS = 3000;
const MOST_FAILED_LOADS = 3;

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
  downloaded = false;
  /** It holds a game that it could not store. */
  unwritten = false;
  /** @type {"error" | "missing" | "unfinished"} why it failed */
  fault = "error";
  /** An error in the browser's or Python's words. */
  cause = "";

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, (answer: Blob | Refusal) => void>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {object[] | null} what it was told before the worker's script had come */
  #early = null;
  #timer = 0;
  #marked = false;

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => this.#watchStart());
    addEventListener("pagehide", () => this.#watchStart(false));
  }

  /** Its last start hung or killed the page, so only the player starts it again. */
  get heldBack() {
    return this.state === "failed" && this.fault === "unfinished";
  }

  get busy() {
    return this.#waiting.size > 0;
  }

  start() {
    if (this.#worker) return;
    this.progress = 0;
    this.stalled = this.downloaded = false;
    this.#early = [];
    this.#become("starting");
    this.#load(0);
  }

  /** @param {"stopped" | "failed"} state */
  stop(state = "stopped") {
    const code = this.state === "ready" ? "stopped" : "no_start";
    this.#worker?.terminate();
    this.#worker = null;
    this.unwritten = false;
    for (const resolve of this.#waiting.values()) resolve({ code });
    this.#waiting.clear();
    this.#become(state);
  }

  /**
   * @param {Python["fault"]} fault
   * @param {string} [cause]
   */
  fail(fault, cause = "") {
    this.fault = fault;
    this.cause = cause;
    this.stop("failed");
  }

  /** @param {object} event */
  tell(event) {
    this.#early?.push(event);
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

  /** @param {number} failures how often the script has not loaded though its host had it */
  #load(failures) {
    const url = new URL("worker.js", import.meta.url);
    try {
      this.#worker = new Worker(url, { type: "module", name: DATABASE });
    } catch (error) {
      return this.fail("error", String(error));
    }
    const worker = this.#worker;
    for (const event of this.#early ?? []) worker.postMessage(event);
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = async ({ message }) => {
      // Only a script that did not arrive fails without a message.
      if (message || failures === MOST_FAILED_LOADS) return this.fail("error", message);
      const response = await fetch(url, { cache: "reload" })
        .then((answer) => answer.blob().then(() => answer))
        .catch(() => null);
      if (this.#worker !== worker) return;
      if (response && isMissing(response)) return this.fail("missing");
      this.stalled = true;
      this.#become(this.state);
      const again = () => this.#worker === worker && this.#load(failures + (response?.ok ? 1 : 0));
      setTimeout(again, RETRY_MS);
    };
  }

  /** @param {any} news */
  #hear(news) {
    this.#early = null;
    if (news.kind === "answer") {
      const { id, ok, text } = news;
      this.#waiting.get(id)?.(
        ok ? new Blob([text], { type: "application/json" }) : JSON.parse(text),
      );
      this.#waiting.delete(id);
    } else if (news.kind === "progress" || news.kind === "downloaded") {
      this.downloaded = news.kind === "downloaded";
      this.progress = news.fraction ?? 1;
      this.stalled = !!news.stalled;
      this.#become(this.state);
    } else if (news.kind === "ready") this.#become("ready");
    else if (news.kind === "failed") this.fail("error", news.cause);
    else if (news.kind === "missing") this.fail("missing");
    else if (news.kind === "unwritten") this.unwritten = news.any;
    else if (news.kind === "disconnected") reconnect().then(() => this.tell({ kind: "goOn" }));
    else this.dispatchEvent(new CustomEvent("news", { detail: news }));
  }

  /** A page that is hidden or closed may be stopped at any time, through no fault of the start. */
  #watchStart(shown = !document.hidden) {
    const starting = shown && this.state === "starting" && this.downloaded;
    if (starting === this.#marked) return;
    this.#marked = starting;
    markStart(starting);
    clearTimeout(this.#timer);
    if (!starting) return;
    this.#timer = setTimeout(() => {
      this.#marked = false;
      abandonStart();
      this.fail("unfinished");
    }, LONGEST_START_MS);
  }

  /** @param {Python["state"]} state */
  #become(state) {
    this.state = state;
    this.#watchStart();
    this.dispatchEvent(new Event("change"));
  }
}
