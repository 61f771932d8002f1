// Which of a device's voices to speak in.

/** @typedef {Pick<SpeechSynthesisVoice, "name" | "lang" | "voiceURI" | "localService" | "default">} Voice */

/** Apple's robots and jokes, and eSpeak. Chromium's `voiceURI` is only the name. */
const ROBOTIC_URI = /eloquence|speech\.synthesis\.voice|espeak/i;
const ROBOTIC_NAME =
  /^(eSpeak|Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Albert|Fred|Junior|Kathy|Ralph|(Bad|Good) News|Bahh|Bells|Boing|Bubbles|Cellos|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Apple translates its English jokes' names, so its real English voices are known by name too. */
const GOOD_NAME = /samantha|daniel|karen|moira|tessa/i;

/** A tag's language and region, whether it is written `en-US`, `en_US` or `eng-US-f000`. */
function partsOf(/** @type {string} */ tag) {
  const [first, ...rest] = tag.toUpperCase().split(/[-_]/);
  const [language] = /^[A-Z]{2,3}$/.test(first) ? Intl.getCanonicalLocales(first) : [];
  return { language, region: rest.find((part) => /^([A-Z]{2}|\d{3})$/.test(part)) };
}

/** Regions that sound alike: Spanish outside Spain, and Mandarin as against Cantonese. */
function accentOf(/** @type {string} */ tag) {
  const { language, region = "" } = partsOf(tag);
  if (language === "es") return ["", "ES"].includes(region);
  return language === "zh" && ["HK", "MO"].includes(region);
}

/**
 * The best voice that lives on the device and speaks the page's language, if there is one.
 * @template {Voice} V
 * @param {V[]} voices
 * @param {string} written the page's locale
 * @param {readonly string[]} preferred the browser's languages
 * @returns {V | undefined}
 */
export function chooseVoice(voices, written, preferred) {
  const speaks = (/** @type {string} */ tag) => partsOf(tag).language === partsOf(written).language;
  const own = preferred.find(speaks) ?? written;
  /** @type {(voice: V, tag: string) => boolean} */
  const isFrom = (voice, tag) => partsOf(voice.lang).region === partsOf(tag).region;
  /** @type {((voice: V) => boolean)[]} the weightiest first */
  const wishes = [
    ({ name, voiceURI }) => !ROBOTIC_NAME.test(name) && !ROBOTIC_URI.test(voiceURI),
    ({ name }) => GOOD_NAME.test(name),
    (voice) => isFrom(voice, own),
    (voice) => accentOf(voice.lang) === accentOf(own),
    (voice) => isFrom(voice, written),
    (voice) => voice.default,
  ];
  const able = voices.filter(({ localService, lang }) => localService && speaks(lang));
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), able)[0];
}

/** A voice's language, as an utterance must name it. */
export const tagOf = (/** @type {Voice} */ voice) =>
  Object.values(partsOf(voice.lang)).filter(Boolean).join("-");
