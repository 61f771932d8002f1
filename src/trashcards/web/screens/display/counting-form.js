// The questions about counting: the numbers, the faces that show them, and the spots' labels.

import { cardFace, countLabel } from "../../art/cards.js";
import { countingOf, LARGEST, SHORTCUTS, sequenceOf, suits } from "../../base/counting.js";
import { typedNumber } from "../../base/digits.js";
import { el, fill } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { numeral, t, useWords } from "../../base/words.js";
import { CHOICES, prefs, setPrefs } from "../../saved/prefs.js";
import { choice, live, redrawn, shownIf } from "../../ui/forms.js";
import { labelled, prefField } from "../../ui/pref-fields.js";

useWords("look");
useStyles("screens/display/counting-form.css");

const inForce = () => sequenceOf(prefs.counting) ?? SHORTCUTS.ones;

function sequenceFields() {
  const problem = el("p", { role: "alert", class: "may-be-empty" });
  const fields = /** @type {const} */ (["start", "step"]).map((part) => {
    const onchange = () => {
      const counting = countingOf({ ...inForce(), [part]: typedNumber(input.value) });
      const sound = sequenceOf(counting);
      fill(problem, !sound && t(`look.sequence.limits.${part}`, { most: LARGEST[part] }));
      input.value = numeral((sound ?? inForce())[part]);
      if (sound) setPrefs({ counting });
    };
    // No `inputmode`, since a phone's number pad has no minus sign.
    /** @type {HTMLInputElement} */
    const input = el("input", { class: "text", dir: "ltr", autocomplete: "off", onchange });
    live(input, () => {
      if (document.activeElement !== input) input.value = numeral(inForce()[part]);
    });
    return el("label", null, el("span", { class: "caption" }, t(`look.sequence.${part}`)), input);
  });
  const numbers = () =>
    Array.from({ length: 10 }, (_, i) => el("span", null, countLabel(i + 1, prefs.counting)));
  return [
    el("div", { class: "sequence" }, fields),
    problem,
    redrawn(el("p", { class: "ten-numbers", role: "status" }), () => prefs.counting, numbers),
  ];
}

/** @param {boolean} [explained] always, so that nothing moves under a finger as the numbers change */
export function facesField(explained = false) {
  const options = CHOICES.faces.map((faces) => ({
    value: faces,
    label: t(`look.choices.faces.${faces}`),
    art: cardFace("7H", { faces }),
  }));
  const group = choice(prefField("faces"), options, "even");
  const unsuited = () => CHOICES.faces.filter((faces) => !suits(faces, prefs.counting));
  group.querySelectorAll("input").forEach((input, i) => {
    const update = () => input.toggleAttribute("disabled", unsuited().includes(CHOICES.faces[i]));
    input.addEventListener("refresh", update);
    update();
  });
  const kinds = labelled(CHOICES.sums, (value) => t(`look.choices.sums.${value}`));
  return [
    group,
    shownIf(() => explained || unsuited().length, el("p", { class: "soft" }, t("look.unsuited"))),
    shownIf(() => prefs.faces === "sums", choice(prefField("sums"), kinds, "even")),
  ];
}

export const labelOptions = () =>
  labelled(CHOICES.labels, (value) => t(`look.choices.labels.${value}`));

export function countingForm() {
  const shortcuts = /** @type {(keyof typeof SHORTCUTS)[]} */ (Object.keys(SHORTCUTS));
  const options = shortcuts.map((name) => ({
    value: /** @type {string} */ (name),
    label: t(`look.choices.counting.${name}`),
  }));
  return [
    choice(prefField("counting"), options, "even"),
    ...sequenceFields(),
    ...facesField(true),
    choice(prefField("labels"), labelOptions(), "even"),
  ];
}
