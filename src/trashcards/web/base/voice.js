// Speech, in a voice that lives on the device and knows the catalogue's language. With no such
// voice the page is silent: the others send what they say to a company, or garble it.

import { chooseVoice, tagOf } from "./voice-choice.js";
import { t } from "./words.js";

/**
 * @typedef {object} Manner
 * @property {boolean} [after] wait for what is being said. A later one takes its place in the queue
 * @property {boolean} [chatter] not worth interrupting for: skipped unless only chatter is being said
 * @property {boolean} [asked] someone has pressed a button to hear it, so the mute does not apply
 * @typedef {{utterance: SpeechSynthesisUtterance, chatter?: boolean,
 *   done: (finished: boolean) => void}} Line
 */

const synthesis = "speechSynthesis" in window ? speechSynthesis : undefined;
/** @type {Line | null} */
let current = null;
/** @type {Line | null} */
let waiting = null;
let watch = 0;
let allowed = false;
let tapped = false;
/** Only speech that has really begun shows that the browser allows it. */
let unlocked = false;

export function localVoice() {
  const voices = synthesis?.getVoices() ?? [];
  return voices.length ? chooseVoice(voices, t("common.locale"), navigator.languages) : undefined;
}

/** @type {(text: string) => SpeechSynthesisUtterance} */
function utter(text) {
  const [utterance, voice] = [new SpeechSynthesisUtterance(text), localVoice()];
  utterance.onstart = () => {
    unlocked = true;
  };
  return Object.assign(utterance, voice && { voice, lang: tagOf(voice) });
}

/** @param {Line | null} line */
function begin(line) {
  clearInterval(watch);
  [current, waiting] = [line, null];
  if (!line) return;
  const end = (/** @type {boolean} */ finished) => {
    if (current !== line) return;
    line.done(finished);
    begin(waiting);
  };
  line.utterance.onend = () => end(true);
  line.utterance.onerror = () => end(false);
  // WebKit drops speech that it does not allow, and fires no event.
  watch = setInterval(() => synthesis?.speaking || synthesis?.pending || end(false), 700);
  synthesis?.speak(line.utterance);
}

/** Stop speaking, and forget what was waiting. */
export function hush() {
  const lines = [current, waiting];
  begin(null);
  if (lines[0]) synthesis?.cancel();
  for (const line of lines) line?.done(false);
}

/**
 * Say a sentence: at once, so that the voice never lags behind the cards.
 * @param {string} text
 * @param {Manner} [manner]
 * @returns {Promise<boolean>} when it is over, whether it was said to its end
 */
export function speak(text, { after, chatter, asked } = {}) {
  return new Promise((done) => {
    const able = text && (allowed || asked) && !document.hidden && localVoice();
    if (!able || (chatter && current && (waiting || !current.chatter))) return done(false);
    const line = {
      utterance: utter(text.replaceAll("\n", " ").replace(/[\u2068\u2069]/g, "")),
      chatter,
      done,
    };
    if (after && current) {
      waiting?.done(false);
      waiting = line;
    } else {
      hush();
      begin(line);
    }
  });
}

/** WebKit drops all speech until some is asked for within a tap, so every tap tries. */
function unlock() {
  tapped = true;
  if (unlocked || !allowed || !synthesis || synthesis.speaking) return;
  // A list that is still loading is no reason to waste the tap on Play.
  if (localVoice() || !synthesis.getVoices().length) synthesis.speak(utter(" "));
}

/** @param {boolean} wanted whether the page may speak without being asked to */
export function allowSpeech(wanted) {
  allowed = wanted;
  if (!allowed) hush();
  else if (tapped) unlock();
}

for (const type of ["touchend", "click", "keydown"]) addEventListener(type, unlock, true);
document.addEventListener("visibilitychange", () => document.hidden && hush());
addEventListener("hashchange", hush);
// Browsers start loading their voices only when first asked.
synthesis?.getVoices();
