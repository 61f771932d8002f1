// The connection to one table. It notices silence and reconnects by itself.

/**
 * @import {MoveMessage, ReactionMessage, Refusal, Reply, Table, TableMessage, View} from "./types.js"
 * @typedef {{table: TableMessage, move: MoveMessage, reaction: ReactionMessage, refused: Refusal,
 *   connection: boolean, gone: string}} Heard
 */

const QUIET_MS = 2500;
const ANSWER_MS = 3000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];
/** The close codes after which connecting again will not help. */
const FINAL = new Map([
  [4403, "not_a_member"],
  [4404, "no_table"],
  [4500, "damaged"],
]);
/** @type {Refusal} */
const OFFLINE = { type: "refused", code: "offline", message: "" };

export class TableLink {
  /** Set from the first "table" message on. */
  table = /** @type {Table} */ (/** @type {unknown} */ (null));
  /** @type {View | null} */
  view = null;
  step = 0;
  you = 0;
  connected = false;

  #hello;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Set<(heard: any) => void>>} */
  #listeners = new Map();
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #failures = 0;
  #timer = 0;
  #closing = new AbortController();

  /**
   * @param {string} table
   * @param {string} token
   */
  constructor(table, token) {
    this.#hello = JSON.stringify({ type: "hello", table, token });
    const wake = () => {
      if (document.hidden) return;
      if (this.connected) this.#ping();
      else this.#connect();
    };
    const { signal } = this.#closing;
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  /**
   * Listen. "gone" gives the refusal code that ended the link for good.
   * @template {keyof Heard} T
   * @param {T} type
   * @param {(heard: Heard[T]) => void} listener
   * @returns {() => void} a function that stops listening
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /**
   * Send a message and wait for its `ok` or `refused`. Nothing is queued or sent twice.
   * @param {{type: string} & Record<string, unknown>} message
   * @returns {Promise<Reply>}
   */
  send(message) {
    if (!this.connected) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ ...message, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  close() {
    this.#closing.abort();
    this.#listeners.clear();
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    const url = new URL("api/v1/ws", document.baseURI);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => socket.send(this.#hello);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(event.code);
    // Each try waits longer, so that a very slow network gets through in the end.
    this.#after(ANSWER_MS + 1000 * Math.min(this.#failures + 1, 7), () => this.#lose());
  }

  /** Drop the socket without waiting for its close, which on a dead network takes minutes. */
  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    this.#socket = null;
    this.connected = false;
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
  }

  #lose(code = 0) {
    this.#hangUp();
    const final = FINAL.get(code);
    if (final) {
      this.#emit("gone", final);
      this.close();
      return;
    }
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // At random, so that a class of tablets does not come back all at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    if (this.#failures === 1) this.#emit("connection", false);
  }

  #ping() {
    this.#socket?.send('{"type":"ping"}');
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** @param {TableMessage | MoveMessage | ReactionMessage | Reply} message */
  #receive(message) {
    this.#after(QUIET_MS, () => this.#ping());
    if (message.type === "table" || message.type === "move") {
      this.view = message.view;
      this.step = message.step;
    }
    if (message.type === "table") {
      this.table = message.table;
      this.you = message.you;
      if (!this.connected) {
        this.connected = true;
        this.#failures = 0;
        this.#emit("connection", true);
      }
    }
    if ("id" in message && message.id) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    this.#emit(message.type, message);
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  /**
   * @param {string} type
   * @param {unknown} heard
   */
  #emit(type, heard) {
    // One that is added meanwhile has read the new state already, and one removed is finished.
    const listeners = this.#listeners.get(type) ?? new Set();
    for (const listener of [...listeners]) if (listeners.has(listener)) listener(heard);
  }
}
