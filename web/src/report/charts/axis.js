/** Places values along an axis. */

/** @import { Axis } from "../outline.js" */

/**
 * How far along an axis a value lies, from 0 to 1.
 * @param {Axis} axis
 * @param {number} value
 */
export function share({ ticks }, value) {
  const [least, most] = [ticks[0].value, ticks[ticks.length - 1].value];
  return (value - least) / (most - least);
}
