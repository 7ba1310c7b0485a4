# Rule: one who casts while taking continuous damage makes a Concentration check,
# DC 10 + half the last damage + the spell's level. Acid arrow has rounds still to burn here.
# Expected: a check before the magic missile.
creatures:
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {acid_arrow: 1, magic_missile: 1}}
map: 8x3
max_rounds: 2
sides:
  a: [{name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Victim, creature: mage, at: [5, 1]}]
script:
  initiative: [Mage]
  rolls: {Mage: [15]}
  orders:
    Mage: {1: [cast: {spell: acid_arrow, target: Victim}]}
    Victim: {2: [cast: {spell: magic_missile, target: Mage}]}
expect:
  - {event: check, actor: Victim, check: concentration}
