/** The few characters that stand for a name on a token. */

/**
 * `Al` for Aldric, `A3` for Elf Archer 3, and `Og1` for Ogre 1 once the orcs have taken `O`.
 * @param {string[]} names
 */
export function monograms(names) {
  /** @type {Map<string, string>} */
  const given = new Map();
  return names.map((name) => {
    const [, stem, count = ""] = /^(.+?)(?:\s+(\d+))?$/s.exec(name) ?? ["", name];
    const words = (stem.match(/[\p{L}\p{N}]+/gu) ?? [stem]).map((word) => [...word]);
    const [first, last] = [words[0], words[words.length - 1]];
    const pairs = [...words.slice(1).map((word) => word[0]), ...first.slice(1)].map(
      (letter) => first[0] + letter,
    );
    const choices = [...(count ? [last[0]] : []), ...pairs, first[0] ?? ""];
    const taken = new Set(given.values());
    const letters = given.get(stem) ?? choices.find((one) => !taken.has(one)) ?? choices[0];
    given.set(stem, letters);
    return letters + count;
  });
}
