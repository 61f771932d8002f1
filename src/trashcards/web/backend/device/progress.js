// What a player sees while waiting for Python: how far it has got, or that it could not start.

import { trashCan } from "../../art/pictures.js";
import { dialog, el } from "../../base/dom.js";
import { useStyles, wordsAndStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";

/** @import {Python} from "./python.js" */

useWords("starting");
useStyles("backend/device/progress.css");

/** An installed app starts sooner than this, and shows nothing. */
const PATIENCE_MS = 700;

/** @type {Promise<string | null> | null} */
let waiting = null;

/**
 * Start Python if need be, and wait for it.
 * @param {Python} python
 * @returns {Promise<string | null>} a refusal's code, if the player gave up or went elsewhere
 */
export async function untilReady(python) {
  if (python.state === "ready") return null;
  if (!python.heldBack) python.start();
  waiting ??= new Promise((resolve) => {
    const done = new AbortController();
    const { signal } = done;
    const finish = () => {
      if (signal.aborted) return;
      done.abort();
      waiting = null;
      const codes = {
        ready: null,
        failed: "no_start",
        starting: "not_ready",
        stopped: "not_ready",
      };
      resolve(codes[python.state]);
    };
    python.addEventListener("change", () => python.state === "ready" && finish(), { signal });
    addEventListener("hashchange", finish, { signal });
    setTimeout(async () => {
      if (signal.aborted) return;
      await wordsAndStyles().catch(console.warn);
      if (!signal.aborted) showProgress(python, signal).addEventListener("close", finish);
    }, PATIENCE_MS);
  });
  return waiting;
}

/**
 * @param {Python} python
 * @param {AbortSignal} signal closes the dialog
 */
function showProgress(python, signal) {
  const news = el("p", { role: "status" });
  const bar = el("progress", { max: 1, "aria-label": t("starting.title") });
  const cause = el("p", { class: "soft cause" });
  // Only a reload finds the version that has replaced this one.
  const again = () => (python.fault === "missing" ? location.reload() : python.start());
  const retry = el(
    "button",
    { type: "button", class: "button primary", onclick: again },
    t("common.tryAgain"),
  );
  const card = el("div", { class: "stack notice starting" }, trashCan(), news, bar, retry, cause);
  const draw = () => {
    const failed = python.state === "failed";
    let text = python.progress < 1 ? t("starting.fetching") : t("starting.nearly");
    if (python.stalled) text = t("starting.stalled");
    if (failed) text = t("starting.failed");
    if (failed && python.fault === "missing") text = t("starting.missing");
    if (python.heldBack) text = t("starting.unfinished");
    // A screen reader would say it again each time that it was set.
    if (news.textContent !== text) news.textContent = text;
    bar.value = python.progress;
    bar.hidden = failed;
    retry.hidden = cause.hidden = !failed;
    cause.textContent = python.cause;
    card.classList.toggle("failed", failed);
  };
  draw();
  python.addEventListener("change", draw, { signal });
  const box = dialog(t("starting.title"), card);
  signal.addEventListener("abort", () => box.close());
  return box;
}
