# Open Game Content: see ../rulesets/srd35/LICENSE.md.
#
# The SRD's class tables. `per_day` starts at level 0, and leaves out a cleric's domain spells.
adept:
  1: {base_attack: 0, fort: 0, ref: 0, will: 2, per_day: [3, 1]}
  2: {base_attack: 1, fort: 0, ref: 0, will: 3, per_day: [3, 1]}
  3: {base_attack: 1, fort: 1, ref: 1, will: 3, per_day: [3, 2]}
  4: {base_attack: 2, fort: 1, ref: 1, will: 4, per_day: [3, 2, 0]}
  5: {base_attack: 2, fort: 1, ref: 1, will: 4, per_day: [3, 2, 1]}
  6: {base_attack: 3, fort: 2, ref: 2, will: 5, per_day: [3, 2, 1]}
  7: {base_attack: 3, fort: 2, ref: 2, will: 5, per_day: [3, 3, 2]}
  8: {base_attack: 4, fort: 2, ref: 2, will: 6, per_day: [3, 3, 2, 0]}
  9: {base_attack: 4, fort: 3, ref: 3, will: 6, per_day: [3, 3, 2, 1]}
  10: {base_attack: 5, fort: 3, ref: 3, will: 7, per_day: [3, 3, 2, 1]}
  11: {base_attack: 5, fort: 3, ref: 3, will: 7, per_day: [3, 3, 3, 2]}
  12: {base_attack: 6, fort: 4, ref: 4, will: 8, per_day: [3, 3, 3, 2, 0]}
  13: {base_attack: 6, fort: 4, ref: 4, will: 8, per_day: [3, 3, 3, 2, 1]}
  14: {base_attack: 7, fort: 4, ref: 4, will: 9, per_day: [3, 3, 3, 2, 1]}
  15: {base_attack: 7, fort: 5, ref: 5, will: 9, per_day: [3, 3, 3, 3, 2]}
  16: {base_attack: 8, fort: 5, ref: 5, will: 10, per_day: [3, 3, 3, 3, 2, 0]}
  17: {base_attack: 8, fort: 5, ref: 5, will: 10, per_day: [3, 3, 3, 3, 2, 1]}
  18: {base_attack: 9, fort: 6, ref: 6, will: 11, per_day: [3, 3, 3, 3, 2, 1]}
  19: {base_attack: 9, fort: 6, ref: 6, will: 11, per_day: [3, 3, 3, 3, 3, 2]}
  20: {base_attack: 10, fort: 6, ref: 6, will: 12, per_day: [3, 3, 3, 3, 3, 2]}
aristocrat:
  1: {base_attack: 0, fort: 0, ref: 0, will: 2}
  2: {base_attack: 1, fort: 0, ref: 0, will: 3}
  3: {base_attack: 2, fort: 1, ref: 1, will: 3}
  4: {base_attack: 3, fort: 1, ref: 1, will: 4}
  5: {base_attack: 3, fort: 1, ref: 1, will: 4}
  6: {base_attack: 4, fort: 2, ref: 2, will: 5}
  7: {base_attack: 5, fort: 2, ref: 2, will: 5}
  8: {base_attack: 6, fort: 2, ref: 2, will: 6}
  9: {base_attack: 6, fort: 3, ref: 3, will: 6}
  10: {base_attack: 7, fort: 3, ref: 3, will: 7}
  11: {base_attack: 8, fort: 3, ref: 3, will: 7}
  12: {base_attack: 9, fort: 4, ref: 4, will: 8}
  13: {base_attack: 9, fort: 4, ref: 4, will: 8}
  14: {base_attack: 10, fort: 4, ref: 4, will: 9}
  15: {base_attack: 11, fort: 5, ref: 5, will: 9}
  16: {base_attack: 12, fort: 5, ref: 5, will: 10}
  17: {base_attack: 12, fort: 5, ref: 5, will: 10}
  18: {base_attack: 13, fort: 6, ref: 6, will: 11}
  19: {base_attack: 14, fort: 6, ref: 6, will: 11}
  20: {base_attack: 15, fort: 6, ref: 6, will: 12}
