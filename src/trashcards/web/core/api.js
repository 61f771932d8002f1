// The server's HTTP routes, and what to say when one refuses.

import { toast } from "./dom.js";
import { canSay, t, useWords } from "./words.js";

/**
 * @import {Info} from "./types.js"
 * @import {Values} from "./words.js"
 */

useWords("refusals");

/** Its message is for a parent: the sentence for the reason, or failing that for the code. */
export class Refused extends Error {
  /** @param {{code: string, option?: string | null, reason?: string, values?: Values}} refusal */
  constructor({ code, option, reason, values }) {
    const key = [`refusals.reasons.${reason ?? option}`, `refusals.codes.${code}`].find((each) =>
      canSay(each, values),
    );
    super(key ? t(key, values) : t("refusals.codes.unexpected"));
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
  return t(error instanceof TypeError ? "refusals.codes.offline" : "refusals.codes.unexpected");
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
