// This device's link to one table: what it last heard, and a way to ask for changes.

import { backendNamed } from "./backend.js";
import { wordLabels } from "./stand-ins.js";

/**
 * @import {Connection} from "./backend.js"
 * @import {MoveMessage, ReactionMessage, Refusal, Reply, Table, TableMessage, View} from "../base/types.js"
 * @typedef {{type: "kept", kept: boolean}} KeptMessage
 * @typedef {{table: TableMessage, move: MoveMessage, reaction: ReactionMessage, refused: Refusal,
 *   kept: {kept: boolean}, connection: boolean, gone: string}} Heard
 */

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
  /** Whether this game would be here after a reload. */
  kept = true;

  /** @type {Connection | null} */
  #connection = null;
  #closed = false;
  /** @type {Map<string, Set<(heard: any) => void>>} */
  #listeners = new Map();
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  #lastId = 0;

  /** @param {{id: string, token: string, backend: string}} key */
  constructor({ id: table, token, backend }) {
    this.backend = backend;
    /** Whether the table is in this device, where no other can come. */
    this.onDevice = backend === "device";
    /** @param {string} code */
    const gone = (code) => {
      this.#disconnected();
      this.#emit("gone", code);
      this.close();
    };
    const lost = () => {
      this.#disconnected();
      this.#emit("connection", false);
    };
    backendNamed(backend).then(
      ({ connect }) => {
        if (this.#closed) return;
        const hello = { type: "hello", table, token, knows: ["together"] };
        this.#connection = connect(
          JSON.stringify(hello),
          {
            message: (message) => this.#receive(message),
            resting: () => this.#disconnected(),
            lost,
            gone,
          },
          backend,
        );
      },
      () => gone("offline"),
    );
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
    this.#connection?.send(JSON.stringify({ ...message, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {boolean} kept */
  setKept(kept) {
    this.kept = kept;
    this.#emit("kept", { kept });
  }

  close() {
    this.#closed = true;
    this.#listeners.clear();
    this.#connection?.close();
    this.#disconnected();
  }

  #disconnected() {
    this.connected = false;
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
  }

  /** @param {TableMessage | MoveMessage | ReactionMessage | KeptMessage | Reply} message */
  #receive(message) {
    if (message.type === "kept") return this.setKept(message.kept);
    if (message.type === "table" || message.type === "move") {
      this.view = message.view;
      this.step = message.step;
    }
    if (message.type === "table") {
      wordLabels(message.table);
      this.table = message.table;
      this.you = message.you;
      if (!this.connected) {
        this.connected = true;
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
   * @param {string} type
   * @param {unknown} heard
   */
  #emit(type, heard) {
    // One that is added meanwhile has read the new state already, and one removed is finished.
    const listeners = this.#listeners.get(type) ?? new Set();
    for (const listener of [...listeners]) if (listeners.has(listener)) listener(heard);
  }
}
