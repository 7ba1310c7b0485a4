# The ray does more than the missiles, except to a hell hound, which fire cannot hurt.
creatures:
  mage:
    hit_dice: 4d4
    abilities: {int: 16}
    base_attack: 2
    caster: {level: 4, ability: int}
    spells: {scorching_ray: 1, magic_missile: 1}
map: |
  ........
  ########
  ........
sides:
  tested:
    - {name: First, creature: mage, at: [0, 0]}
    - {name: Second, creature: mage, at: [0, 2]}
  foes:
    - {name: Zombie, creature: zombie, at: [6, 0], archetype: idle}
    - {name: Hound, creature: hell_hound, at: [6, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [First, Second]
expect:
  - {actor: First, using: scorching_ray, fights: 20}
  - {actor: Second, using: magic_missile, fights: 20}
