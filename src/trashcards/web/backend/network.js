// The server as a back end. Its connections notice silence, and reconnect by themselves.

/** @import {Backend, Listener} from "./backend.js" */

const QUIET_MS = 2500;
const ANSWER_MS = 3000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];
/** The close codes after which connecting again will not help. */
const FINAL = new Map([
  [4403, "not_a_member"],
  [4404, "no_table"],
  [4500, "damaged"],
]);

/** @type {(path: string, backend?: string) => string} */
const addressOf = (path, backend = "server") =>
  new URL(`api/v1/${path}`, backend === "server" ? document.baseURI : backend).href;

/** @type {Backend["request"]} */
export async function request(path, body, { token, method, backend, seconds = 15 } = {}) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  // Safari 15 has no AbortSignal.timeout.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), seconds * 1000);
  let refusal = { code: "offline" };
  try {
    const response = await fetch(addressOf(path, backend), {
      method: method ?? (body ? "POST" : "GET"),
      headers,
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: patience.signal,
    });
    if (response.ok) return await response.blob();
    if (response.status === 413) refusal = { code: "too_big" };
    const answer = await response.json();
    if (typeof answer.code === "string") refusal = answer;
  } catch {
    // No answer, or a proxy's error page in place of one.
  } finally {
    clearTimeout(timer);
  }
  return refusal;
}

/** @type {Backend["connect"]} */
export const connect = (hello, listener, backend) => new Socket(hello, listener, backend);

class Socket {
  #hello;
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #greeted = false;
  #failures = 0;
  #timer = 0;
  #closing = new AbortController();

  /**
   * @param {string} hello
   * @param {Listener} listener
   * @param {string} backend
   */
  constructor(hello, listener, backend) {
    this.#url = addressOf("ws", backend).replace(/^http/, "ws");
    this.#hello = hello;
    this.#listener = listener;
    const wake = () => {
      if (document.hidden) return;
      if (this.#greeted) this.#ping();
      else this.#connect();
    };
    const { signal } = this.#closing;
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  /** @param {string} text */
  send(text) {
    this.#socket?.send(text);
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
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
    this.#greeted = false;
  }

  #lose(code = 0) {
    this.#hangUp();
    const final = FINAL.get(code);
    if (final) {
      this.close();
      this.#listener.gone(final);
      return;
    }
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // At random, so that a class of tablets does not come back all at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    if (this.#failures === 1) this.#listener.lost();
  }

  #ping() {
    this.send('{"type":"ping"}');
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** @param {{type: string}} message */
  #receive(message) {
    this.#after(QUIET_MS, () => this.#ping());
    if (message.type === "table") {
      this.#greeted = true;
      this.#failures = 0;
    }
    this.#listener.message(message);
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