barbarian:
  1: {base_attack: 1, fort: 2, ref: 0, will: 0}
  2: {base_attack: 2, fort: 3, ref: 0, will: 0}
  3: {base_attack: 3, fort: 3, ref: 1, will: 1}
  4: {base_attack: 4, fort: 4, ref: 1, will: 1}
  5: {base_attack: 5, fort: 4, ref: 1, will: 1}
  6: {base_attack: 6, fort: 5, ref: 2, will: 2}
  7: {base_attack: 7, fort: 5, ref: 2, will: 2}
  8: {base_attack: 8, fort: 6, ref: 2, will: 2}
  9: {base_attack: 9, fort: 6, ref: 3, will: 3}
  10: {base_attack: 10, fort: 7, ref: 3, will: 3}
  11: {base_attack: 11, fort: 7, ref: 3, will: 3}
  12: {base_attack: 12, fort: 8, ref: 4, will: 4}
  13: {base_attack: 13, fort: 8, ref: 4, will: 4}
  14: {base_attack: 14, fort: 9, ref: 4, will: 4}
  15: {base_attack: 15, fort: 9, ref: 5, will: 5}
  16: {base_attack: 16, fort: 10, ref: 5, will: 5}
  17: {base_attack: 17, fort: 10, ref: 5, will: 5}
  18: {base_attack: 18, fort: 11, ref: 6, will: 6}
  19: {base_attack: 19, fort: 11, ref: 6, will: 6}
  20: {base_attack: 20, fort: 12, ref: 6, will: 6}
bard:
  1: {base_attack: 0, fort: 0, ref: 2, will: 2, per_day: [2]}
  2: {base_attack: 1, fort: 0, ref: 3, will: 3, per_day: [3, 0]}
  3: {base_attack: 2, fort: 1, ref: 3, will: 3, per_day: [3, 1]}
  4: {base_attack: 3, fort: 1, ref: 4, will: 4, per_day: [3, 2, 0]}
  5: {base_attack: 3, fort: 1, ref: 4, will: 4, per_day: [3, 3, 1]}
  6: {base_attack: 4, fort: 2, ref: 5, will: 5, per_day: [3, 3, 2]}
  7: {base_attack: 5, fort: 2, ref: 5, will: 5, per_day: [3, 3, 2, 0]}
  8: {base_attack: 6, fort: 2, ref: 6, will: 6, per_day: [3, 3, 3, 1]}
  9: {base_attack: 6, fort: 3, ref: 6, will: 6, per_day: [3, 3, 3, 2]}
  10: {base_attack: 7, fort: 3, ref: 7, will: 7, per_day: [3, 3, 3, 2, 0]}
  11: {base_attack: 8, fort: 3, ref: 7, will: 7, per_day: [3, 3, 3, 3, 1]}
  12: {base_attack: 9, fort: 4, ref: 8, will: 8, per_day: [3, 3, 3, 3, 2]}
  13: {base_attack: 9, fort: 4, ref: 8, will: 8, per_day: [3, 3, 3, 3, 2, 0]}
  14: {base_attack: 10, fort: 4, ref: 9, will: 9, per_day: [4, 3, 3, 3, 3, 1]}
  15: {base_attack: 11, fort: 5, ref: 9, will: 9, per_day: [4, 4, 3, 3, 3, 2]}
  16: {base_attack: 12, fort: 5, ref: 10, will: 10, per_day: [4, 4, 4, 3, 3, 2, 0]}
  17: {base_attack: 12, fort: 5, ref: 10, will: 10, per_day: [4, 4, 4, 4, 3, 3, 1]}
  18: {base_attack: 13, fort: 6, ref: 11, will: 11, per_day: [4, 4, 4, 4, 4, 3, 2]}
  19: {base_attack: 14, fort: 6, ref: 11, will: 11, per_day: [4, 4, 4, 4, 4, 4, 3]}
  20: {base_attack: 15, fort: 6, ref: 12, will: 12, per_day: [4, 4, 4, 4, 4, 4, 4]}
