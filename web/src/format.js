/** Small changes to the names and whole numbers of a sheet. Scores and sentences come worded. */

/**
 * A name from the ruleset as words.
 * @param {string} name
 */
export function words(name) {
  return name.replaceAll("_", " ");
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} bonus a whole number */
export function signed(bonus) {
  return `${bonus < 0 ? "" : "+"}${bonus}`;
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
