// Fetching one compressed file over a network that may be cut, from a host that may be careless.

import { XzReadableStream } from "xz-decompress";
import { isMissing, Missing } from "./missing.js";

const SECONDS_OF_SILENCE = 20;
/** The waits between tries that bring nothing new. A patient transfer repeats the last. */
const SECONDS_TO_WAIT = [0.5, 1, 2, 3, 5, 5, 5, 5, 5, 5];
const MOST_BAD_COPIES = 3;

/** The host answered with the wrong bytes, so those in hand are no use. */
class Spoilt extends Error {}

/** A host may cut its range from the gzipped file, which cannot be joined to what has come. */
const isRestOfFile = (/** @type {Response} */ { headers }, from = 0, size = 0) =>
  headers.get("Content-Range") === `bytes ${from}-${size - 1}/${size}` &&
  (headers.get("Content-Encoding") ?? "identity") === "identity";

export class Transfers {
  /** Until the host has shown that it cannot go on from the middle of a file. */
  #ranges = true;

  /**
   * Download and unpack a file, going on from where a cut left it.
   * @param {URL} url
   * @param {number} size
   * @param {(loaded: number, stalled?: boolean) => void} report
   * @param {boolean} patient whether to wait for the network however long it takes
   */
  async download(url, size, report, patient) {
    const bytes = new Uint8Array(size);
    let [loaded, furthest, failures, badCopies, refusedRanges] = [0, 0, 0, 0, 0];
    for (;;) {
      const stop = new AbortController();
      const asking = /** @type {const} */ ({ cache: "no-store", signal: stop.signal });
      let timer = 0;
      const stillAlive = () => {
        self.clearTimeout(timer);
        timer = self.setTimeout(() => stop.abort(), SECONDS_OF_SILENCE * 1000);
      };
      let from = this.#ranges ? loaded : 0;
      try {
        stillAlive();
        const headers = new Headers(from ? { Range: `bytes=${from}-` } : {});
        const response = await fetch(url, { ...asking, headers }).catch(async (error) => {
          // A browser may report a range that it cannot decode as it does a cut. A plain
          // request tells them apart, unless the network came back between the two.
          if (from) await fetch(url, { ...asking, method: "HEAD" });
          throw from && ++refusedRanges > 1 ? new Spoilt() : error;
        });
        if (isMissing(response)) throw new Missing(`${url} is not on the host`);
        const partial = response.status === 206;
        if (response.status === 416 || (partial && !isRestOfFile(response, from, size))) {
          throw new Spoilt();
        }
        if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
        if (!partial) from = 0;
        loaded = from;
        const reader = response.body.getReader();
        for (let read = await reader.read(); !read.done; read = await reader.read()) {
          stillAlive();
          if (loaded + read.value.length > size) throw new Spoilt();
          bytes.set(read.value, loaded);
          loaded += read.value.length;
          report(loaded);
        }
        if (loaded < size) throw loaded > furthest ? new Error(`${url} was cut`) : new Spoilt();
        return await unpack(bytes);
      } catch (error) {
        if (error instanceof Missing) throw error;
        if (error instanceof Spoilt) {
          loaded = 0;
          if (from) this.#ranges = false;
          else if (++badCopies === MOST_BAD_COPIES) throw new Missing(`${url} is damaged`);
        }
        if (loaded > furthest) [furthest, failures] = [loaded, 0];
        report(loaded, true);
        if (!patient && failures === SECONDS_TO_WAIT.length) throw error;
      } finally {
        self.clearTimeout(timer);
        stop.abort();
      }
      const seconds = SECONDS_TO_WAIT[Math.min(failures++, SECONDS_TO_WAIT.length - 1)];
      await new Promise((resolve) => self.setTimeout(resolve, seconds * 1000));
    }
  }
}

/** The file's own checksum refuses damage. @param {Uint8Array<ArrayBuffer>} bytes */
const unpack = (bytes) =>
  new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer().catch(() => {
    throw new Spoilt();
  });