cleric:
  1: {base_attack: 0, fort: 2, ref: 0, will: 2, per_day: [3, 1]}
  2: {base_attack: 1, fort: 3, ref: 0, will: 3, per_day: [4, 2]}
  3: {base_attack: 2, fort: 3, ref: 1, will: 3, per_day: [4, 2, 1]}
  4: {base_attack: 3, fort: 4, ref: 1, will: 4, per_day: [5, 3, 2]}
  5: {base_attack: 3, fort: 4, ref: 1, will: 4, per_day: [5, 3, 2, 1]}
  6: {base_attack: 4, fort: 5, ref: 2, will: 5, per_day: [5, 3, 3, 2]}
  7: {base_attack: 5, fort: 5, ref: 2, will: 5, per_day: [6, 4, 3, 2, 1]}
  8: {base_attack: 6, fort: 6, ref: 2, will: 6, per_day: [6, 4, 3, 3, 2]}
  9: {base_attack: 6, fort: 6, ref: 3, will: 6, per_day: [6, 4, 4, 3, 2, 1]}
  10: {base_attack: 7, fort: 7, ref: 3, will: 7, per_day: [6, 4, 4, 3, 3, 2]}
  11: {base_attack: 8, fort: 7, ref: 3, will: 7, per_day: [6, 5, 4, 4, 3, 2, 1]}
  12: {base_attack: 9, fort: 8, ref: 4, will: 8, per_day: [6, 5, 4, 4, 3, 3, 2]}
  13: {base_attack: 9, fort: 8, ref: 4, will: 8, per_day: [6, 5, 5, 4, 4, 3, 2, 1]}
  14: {base_attack: 10, fort: 9, ref: 4, will: 9, per_day: [6, 5, 5, 4, 4, 3, 3, 2]}
  15: {base_attack: 11, fort: 9, ref: 5, will: 9, per_day: [6, 5, 5, 5, 4, 4, 3, 2, 1]}
  16: {base_attack: 12, fort: 10, ref: 5, will: 10, per_day: [6, 5, 5, 5, 4, 4, 3, 3, 2]}
  17: {base_attack: 12, fort: 10, ref: 5, will: 10, per_day: [6, 5, 5, 5, 5, 4, 4, 3, 2, 1]}
  18: {base_attack: 13, fort: 11, ref: 6, will: 11, per_day: [6, 5, 5, 5, 5, 4, 4, 3, 3, 2]}
  19: {base_attack: 14, fort: 11, ref: 6, will: 11, per_day: [6, 5, 5, 5, 5, 5, 4, 4, 3, 3]}
  20: {base_attack: 15, fort: 12, ref: 6, will: 12, per_day: [6, 5, 5, 5, 5, 5, 4, 4, 4, 4]}
commoner:
  1: {base_attack: 0, fort: 0, ref: 0, will: 0}
  2: {base_attack: 1, fort: 0, ref: 0, will: 0}
  3: {base_attack: 1, fort: 1, ref: 1, will: 1}
  4: {base_attack: 2, fort: 1, ref: 1, will: 1}
  5: {base_attack: 2, fort: 1, ref: 1, will: 1}
  6: {base_attack: 3, fort: 2, ref: 2, will: 2}
  7: {base_attack: 3, fort: 2, ref: 2, will: 2}
  8: {base_attack: 4, fort: 2, ref: 2, will: 2}
  9: {base_attack: 4, fort: 3, ref: 3, will: 3}
  10: {base_attack: 5, fort: 3, ref: 3, will: 3}
  11: {base_attack: 5, fort: 3, ref: 3, will: 3}
  12: {base_attack: 6, fort: 4, ref: 4, will: 4}
  13: {base_attack: 6, fort: 4, ref: 4, will: 4}
  14: {base_attack: 7, fort: 4, ref: 4, will: 4}
  15: {base_attack: 7, fort: 5, ref: 5, will: 5}
  16: {base_attack: 8, fort: 5, ref: 5, will: 5}
  17: {base_attack: 8, fort: 5, ref: 5, will: 5}
  18: {base_attack: 9, fort: 6, ref: 6, will: 6}
  19: {base_attack: 9, fort: 6, ref: 6, will: 6}
  20: {base_attack: 10, fort: 6, ref: 6, will: 6}
