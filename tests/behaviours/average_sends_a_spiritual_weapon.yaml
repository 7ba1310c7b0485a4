# The priest sends the weapon at a distant foe, and it goes on to the next when that one falls.
creatures:
  priest:
    {hit_dice: 9d8, abilities: {wis: 18}, base_attack: 6, caster: {level: 9, ability: wis}, spells: [spiritual_weapon]}
map: |
  ....__..............
  ....__..............
  ....__..............
sides:
  tested:
    - {name: Priest, creature: priest, at: [0, 1]}
  foes:
    - {name: Near, creature: orc, at: [12, 1], archetype: idle}
    - {name: Far, creature: orc, at: [19, 1], archetype: idle}
max_rounds: 9
script:
  initiative: [Priest]
expect:
  - {actor: Priest, chooses: cast, using: spiritual_weapon}
  - {event: attack, using: force_weapon, target: Near, round: 1}
  - {event: attack, using: force_weapon, target: Far}
  - {winner: tested, fights: 5}
