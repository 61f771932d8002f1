// The runtime's large files: downloaded once, whoever asks first, and then kept unpacked.
// Workbox keeps the small ones, but it cannot report progress or resume a download.

import { XzReadableStream } from "xz-decompress";
import { openChannel } from "../../base/channel.js";

/** @typedef {{path: string, size: number}} Part */

const SECONDS_OF_SILENCE = 20;
/** The waits between tries that bring nothing new. After the last, it gives up. */
const SECONDS_TO_WAIT = [0.5, 1, 2, 3, 5, 5, 5, 5, 5, 5];

export class Downloads {
  /** @param {URL | string} site the address of the site's top folder */
  constructor(site) {
    this.site = site;
    // Several sites may share one origin, as on GitHub Pages.
    this.name = `trashcards-runtime-${site}`;
  }

  /**
   * Hear how the download goes, in whichever worker or tab it runs.
   * @param {(fraction: number, stalled: boolean) => void} listener
   * @returns {() => void} stops listening
   */
  watch(listener) {
    const parts = Object.values(RUNTIME.parts);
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
   * A part, unpacked. `kept` is false where storage is full or blocked.
   * @param {Part} part
   * @returns {Promise<{response: Response, kept: boolean}>}
   */
  async get(part) {
    const url = new URL(part.path, this.site);
    const channel = openChannel(this.name);
    /** @type {(loaded: number, stalled?: boolean) => void} */
    const report = (loaded, stalled = false) =>
      channel.postMessage({ path: part.path, loaded, stalled });
    const cache = await this.open();
    const stored = async () => {
      const response = await cache?.match(url).catch(() => undefined);
      return response && { response, kept: true };
    };
    const fetched = async () => {
      const type = part === RUNTIME.parts.wasm ? "application/wasm" : "text/javascript";
      const content = await download(url, part.size, report);
      const response = () => new Response(content, { headers: { "Content-Type": type } });
      const keeping = cache?.put(url, response()).then(() => true);
      return { response: response(), kept: (await keeping?.catch(() => false)) ?? false };
    };
    const storedOrFetched = async () => (await stored()) ?? fetched();
    try {
      const found =
        (await stored()) ??
        (await (cache ? navigator.locks.request(url.href, storedOrFetched) : fetched()));
      report(part.size);
      return found;
    } finally {
      channel.close();
    }
  }

  /** Delete the parts of other versions. */
  async tidy() {
    const cache = await this.open();
    const wanted = Object.values(RUNTIME.parts).map(({ path }) => new URL(path, this.site).href);
    for (const request of (await cache?.keys()) ?? []) {
      if (!wanted.includes(request.url)) await cache?.delete(request);
    }
  }

  /** There is no cache without https, or where storage is blocked. */
  async open() {
    try {
      return await caches.open(this.name);
    } catch {
      return null;
    }
  }
}

/**
 * Download and unpack a file, going on from where a cut left it.
 * @param {URL} url
 * @param {number} size
 * @param {(loaded: number, stalled?: boolean) => void} report
 */
async function download(url, size, report) {
  const bytes = new Uint8Array(size);
  let [loaded, furthest, failures] = [0, 0, 0];
  for (;;) {
    const stop = new AbortController();
    let timer = 0;
    const stillAlive = () => {
      clearTimeout(timer);
      timer = self.setTimeout(() => stop.abort(), SECONDS_OF_SILENCE * 1000);
    };
    let gone = false;
    try {
      stillAlive();
      const response = await fetch(url, {
        headers: loaded ? { Range: `bytes=${loaded}-` } : {},
        cache: "no-store",
        signal: stop.signal,
      });
      // The site has been replaced since this page loaded, so waiting will not help.
      gone = response.status === 404;
      if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
      if (response.status !== 206) loaded = 0;
      const reader = response.body.getReader();
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        stillAlive();
        bytes.set(read.value, loaded);
        loaded += read.value.length;
        report(loaded);
      }
      if (loaded < size) throw new Error(`${url} was cut short`);
      // The file's own checksum refuses damage, or a hotel's sign-in page. That starts it again.
      loaded = 0;
      return await new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
    } catch (error) {
      if (loaded > furthest) [furthest, failures] = [loaded, 0];
      report(loaded, true);
      if (gone || failures === SECONDS_TO_WAIT.length) throw error;
    } finally {
      clearTimeout(timer);
      stop.abort();
    }
    await new Promise((resolve) => setTimeout(resolve, SECONDS_TO_WAIT[failures++] * 1000));
  }
}
