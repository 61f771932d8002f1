// The protocol's routes, and what to say when one refuses.

import { toast } from "../base/dom.js";
import { canSay, t, useWords } from "../base/words.js";
import { backendInUse, backendNamed } from "./backend.js";

/**
 * @import {Request} from "./backend.js"
 * @import {Info} from "../base/types.js"
 * @import {Values} from "../base/words.js"
 */

useWords("refusals");

/** Its message is for a parent: the sentence for the reason, or failing that for the code. */
export class Refused extends Error {
  /** @param {{code: string, reason?: string, values?: Values}} refusal */
  constructor({ code, reason, values }, backend = backendInUse) {
    const onDevice = backend === "device";
    const key = [
      onDevice && `refusals.inApp.${reason}`,
      `refusals.reasons.${reason}`,
      onDevice && `refusals.inApp.${code}`,
      `refusals.codes.${code}`,
    ].find((each) => each && canSay(each, values));
    super(key ? t(key, values) : t("refusals.codes.unexpected"));
    this.code = code;
    this.reason = reason;
    this.values = values;
  }
}

/**
 * GET a route, or POST it if there is a body. A refusal, or silence, throws `Refused`.
 * @param {string} path
 * @param {object | null} [body] sent as JSON, unless it is a file
 * @param {Request} [request]
 */
export async function fetchBody(path, body, request) {
  const backend = request?.backend ?? backendInUse;
  const answer = await (await backendNamed(backend)).request(path, body, { ...request, backend });
  if (answer instanceof Blob) return answer;
  throw new Refused(answer, backend);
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
  return new Refused({ code: error instanceof TypeError ? "offline" : "unexpected" }).message;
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