druid:
  1: {base_attack: 0, fort: 2, ref: 0, will: 2, per_day: [3, 1]}
  2: {base_attack: 1, fort: 3, ref: 0, will: 3, per_day: [4, 2]}
  3: {base_attack: 2, fort: 3, ref: 1, will: 3, per_day: [4, 2, 1]}
  4: {base_attack: 3, fort: 4, ref: 1, will: 4, per_day: [5, 3, 2]}
  5: {base_attack: 3, fort: 4, ref: 1, will: 4, per_day: [5, 3, 2, 1]}
  6: {base_attack: 4, fort: 5, ref: 2, will: 5, per_day: [5, 3, 3, 2]}
  7: {base_attack: 5, fort: 5, ref: 2, will: 5, per_day: [6, 4, 3, 2, 1]}
  8: {base_attack: 6, fort: 6, ref: 2, will: 6, per_day: [6, 4, 3, 3, 2]}
  9: {base_attack: 6, fort: 6, ref: 3, will: 6, per_day: [6, 4, 4, 3, 2, 1]}
  10: {base_attack: 7, fort: 7, ref: 3, will: 7, per_day: [6, 4, 4, 3, 3, 2]}
  11: {base_attack: 8, fort: 7, ref: 3, will: 7, per_day: [6, 5, 4, 4, 3, 2, 1]}
  12: {base_attack: 9, fort: 8, ref: 4, will: 8, per_day: [6, 5, 4, 4, 3, 3, 2]}
  13: {base_attack: 9, fort: 8, ref: 4, will: 8, per_day: [6, 5, 5, 4, 4, 3, 2, 1]}
  14: {base_attack: 10, fort: 9, ref: 4, will: 9, per_day: [6, 5, 5, 4, 4, 3, 3, 2]}
  15: {base_attack: 11, fort: 9, ref: 5, will: 9, per_day: [6, 5, 5, 5, 4, 4, 3, 2, 1]}
  16: {base_attack: 12, fort: 10, ref: 5, will: 10, per_day: [6, 5, 5, 5, 4, 4, 3, 3, 2]}
  17: {base_attack: 12, fort: 10, ref: 5, will: 10, per_day: [6, 5, 5, 5, 5, 4, 4, 3, 2, 1]}
  18: {base_attack: 13, fort: 11, ref: 6, will: 11, per_day: [6, 5, 5, 5, 5, 4, 4, 3, 3, 2]}
  19: {base_attack: 14, fort: 11, ref: 6, will: 11, per_day: [6, 5, 5, 5, 5, 5, 4, 4, 3, 3]}
  20: {base_attack: 15, fort: 12, ref: 6, will: 12, per_day: [6, 5, 5, 5, 5, 5, 4, 4, 4, 4]}
expert:
  1: {base_attack: 0, fort: 0, ref: 0, will: 2}
  2: {base_attack: 1, fort: 0, ref: 0, will: 3}
  3: {base_attack: 2, fort: 1, ref: 1, will: 3}
  4: {base_attack: 3, fort: 1, ref: 1, will: 4}
  5: {base_attack: 3, fort: 1, ref: 1, will: 4}
  6: {base_attack: 4, fort: 2, ref: 2, will: 5}
  7: {base_attack: 5, fort: 2, ref: 2, will: 5}
  8: {base_attack: 6, fort: 2, ref: 2, will: 6}
  9: {base_attack: 6, fort: 3, ref: 3, will: 6}
  10: {base_attack: 7, fort: 3, ref: 3, will: 7}
  11: {base_attack: 8, fort: 3, ref: 3, will: 7}
  12: {base_attack: 9, fort: 4, ref: 4, will: 8}
  13: {base_attack: 9, fort: 4, ref: 4, will: 8}
  14: {base_attack: 10, fort: 4, ref: 4, will: 9}
  15: {base_attack: 11, fort: 5, ref: 5, will: 9}
  16: {base_attack: 12, fort: 5, ref: 5, will: 10}
  17: {base_attack: 12, fort: 5, ref: 5, will: 10}
  18: {base_attack: 13, fort: 6, ref: 6, will: 11}
  19: {base_attack: 14, fort: 6, ref: 6, will: 11}
  20: {base_attack: 15, fort: 6, ref: 6, will: 12}
