// The app's tables in IndexedDB. The format is promised: docs/app-storage.md describes it.

import { Database, result } from "../../base/database.js";

/**
 * @typedef {{id: string, token: string, revision: number, used: number}} Row and the table's seating
 * @typedef {{table: string, step: number}} Entry and its action
 */

/**
 * To change the format, append one.
 * @type {import("../../base/database.js").Migration[]}
 */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "id" });
    database.createObjectStore("log", { keyPath: ["table", "step"] });
  },
];

/** @type {(id: string, before?: number) => IDBKeyRange} */
const logOf = (id, before = Infinity) => IDBKeyRange.bound([id], [id, before], false, true);

export class Store {
  #database;

  /** @param {string} name */
  constructor(name) {
    this.#database = new Database(name, MIGRATIONS);
  }

  exists() {
    return this.#database.exists();
  }

  /** @returns {Promise<Row[]>} */
  rows() {
    return this.#transact("readonly", (tables) => result(tables.getAll()));
  }

  /**
   * @param {string} id
   * @returns {Promise<{row: Row, log: Entry[]} | null>}
   */
  read(id) {
    return this.#transact("readonly", async (tables, log) => {
      const row = await result(tables.get(id));
      return row ? { row, log: await result(log.getAll(logOf(id))) } : null;
    });
  }

  /**
   * Store a change, unless another tab has changed or deleted the table first. A lock would do
   * the same, but a phone may freeze the tab that holds it.
   * @param {number} revision the one that the change was made to, or 0 for a new table
   * @param {Row} row
   * @param {Entry[]} entries
   * @param {number} first the step at which the latest game began: earlier games are dropped
   * @returns {Promise<boolean>} whether it was stored
   */
  write(revision, row, entries, first) {
    return this.#transact("readwrite", async (tables, log) => {
      const before = await result(tables.get(row.id));
      if ((before?.revision ?? 0) !== revision) return false;
      tables.put(row);
      if (entries.some(({ step }) => step === first)) log.delete(logOf(row.id, first));
      for (const entry of entries) log.put(entry);
      return true;
    });
  }

  /** @param {string} id */
  erase(id) {
    return this.#transact("readwrite", async (tables, log) => {
      tables.delete(id);
      log.delete(logOf(id));
      return true;
    });
  }

  /** Delete every table, however damaged. */
  eraseAll() {
    return this.#transact("readwrite", async (tables, log) => {
      tables.clear();
      log.clear();
      return true;
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(tables: IDBObjectStore, log: IDBObjectStore) => Promise<T>} work
   */
  #transact(mode, work) {
    return this.#database.transact(["tables", "log"], mode, work);
  }
}
