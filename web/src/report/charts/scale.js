/** Axes with round numbers on them. */

/**
 * @typedef {object} Scale
 * @property {number[]} ticks
 * @property {(value: number) => number} share how far along the axis a value lies, from 0 to 1
 */

/**
 * An axis that takes in all the values, from one round number to another.
 * @param {readonly number[]} values
 * @param {number} [count] about how many steps it should have
 * @param {number} [finest] the least step
 * @returns {Scale}
 */
export function scale(values, count = 4, finest = 0) {
  const least = values.reduce((one, other) => Math.min(one, other));
  const most = values.reduce((one, other) => Math.max(one, other));
  const rough = Math.max((most - least || Math.abs(most) || 1) / count, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const steps = (finest ? [1, 2, 5] : [1, 2, 2.5, 5]).map((factor) => factor * power);
  const step = steps.find((one) => one >= rough * 0.999) ?? 10 * power;
  const first = Math.floor(least / step + 1e-9);
  const last = Math.max(Math.ceil(most / step - 1e-9), first + 1);
  const ticks = Array.from({ length: last - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
  return { ticks, share: (value) => (value / step - first) / (last - first) };
}

/**
 * A figure as an axis shows it, without decimals that are all zero.
 * @param {string} figure
 */
export function terse(figure) {
  return figure
    .replace(/(\.\d*?)0+(?=\D*$)/, "$1")
    .replace(/\.(?=\D*$)/, "")
    .replace(/^\+0$/, "0");
}
