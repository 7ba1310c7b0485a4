# Open Game Content: see LICENSE.md.
armor:
  padded: {kind: light, bonus: 1, max_dex: 8, spell_failure: 5%}
  leather: {kind: light, bonus: 2, max_dex: 6, spell_failure: 10%}
  studded_leather: {kind: light, bonus: 3, max_dex: 5, check_penalty: 1, spell_failure: 15%}
  chain_shirt:
    {kind: light, bonus: 4, max_dex: 4, check_penalty: 2, spell_failure: 20%, wearer_tags: [metal_armor]}
  hide: {kind: medium, bonus: 3, max_dex: 4, check_penalty: 3, spell_failure: 20%}
  scale_mail:
    {kind: medium, bonus: 4, max_dex: 3, check_penalty: 4, spell_failure: 25%, wearer_tags: [metal_armor]}
  chainmail:
    {kind: medium, bonus: 5, max_dex: 2, check_penalty: 5, spell_failure: 30%, wearer_tags: [metal_armor]}
  breastplate:
    {kind: medium, bonus: 5, max_dex: 3, check_penalty: 4, spell_failure: 25%, wearer_tags: [metal_armor]}
  splint_mail:
    {kind: heavy, bonus: 6, max_dex: 0, check_penalty: 7, spell_failure: 40%, wearer_tags: [metal_armor]}
  banded_mail:
    {kind: heavy, bonus: 6, max_dex: 1, check_penalty: 6, spell_failure: 35%, wearer_tags: [metal_armor]}
  half_plate:
    {kind: heavy, bonus: 7, max_dex: 0, check_penalty: 7, spell_failure: 40%, wearer_tags: [metal_armor]}
  full_plate:
    {kind: heavy, bonus: 8, max_dex: 1, check_penalty: 6, spell_failure: 35%, wearer_tags: [metal_armor]}
  buckler: {kind: buckler, bonus: 1, check_penalty: 1, spell_failure: 5%}
  light_wooden_shield:
    {kind: shield, bonus: 1, check_penalty: 1, spell_failure: 5%, bash: light_shield_bash}
  light_steel_shield:
    {kind: shield, bonus: 1, check_penalty: 1, spell_failure: 5%, bash: light_shield_bash}
  heavy_wooden_shield:
    {kind: shield, bonus: 2, check_penalty: 2, spell_failure: 15%, bash: heavy_shield_bash}
  heavy_steel_shield:
    {kind: shield, bonus: 2, check_penalty: 2, spell_failure: 15%, bash: heavy_shield_bash}
  tower_shield:
    {kind: shield, bonus: 4, max_dex: 2, check_penalty: 10, spell_failure: 50%, bonuses: {attack: -2},
     description: Taking total cover behind it is not modelled.}
