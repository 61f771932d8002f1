// The voice that is picked from lists like those that real devices give.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice, tagOf } from "../../src/trashcards/web/base/voice-choice.js";

/** Each is `name=tag`. As in Chromium, its `voiceURI` is its name. */
const voices = (...all) =>
  all
    .map((each) => each.split("="))
    .map(([name, lang]) => ({ name, lang, voiceURI: name, localService: true, default: false }));

const CASES = [
  ["Thomas", "fr", "fr-FR", "Eddy (French (France))=fr-FR", "Jacques=fr-FR", "Thomas=fr-FR"],
  ["Anna", "de", "de-DE", "Anna=de-DE", "Grandma (Deutsch (Deutschland))=de-DE"],
  ["Samantha", "en-GB", "en-US", "Bulles=en-US", "Daniel=en-GB", "Samantha=en-US"],
  ["Florence", "fr", "fr", "Flo=fr-FR", "Florence=fr-FR"],
  ["Chrome OS Deutsch", "de", "de", "eSpeak German=de", "Chrome OS Deutsch=de-DE"],
  ["eSpeak Arabic", "ar-u-nu-latn", "ar", "eSpeak Arabic=ar", "Chrome OS Deutsch=de-DE"],
  ["Paulina", "es", "es-419", "Mónica=es-ES", "Paulina=es-MX"],
  ["Paulina", "es", "es-CO", "Mónica=es-ES", "Paulina=es-MX"],
  ["Mónica", "es", "es-ES", "Mónica=es-ES", "Paulina=es-MX"],
  ["Amélie", "fr", "fr-CA", "Thomas=fr-FR", "Amélie=fr-CA"],
  ["US", "en-GB", "en-US", "UK=eng-GB-f000", "US=eng-US-f000", "German=deu-DE-f000"],
  ["UK", "en-GB", "de-DE", "UK=en_GB", "US=en_US"],
  ["Mandarin", "zh-CN", "en-US", "Cantonese=yue", "Mandarin=cmn", "Odd=", "Odder=x-y"],
  ["Meijia", "zh-CN", "zh", "Sinji=zh-HK", "Meijia=zh-TW"],
  [undefined, "zh-CN", "zh-CN", "Cantonese=yue-HK", "Anna=de-DE"],
];

for (const [wanted, written, own, ...listed] of CASES) {
  test(`${wanted} for ${own} among ${listed}, in either order`, () => {
    for (const list of [voices(...listed), voices(...listed).reverse()]) {
      assert.equal(chooseVoice(list, written, [own])?.name, wanted);
    }
  });
}

test("a voice that is not on the device is never used", () => {
  const [cloud] = voices("Samantha=en-US");
  assert.equal(chooseVoice([{ ...cloud, localService: false }], "en-GB", ["en-US"]), undefined);
});

test("Safari's robots are known by their address, whatever they are called", () => {
  const [robot, real] = voices("Opa=de-DE", "Anna=de-DE");
  robot.voiceURI = "com.apple.eloquence.de-DE.Grandpa";
  assert.equal(chooseVoice([robot, real], "de", ["de-DE"]), real);
});

test("an utterance names its language in the usual way", () => {
  const tags = voices("a=en_US", "b=eng-US-f000", "c=cmn", "d=zh_CN_#Hans").map(tagOf);
  assert.deepEqual(tags, ["en-US", "en-US", "zh", "zh-CN"]);
});
