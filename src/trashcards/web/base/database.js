// An IndexedDB database, with promises, and writes that are on the disk when they answer.

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @typedef {(database: IDBDatabase, upgrade: IDBTransaction) => void} Migration */

/** Safari has lost the process that runs IndexedDB. It then refuses to open one until a reload. */
const isDisconnection = (/** @type {any} */ error) =>
  error?.name === "UnknownError" && /Indexed Database server/.test(error.message);

/** @type {() => Promise<void>} */
let onDisconnected = async () => {};

/** @param {() => Promise<void>} listener the work that met the fault waits for it, and then fails */
export function whenDisconnected(listener) {
  onDisconnected = listener;
}

export class Database {
  #name;
  #migrations;
  /** @type {IDBDatabase | null} */
  #connection = null;
  #disconnected = false;

  /**
   * @param {string} name
   * @param {Migration[]} migrations the format's version is the number of these that have run
   */
  constructor(name, migrations) {
    this.#name = name;
    this.#migrations = migrations;
  }

  /** False where storage is blocked, or was too full for the database to be made. */
  async exists() {
    // It cannot be asked, and must not be taken for empty.
    if (this.#disconnected) return true;
    try {
      // floors-ignore: Firefox has it from 126, and before that this answers no
      return (await indexedDB.databases()).some(({ name }) => name === this.#name);
    } catch {
      return false;
    }
  }

  /**
   * Do all of some work or none of it.
   * @template T
   * @param {string[]} stores
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async transact(stores, mode, work) {
    // Safari loses a connection while its page is in the background, so an old one gets a retry.
    const known = this.#connection;
    const connection = known ?? (await this.#open().catch((error) => this.#fail(error)));
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      const begun = connection.transaction(stores, mode, { durability: "strict" });
      transaction = begun;
      const ended = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error);
      });
      const working = work(...stores.map((name) => begun.objectStore(name)));
      return (await Promise.all([working, ended]))[0];
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has aborted by itself.
      }
      this.#close(connection);
      if (known) return this.transact(stores, mode, work);
      return this.#fail(error);
    }
  }

  /** @type {(error: unknown) => Promise<never>} */
  async #fail(error) {
    this.#disconnected = isDisconnection(error);
    if (this.#disconnected) await onDisconnected();
    throw error;
  }

  async #open() {
    const opening = indexedDB.open(this.#name, this.#migrations.length);
    opening.onupgradeneeded = ({ oldVersion }) => {
      const upgrade = /** @type {IDBTransaction} */ (opening.transaction);
      for (const migrate of this.#migrations.slice(oldVersion)) migrate(opening.result, upgrade);
    };
    const connection = await result(opening);
    // A newer version in another tab must not be kept waiting.
    connection.onversionchange = () => this.#close(connection);
    this.#connection = connection;
    return connection;
  }

  /** @param {IDBDatabase} connection */
  #close(connection) {
    connection.close();
    this.#connection = null;
  }
}
