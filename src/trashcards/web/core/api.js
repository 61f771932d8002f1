// The server's HTTP routes, and what to say when one refuses.

import { refusals, refusalsWithCause } from "../words/common.js";
import { toast } from "./dom.js";

/** @import {Info} from "./types.js" */

export class Refused extends Error {
  /** @param {{code: string, message?: string, option?: string | null}} refusal */
  constructor({ code, message, option }) {
    const known = [option ?? "", code].find((key) => Object.hasOwn(refusals, key));
    const text = known ? refusals[known] : (message ?? refusals.unexpected);
    super(Object.hasOwn(refusalsWithCause, code) ? refusalsWithCause[code](text) : text);
    this.code = code;
  }
}

/**
 * @typedef {{token?: string, method?: string, seconds?: number}} Request
 */

/**
 * GET a route, or POST it if there is a body. A refusal, or silence, throws `Refused`.
 * @param {string} path
 * @param {object | null} [body] sent as JSON, unless it is a file
 * @param {Request} [request]
 */
export async function fetchBody(path, body, { token, method, seconds = 15 } = {}) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let refusal = { code: "offline" };
  try {
    const response = await fetch(`api/v1/${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers,
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(seconds * 1000),
    });
    if (response.ok) return await response.blob();
    if (response.status === 413) refusal = { code: "too_big" };
    const answer = await response.json();
    if (typeof answer.code === "string") refusal = answer;
  } catch {
    // No answer, or a proxy's error page in place of one.
  }
  throw new Refused(refusal);
}

/**
 * As `fetchBody`, read as JSON.
 * @type {(path: string, body?: object | null, request?: Request) => Promise<any>}
 */
export const api = async (path, body, request) =>
  JSON.parse(await (await fetchBody(path, body, request)).text());

/** @returns {Promise<Info>} */
export const getInfo = () => api("info");

/**
 * Whether an error is a refusal with one of these codes.
 * @param {unknown} error
 * @param {string[]} codes
 */
export const refusedAs = (error, ...codes) =>
  error instanceof Refused && codes.includes(error.code);

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refused) return error.message;
  console.warn(error);
  // A module or a style sheet that cannot be fetched throws a TypeError.
  return error instanceof TypeError ? refusals.offline : refusals.unexpected;
}

/**
 * A listener for slow work: its button looks busy, a second tap is ignored, and a failure is shown.
 * @param {() => unknown} work
 * @returns {(event?: Event) => Promise<void>}
 */
export function oneAtATime(work) {
  let busy = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    const target = event instanceof SubmitEvent ? event.submitter : event?.currentTarget;
    const button = target instanceof Element ? target : null;
    button?.setAttribute("aria-busy", "true");
    try {
      await work();
    } catch (error) {
      toast(explain(error));
    }
    button?.removeAttribute("aria-busy");
    busy = false;
  };
}
