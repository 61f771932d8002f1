// Numbers as people's keyboards type them.

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from zero, though one row may follow another. */
function digitValue(/** @type {string} */ digit) {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return `${below % 10}`;
}

/** The text with 0 to 9 for the digits of any script, and a plain point and minus sign. */
export const westernDigits = (/** @type {string} */ text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[,٫。]/g, ".")
    .replace(/[−–]/g, "-")
    .replace(/\p{Cf}/gu, "");

/** `NaN` if there is none. No field takes thousandths, so 1,000 and 1.000 are both a thousand. */
export function typedNumber(/** @type {string} */ text) {
  const plain = westernDigits(text).trim();
  return plain ? Number(plain.replace(/^(-?[1-9]\d{0,2})[. ٬](\d{3})$/, "$1$2")) : Number.NaN;
}
