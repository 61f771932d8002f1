// Telling a host that lacks a file from a network that is down.

/** The host answers, but not with the file. Waiting will not help: the site may have been replaced. */
export class Missing extends Error {}

/** Whether an answer means that there is no such file. Some hosts send their index page for one. */
export const isMissing = (/** @type {Response} */ { ok, status, headers }) =>
  [404, 410].includes(status) || (ok && /^text\/html/.test(headers.get("Content-Type") ?? ""));
