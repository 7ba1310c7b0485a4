/** Numbers and names as people read them. */

const GROUPED = new Intl.NumberFormat("en-US");

/**
 * A name from the ruleset as words.
 * @param {string | null | undefined} name
 */
export function words(name) {
  return (name ?? "").replaceAll("_", " ");
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * With so many decimals, and a real minus sign unless it rounds to nothing.
 * @param {number} value
 * @param {number} decimals
 */
export function fixed(value, decimals) {
  const text = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

/**
 * To two decimals, or three if it is a fraction, without the zeros at its end.
 * @param {number} value
 */
export function number(value) {
  const size = Math.abs(value);
  if (size < 1e-9) return "0";
  if (size < 0.001 || size >= 1e9) return value.toExponential(1).replace(/^-/, "−");
  return fixed(value, size < 1 ? 3 : 2).replace(/\.?0+$/, "");
}

/**
 * @param {number} value
 * @param {(value: number) => string} [format]
 */
export function signed(value, format = number) {
  const text = format(value);
  return text.startsWith("−") ? text : `+${text}`;
}

/** @param {number} rate from 0 to 1 */
export function percent(rate) {
  return `${fixed(100 * rate, 1)}%`;
}

/**
 * `1 fight`, `2,000 fights`.
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${GROUPED.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {readonly number[]} at */
export function square([x, y]) {
  return `[${x},\u00a0${y}]`;
}

/** @param {number} round */
export function roundName(round) {
  return round === 0 ? "Surprise round" : `Round ${round}`;
}

/**
 * At most so many characters, with the middle left out, since names often end in a number.
 * @param {string} text
 * @param {number} most
 */
export function shortened(text, most) {
  const letters = [...text];
  if (letters.length <= most) return text;
  return `${letters.slice(0, most - 4).join("")}…${letters.slice(-3).join("")}`;
}