fighter:
  1: {base_attack: 1, fort: 2, ref: 0, will: 0}
  2: {base_attack: 2, fort: 3, ref: 0, will: 0}
  3: {base_attack: 3, fort: 3, ref: 1, will: 1}
  4: {base_attack: 4, fort: 4, ref: 1, will: 1}
  5: {base_attack: 5, fort: 4, ref: 1, will: 1}
  6: {base_attack: 6, fort: 5, ref: 2, will: 2}
  7: {base_attack: 7, fort: 5, ref: 2, will: 2}
  8: {base_attack: 8, fort: 6, ref: 2, will: 2}
  9: {base_attack: 9, fort: 6, ref: 3, will: 3}
  10: {base_attack: 10, fort: 7, ref: 3, will: 3}
  11: {base_attack: 11, fort: 7, ref: 3, will: 3}
  12: {base_attack: 12, fort: 8, ref: 4, will: 4}
  13: {base_attack: 13, fort: 8, ref: 4, will: 4}
  14: {base_attack: 14, fort: 9, ref: 4, will: 4}
  15: {base_attack: 15, fort: 9, ref: 5, will: 5}
  16: {base_attack: 16, fort: 10, ref: 5, will: 5}
  17: {base_attack: 17, fort: 10, ref: 5, will: 5}
  18: {base_attack: 18, fort: 11, ref: 6, will: 6}
  19: {base_attack: 19, fort: 11, ref: 6, will: 6}
  20: {base_attack: 20, fort: 12, ref: 6, will: 6}
monk:
  1: {base_attack: 0, fort: 2, ref: 2, will: 2}
  2: {base_attack: 1, fort: 3, ref: 3, will: 3}
  3: {base_attack: 2, fort: 3, ref: 3, will: 3}
  4: {base_attack: 3, fort: 4, ref: 4, will: 4}
  5: {base_attack: 3, fort: 4, ref: 4, will: 4}
  6: {base_attack: 4, fort: 5, ref: 5, will: 5}
  7: {base_attack: 5, fort: 5, ref: 5, will: 5}
  8: {base_attack: 6, fort: 6, ref: 6, will: 6}
  9: {base_attack: 6, fort: 6, ref: 6, will: 6}
  10: {base_attack: 7, fort: 7, ref: 7, will: 7}
  11: {base_attack: 8, fort: 7, ref: 7, will: 7}
  12: {base_attack: 9, fort: 8, ref: 8, will: 8}
  13: {base_attack: 9, fort: 8, ref: 8, will: 8}
  14: {base_attack: 10, fort: 9, ref: 9, will: 9}
  15: {base_attack: 11, fort: 9, ref: 9, will: 9}
  16: {base_attack: 12, fort: 10, ref: 10, will: 10}
  17: {base_attack: 12, fort: 10, ref: 10, will: 10}
  18: {base_attack: 13, fort: 11, ref: 11, will: 11}
  19: {base_attack: 14, fort: 11, ref: 11, will: 11}
  20: {base_attack: 15, fort: 12, ref: 12, will: 12}
