// The app's tables in IndexedDB. The format is promised: docs/app-storage.md describes it.

/**
 * @typedef {{id: string, token: string, revision: number, used: number}} Row and the table's seating
 * @typedef {{table: string, step: number}} Entry and its action
 */

/**
 * The format's version is the number of these that have run. To change it, append one.
 * @type {((database: IDBDatabase, upgrade: IDBTransaction) => void)[]}
 */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "id" });
    database.createObjectStore("log", { keyPath: ["table", "step"] });
  },
];

/** @type {(id: string, before?: number) => IDBKeyRange} */
const logOf = (id, before = Infinity) => IDBKeyRange.bound([id], [id, before], false, true);

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  #name;
  /** @type {IDBDatabase | null} */
  #database = null;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** False where storage is blocked, or was too full for the database to be made. */
  async exists() {
    try {
      // floors-ignore: Firefox has it from 126, and before that this answers no
      return (await indexedDB.databases()).some(({ name }) => name === this.#name);
    } catch {
      return false;
    }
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

  /**
   * Do all of some work or none of it, and answer when it is on the disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(tables: IDBObjectStore, log: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    // Safari loses a connection while its page is in the background, so an old one gets a retry.
    const known = this.#database;
    const database = known ?? (await this.#open());
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      const begun = database.transaction(["tables", "log"], mode, { durability: "strict" });
      transaction = begun;
      const ended = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error);
      });
      const working = work(begun.objectStore("tables"), begun.objectStore("log"));
      return (await Promise.all([working, ended]))[0];
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has aborted by itself.
      }
      this.#close(database);
      if (known) return this.#transact(mode, work);
      throw error;
    }
  }

  async #open() {
    const opening = indexedDB.open(this.#name, MIGRATIONS.length);
    opening.onupgradeneeded = ({ oldVersion }) => {
      const upgrade = /** @type {IDBTransaction} */ (opening.transaction);
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(opening.result, upgrade);
    };
    const database = await result(opening);
    // A newer version in another tab must not be kept waiting.
    database.onversionchange = () => this.#close(database);
    this.#database = database;
    return database;
  }

  /** @param {IDBDatabase} database */
  #close(database) {
    database.close();
    this.#database = null;
  }
}
