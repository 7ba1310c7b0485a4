# Open Game Content: see LICENSE.md.
armor:
  padded: {kind: light, bonus: 1, max_dex: 8, spell_failure: 5%, hardness: 0, hit_points: 5}
  leather: {kind: light, bonus: 2, max_dex: 6, spell_failure: 10%, hardness: 2, hit_points: 10}
  studded_leather:
    {kind: light, bonus: 3, max_dex: 5, check_penalty: 1, spell_failure: 15%, hardness: 2, hit_points: 15}
  chain_shirt:
    {kind: light, bonus: 4, max_dex: 4, check_penalty: 2, spell_failure: 20%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 20, tags: [metal]}
  hide: {kind: medium, bonus: 3, max_dex: 4, check_penalty: 3, spell_failure: 20%, hardness: 2, hit_points: 15}
  scale_mail:
    {kind: medium, bonus: 4, max_dex: 3, check_penalty: 4, spell_failure: 25%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 20, tags: [metal]}
  chainmail:
    {kind: medium, bonus: 5, max_dex: 2, check_penalty: 5, spell_failure: 30%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 25, tags: [metal]}
  breastplate:
    {kind: medium, bonus: 5, max_dex: 3, check_penalty: 4, spell_failure: 25%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 25, tags: [metal]}
  splint_mail:
    {kind: heavy, bonus: 6, max_dex: 0, check_penalty: 7, spell_failure: 40%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 30, tags: [metal]}
  banded_mail:
    {kind: heavy, bonus: 6, max_dex: 1, check_penalty: 6, spell_failure: 35%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 30, tags: [metal]}
  half_plate:
    {kind: heavy, bonus: 7, max_dex: 0, check_penalty: 7, spell_failure: 40%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 35, tags: [metal]}
  full_plate:
    {kind: heavy, bonus: 8, max_dex: 1, check_penalty: 6, spell_failure: 35%, wearer_tags: [metal_armor],
     hardness: 10, hit_points: 40, tags: [metal]}
  buckler: {kind: buckler, bonus: 1, check_penalty: 1, spell_failure: 5%, hardness: 10, hit_points: 5, tags: [metal]}
  light_wooden_shield:
    {kind: shield, bonus: 1, check_penalty: 1, spell_failure: 5%, bash: light_shield_bash,
     hardness: 5, hit_points: 7, tags: [wood]}
  light_steel_shield:
    {kind: shield, bonus: 1, check_penalty: 1, spell_failure: 5%, bash: light_shield_bash,
     hardness: 10, hit_points: 10, tags: [metal]}
  heavy_wooden_shield:
    {kind: shield, bonus: 2, check_penalty: 2, spell_failure: 15%, bash: heavy_shield_bash,
     hardness: 5, hit_points: 15, tags: [wood]}
  heavy_steel_shield:
    {kind: shield, bonus: 2, check_penalty: 2, spell_failure: 15%, bash: heavy_shield_bash,
     hardness: 10, hit_points: 20, tags: [metal]}
  tower_shield:
    {kind: shield, bonus: 4, max_dex: 2, check_penalty: 10, spell_failure: 50%, bonuses: {attack: -2},
     hardness: 5, hit_points: 20, tags: [wood], description: "Setting it down as cover is not modelled."}