paladin:
  1: {base_attack: 1, fort: 2, ref: 0, will: 0}
  2: {base_attack: 2, fort: 3, ref: 0, will: 0}
  3: {base_attack: 3, fort: 3, ref: 1, will: 1}
  4: {base_attack: 4, fort: 4, ref: 1, will: 1, per_day: [none, 0]}
  5: {base_attack: 5, fort: 4, ref: 1, will: 1, per_day: [none, 0]}
  6: {base_attack: 6, fort: 5, ref: 2, will: 2, per_day: [none, 1]}
  7: {base_attack: 7, fort: 5, ref: 2, will: 2, per_day: [none, 1]}
  8: {base_attack: 8, fort: 6, ref: 2, will: 2, per_day: [none, 1, 0]}
  9: {base_attack: 9, fort: 6, ref: 3, will: 3, per_day: [none, 1, 0]}
  10: {base_attack: 10, fort: 7, ref: 3, will: 3, per_day: [none, 1, 1]}
  11: {base_attack: 11, fort: 7, ref: 3, will: 3, per_day: [none, 1, 1, 0]}
  12: {base_attack: 12, fort: 8, ref: 4, will: 4, per_day: [none, 1, 1, 1]}
  13: {base_attack: 13, fort: 8, ref: 4, will: 4, per_day: [none, 1, 1, 1]}
  14: {base_attack: 14, fort: 9, ref: 4, will: 4, per_day: [none, 2, 1, 1, 0]}
  15: {base_attack: 15, fort: 9, ref: 5, will: 5, per_day: [none, 2, 1, 1, 1]}
  16: {base_attack: 16, fort: 10, ref: 5, will: 5, per_day: [none, 2, 2, 1, 1]}
  17: {base_attack: 17, fort: 10, ref: 5, will: 5, per_day: [none, 2, 2, 2, 1]}
  18: {base_attack: 18, fort: 11, ref: 6, will: 6, per_day: [none, 3, 2, 2, 1]}
  19: {base_attack: 19, fort: 11, ref: 6, will: 6, per_day: [none, 3, 3, 3, 2]}
  20: {base_attack: 20, fort: 12, ref: 6, will: 6, per_day: [none, 3, 3, 3, 3]}
ranger:
  1: {base_attack: 1, fort: 2, ref: 2, will: 0}
  2: {base_attack: 2, fort: 3, ref: 3, will: 0}
  3: {base_attack: 3, fort: 3, ref: 3, will: 1}
  4: {base_attack: 4, fort: 4, ref: 4, will: 1, per_day: [none, 0]}
  5: {base_attack: 5, fort: 4, ref: 4, will: 1, per_day: [none, 0]}
  6: {base_attack: 6, fort: 5, ref: 5, will: 2, per_day: [none, 1]}
  7: {base_attack: 7, fort: 5, ref: 5, will: 2, per_day: [none, 1]}
  8: {base_attack: 8, fort: 6, ref: 6, will: 2, per_day: [none, 1, 0]}
  9: {base_attack: 9, fort: 6, ref: 6, will: 3, per_day: [none, 1, 0]}
  10: {base_attack: 10, fort: 7, ref: 7, will: 3, per_day: [none, 1, 1]}
  11: {base_attack: 11, fort: 7, ref: 7, will: 3, per_day: [none, 1, 1, 0]}
  12: {base_attack: 12, fort: 8, ref: 8, will: 4, per_day: [none, 1, 1, 1]}
  13: {base_attack: 13, fort: 8, ref: 8, will: 4, per_day: [none, 1, 1, 1]}
  14: {base_attack: 14, fort: 9, ref: 9, will: 4, per_day: [none, 2, 1, 1, 0]}
  15: {base_attack: 15, fort: 9, ref: 9, will: 5, per_day: [none, 2, 1, 1, 1]}
  16: {base_attack: 16, fort: 10, ref: 10, will: 5, per_day: [none, 2, 2, 1, 1]}
  17: {base_attack: 17, fort: 10, ref: 10, will: 5, per_day: [none, 2, 2, 2, 1]}
  18: {base_attack: 18, fort: 11, ref: 11, will: 6, per_day: [none, 3, 2, 2, 1]}
  19: {base_attack: 19, fort: 11, ref: 11, will: 6, per_day: [none, 3, 3, 3, 2]}
  20: {base_attack: 20, fort: 12, ref: 12, will: 6, per_day: [none, 3, 3, 3, 3]}
