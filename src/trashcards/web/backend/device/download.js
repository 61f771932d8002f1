// The runtime's large files: downloaded once, whoever asks first, and then kept unpacked.
// Workbox keeps the small ones, but it cannot report progress or resume a download.

import { openChannel } from "../../base/channel.js";
import { Transfers } from "./transfer.js";

/** @typedef {{path: string, size: number}} Part */

/** Whoever downloads a part reports at least this often. */
const HEARTBEAT_MS = 1000;
/** Longer than a slow device takes to unpack a part, during which it cannot report. */
const FROZEN_AFTER_MS = 10_000;

export class Downloads {
  #transfers = new Transfers();

  /** @param {URL | string} site the address of the site's top folder */
  constructor(site) {
    this.site = site;
    // Several sites may share one origin, as on GitHub Pages.
    this.name = `trashcards-runtime-${site}`;
  }

  /**
   * Hear how the download of some parts goes, in whichever worker or tab it runs.
   * @param {Part[]} parts
   * @param {(fraction: number, stalled: boolean) => void} listener
   * @returns {() => void} stops listening
   */
  watch(parts, listener) {
    const total = parts.reduce((sum, { size }) => sum + size, 0);
    const states = new Map(parts.map(({ path }) => [path, { loaded: 0, stalled: false }]));
    const channel = openChannel(this.name);
    channel.onmessage = ({ data }) => {
      const state = states.get(data.path);
      if (!state) return;
      state.loaded = Math.max(state.loaded, data.loaded);
      state.stalled = data.stalled;
      const all = [...states.values()];
      listener(
        all.reduce((sum, { loaded }) => sum + loaded, 0) / total,
        all.some(({ stalled }) => stalled),
      );
    };
    return () => channel.close();
  }

  /**
   * A part, unpacked. `kept` is false where it could not be stored.
   * @param {Part} part
   * @param {{patient?: boolean}} [manner] whether to wait for the network however long it takes
   * @returns {Promise<{response: Response, kept: boolean}>}
   */
  async get(part, { patient = false } = {}) {
    const url = new URL(part.path, this.site);
    const channel = openChannel(this.name);
    let heartbeat = 0;
    /** @type {(loaded: number, stalled?: boolean) => void} */
    const report = (loaded, stalled = false) => {
      channel.postMessage({ path: part.path, loaded, stalled });
      self.clearTimeout(heartbeat);
      heartbeat = self.setTimeout(() => report(loaded, stalled), HEARTBEAT_MS);
    };
    const cache = await this.#open();
    const stored = async () => {
      const response = await cache?.match(url).catch(() => undefined);
      return response && { response, kept: true };
    };
    const fetched = async () => {
      report(0);
      const type = part === RUNTIME.parts.wasm ? "application/wasm" : "text/javascript";
      const content = await this.#transfers.download(url, part.size, report, patient);
      const response = () => new Response(content, { headers: { "Content-Type": type } });
      const keeping = cache?.put(url, response()).then(() => true);
      return { response: response(), kept: (await keeping?.catch(() => false)) ?? false };
    };
    const storedOrFetched = async () => (await stored()) ?? fetched();
    try {
      const found =
        (await stored()) ?? (await (cache ? this.#inTurn(part, storedOrFetched) : fetched()));
      report(part.size);
      return found;
    } finally {
      self.clearTimeout(heartbeat);
      channel.close();
    }
  }

  /** Whether every part of this version is on the device. */
  async hasAll() {
    const kept = (await (await this.#open())?.keys())?.map(({ url }) => url);
    return this.#addresses().every((url) => kept?.includes(url));
  }

  /** Delete the parts of other versions. */
  async tidy() {
    const cache = await this.#open();
    for (const request of (await cache?.keys()) ?? []) {
      if (!this.#addresses().includes(request.url)) await cache?.delete(request);
    }
  }

  #addresses() {
    return Object.values(RUNTIME.parts).map(({ path }) => new URL(path, this.site).href);
  }

  /**
   * Work under a part's lock. A frozen tab keeps its locks, so a silent holder loses this one.
   * @template T
   * @param {Part} part
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  #inTurn(part, work) {
    const name = new URL(part.path, this.site).href;
    const waiting = new AbortController();
    const channel = openChannel(this.name);
    let timer = 0;
    let begun = false;
    // Settled by the work, and not by the request, which is rejected if the lock is taken away.
    return new Promise((resolve) => {
      const begin = () => {
        if (begun) return;
        begun = true;
        self.clearTimeout(timer);
        channel.close();
        const working = work();
        resolve(working);
        return working;
      };
      const steal = () => {
        waiting.abort();
        navigator.locks.request(name, { steal: true }, begin).catch(begin);
      };
      const wait = () => {
        self.clearTimeout(timer);
        // Uneven, so that of several who wait, one takes over and the others hear it.
        timer = self.setTimeout(steal, FROZEN_AFTER_MS * (1 + Math.random() / 2));
      };
      channel.onmessage = ({ data }) => data.path === part.path && wait();
      wait();
      const { signal } = waiting;
      navigator.locks
        .request(name, { signal }, begin)
        .catch(() => void (signal.aborted || begin()));
    });
  }

  /** There is no cache without https, or where storage is blocked. */
  async #open() {
    try {
      return await caches.open(this.name);
    } catch {
      return null;
    }
  }
}
