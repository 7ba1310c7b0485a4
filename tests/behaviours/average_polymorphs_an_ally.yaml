# The mage gives a feeble ally a monster's body, once, and the ally fights with it.
creatures:
  mage: {hit_dice: 7d4, abilities: {int: 18}, caster: {level: 7, ability: int}, spells: {polymorph: 2}}
  squire: {hit_dice: 7d8, base_attack: 5, weapons: [dagger]}
map: 16x9
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 4]}
    - {name: Squire, creature: squire, at: [1, 4]}
  foes:
    - {name: Giant, creature: hill_giant, at: [9, 4], archetype: idle}
max_rounds: 3
script:
  initiative: [Mage, Squire]
expect:
  - {actor: Mage, chooses: cast, using: polymorph, target: Squire, fights: 5}
  - {event: form, target: Squire, times: 1, fights: 5}
  - {event: attack, actor: Squire, using: bite, fights: 5}