rogue:
  1: {base_attack: 0, fort: 0, ref: 2, will: 0}
  2: {base_attack: 1, fort: 0, ref: 3, will: 0}
  3: {base_attack: 2, fort: 1, ref: 3, will: 1}
  4: {base_attack: 3, fort: 1, ref: 4, will: 1}
  5: {base_attack: 3, fort: 1, ref: 4, will: 1}
  6: {base_attack: 4, fort: 2, ref: 5, will: 2}
  7: {base_attack: 5, fort: 2, ref: 5, will: 2}
  8: {base_attack: 6, fort: 2, ref: 6, will: 2}
  9: {base_attack: 6, fort: 3, ref: 6, will: 3}
  10: {base_attack: 7, fort: 3, ref: 7, will: 3}
  11: {base_attack: 8, fort: 3, ref: 7, will: 3}
  12: {base_attack: 9, fort: 4, ref: 8, will: 4}
  13: {base_attack: 9, fort: 4, ref: 8, will: 4}
  14: {base_attack: 10, fort: 4, ref: 9, will: 4}
  15: {base_attack: 11, fort: 5, ref: 9, will: 5}
  16: {base_attack: 12, fort: 5, ref: 10, will: 5}
  17: {base_attack: 12, fort: 5, ref: 10, will: 5}
  18: {base_attack: 13, fort: 6, ref: 11, will: 6}
  19: {base_attack: 14, fort: 6, ref: 11, will: 6}
  20: {base_attack: 15, fort: 6, ref: 12, will: 6}
sorcerer:
  1: {base_attack: 0, fort: 0, ref: 0, will: 2, per_day: [5, 3]}
  2: {base_attack: 1, fort: 0, ref: 0, will: 3, per_day: [6, 4]}
  3: {base_attack: 1, fort: 1, ref: 1, will: 3, per_day: [6, 5]}
  4: {base_attack: 2, fort: 1, ref: 1, will: 4, per_day: [6, 6, 3]}
  5: {base_attack: 2, fort: 1, ref: 1, will: 4, per_day: [6, 6, 4]}
  6: {base_attack: 3, fort: 2, ref: 2, will: 5, per_day: [6, 6, 5, 3]}
  7: {base_attack: 3, fort: 2, ref: 2, will: 5, per_day: [6, 6, 6, 4]}
  8: {base_attack: 4, fort: 2, ref: 2, will: 6, per_day: [6, 6, 6, 5, 3]}
  9: {base_attack: 4, fort: 3, ref: 3, will: 6, per_day: [6, 6, 6, 6, 4]}
  10: {base_attack: 5, fort: 3, ref: 3, will: 7, per_day: [6, 6, 6, 6, 5, 3]}
  11: {base_attack: 5, fort: 3, ref: 3, will: 7, per_day: [6, 6, 6, 6, 6, 4]}
  12: {base_attack: 6, fort: 4, ref: 4, will: 8, per_day: [6, 6, 6, 6, 6, 5, 3]}
  13: {base_attack: 6, fort: 4, ref: 4, will: 8, per_day: [6, 6, 6, 6, 6, 6, 4]}
  14: {base_attack: 7, fort: 4, ref: 4, will: 9, per_day: [6, 6, 6, 6, 6, 6, 5, 3]}
  15: {base_attack: 7, fort: 5, ref: 5, will: 9, per_day: [6, 6, 6, 6, 6, 6, 6, 4]}
  16: {base_attack: 8, fort: 5, ref: 5, will: 10, per_day: [6, 6, 6, 6, 6, 6, 6, 5, 3]}
  17: {base_attack: 8, fort: 5, ref: 5, will: 10, per_day: [6, 6, 6, 6, 6, 6, 6, 6, 4]}
  18: {base_attack: 9, fort: 6, ref: 6, will: 11, per_day: [6, 6, 6, 6, 6, 6, 6, 6, 5, 3]}
  19: {base_attack: 9, fort: 6, ref: 6, will: 11, per_day: [6, 6, 6, 6, 6, 6, 6, 6, 6, 4]}
  20: {base_attack: 10, fort: 6, ref: 6, will: 12, per_day: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}
