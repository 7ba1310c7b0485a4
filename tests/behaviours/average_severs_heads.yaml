# One with Improved Sunder cuts at the heads of a hydra whose body heals faster than it can hurt it.
creatures:
  hero:
    {hit_dice: 5d10, abilities: {str: 18}, base_attack: 5, weapons: [greatsword], feats: [improved_sunder]}
map: 16x8
sides:
  tested:
    - {name: Hero, creature: hero, at: [0, 0]}
  foes:
    - {name: Hydra, creature: five_headed_hydra, at: [1, 0], archetype: idle}
max_rounds: 3
script:
  initiative: [Hero]
expect:
  - {actor: Hero, chooses: sunder}
  - {event: lose_limb, actor: Hydra}
