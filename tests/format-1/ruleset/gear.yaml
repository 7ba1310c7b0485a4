weapons:
  sword: {damage: 1d8, type: slashing, threat: 19, multiplier: 2, grip: one_handed, tags: [silver]}
  knife: {extends: sword, damage: 1d4, grip: light, thrown: 10, count: 2, finesse: true}
  arbalest:
    {damage: 1d8, type: piercing, grip: two_handed, projectile: 80, reload: move, magazine: 1,
     strength: 0, usable_prone: true, ammunition: 9}
  pole:
    {damage: 1d6, type: bludgeoning, grip: two_handed, reach: both, trip: true, nonlethal: true,
     max_strength: 4, charge_damage: 2d6, masterwork: true, bonuses: {disarm: 2}}
  staff: {damage: 1d6, grip: two_handed, double: {damage: 1d6, multiplier: 2}}
  fang: {damage: 1d6, type: piercing, natural: true, primary: true, extra_damage: {acid: 1d4}}
  fist: {damage: 1d6, unarmed: true, nonlethal: true}
armor:
  mail: {kind: medium, bonus: 5, max_dex: 2, check_penalty: 5, spell_failure: 30%, masterwork: true}
  targe: {kind: shield, bonus: 1, bash: knife, enhancement: 1}
items:
  tonic: {potion: mend, caster_level: 2}
  hex_scroll: {scroll: hex}
  hex_wand: {wand: hex, charges: 3, level: 2}
  charm: {bonuses: [{ac: 1, type: deflection, against: townsfolk, name: the charm}, {attack: 1, within: 30}]}
  ward_stone: {bonuses: {saves: 2, against: spell}}