warrior:
  1: {base_attack: 1, fort: 2, ref: 0, will: 0}
  2: {base_attack: 2, fort: 3, ref: 0, will: 0}
  3: {base_attack: 3, fort: 3, ref: 1, will: 1}
  4: {base_attack: 4, fort: 4, ref: 1, will: 1}
  5: {base_attack: 5, fort: 4, ref: 1, will: 1}
  6: {base_attack: 6, fort: 5, ref: 2, will: 2}
  7: {base_attack: 7, fort: 5, ref: 2, will: 2}
  8: {base_attack: 8, fort: 6, ref: 2, will: 2}
  9: {base_attack: 9, fort: 6, ref: 3, will: 3}
  10: {base_attack: 10, fort: 7, ref: 3, will: 3}
  11: {base_attack: 11, fort: 7, ref: 3, will: 3}
  12: {base_attack: 12, fort: 8, ref: 4, will: 4}
  13: {base_attack: 13, fort: 8, ref: 4, will: 4}
  14: {base_attack: 14, fort: 9, ref: 4, will: 4}
  15: {base_attack: 15, fort: 9, ref: 5, will: 5}
  16: {base_attack: 16, fort: 10, ref: 5, will: 5}
  17: {base_attack: 17, fort: 10, ref: 5, will: 5}
  18: {base_attack: 18, fort: 11, ref: 6, will: 6}
  19: {base_attack: 19, fort: 11, ref: 6, will: 6}
  20: {base_attack: 20, fort: 12, ref: 6, will: 6}
wizard:
  1: {base_attack: 0, fort: 0, ref: 0, will: 2, per_day: [3, 1]}
  2: {base_attack: 1, fort: 0, ref: 0, will: 3, per_day: [4, 2]}
  3: {base_attack: 1, fort: 1, ref: 1, will: 3, per_day: [4, 2, 1]}
  4: {base_attack: 2, fort: 1, ref: 1, will: 4, per_day: [4, 3, 2]}
  5: {base_attack: 2, fort: 1, ref: 1, will: 4, per_day: [4, 3, 2, 1]}
  6: {base_attack: 3, fort: 2, ref: 2, will: 5, per_day: [4, 3, 3, 2]}
  7: {base_attack: 3, fort: 2, ref: 2, will: 5, per_day: [4, 4, 3, 2, 1]}
  8: {base_attack: 4, fort: 2, ref: 2, will: 6, per_day: [4, 4, 3, 3, 2]}
  9: {base_attack: 4, fort: 3, ref: 3, will: 6, per_day: [4, 4, 4, 3, 2, 1]}
  10: {base_attack: 5, fort: 3, ref: 3, will: 7, per_day: [4, 4, 4, 3, 3, 2]}
  11: {base_attack: 5, fort: 3, ref: 3, will: 7, per_day: [4, 4, 4, 4, 3, 2, 1]}
  12: {base_attack: 6, fort: 4, ref: 4, will: 8, per_day: [4, 4, 4, 4, 3, 3, 2]}
  13: {base_attack: 6, fort: 4, ref: 4, will: 8, per_day: [4, 4, 4, 4, 4, 3, 2, 1]}
  14: {base_attack: 7, fort: 4, ref: 4, will: 9, per_day: [4, 4, 4, 4, 4, 3, 3, 2]}
  15: {base_attack: 7, fort: 5, ref: 5, will: 9, per_day: [4, 4, 4, 4, 4, 4, 3, 2, 1]}
  16: {base_attack: 8, fort: 5, ref: 5, will: 10, per_day: [4, 4, 4, 4, 4, 4, 3, 3, 2]}
  17: {base_attack: 8, fort: 5, ref: 5, will: 10, per_day: [4, 4, 4, 4, 4, 4, 4, 3, 2, 1]}
  18: {base_attack: 9, fort: 6, ref: 6, will: 11, per_day: [4, 4, 4, 4, 4, 4, 4, 3, 3, 2]}
  19: {base_attack: 9, fort: 6, ref: 6, will: 11, per_day: [4, 4, 4, 4, 4, 4, 4, 4, 3, 3]}
  20: {base_attack: 10, fort: 6, ref: 6, will: 12, per_day: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
