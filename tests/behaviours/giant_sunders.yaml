# It breaks the sword of a strong foe whom it can hardly hit, and simply kills a weak one.
creatures:
  knight:
    {hit_dice: 12d10, hp: 150, base_attack: 12, abilities: {str: 22}, natural_armor: 15, armor: [full_plate],
     weapons: [greatsword]}
map: ["......", "......", "######", "......", "......"]
sides:
  tested:
    - {name: Breaker, creature: frost_giant, at: [0, 0]}
    - {name: Killer, creature: frost_giant, at: [0, 3]}
  foes:
    - {name: Knight, creature: knight, at: [2, 0], archetype: idle}
    - {name: Orc, creature: orc, at: [2, 3], archetype: idle}
max_rounds: 1
expect:
  - {actor: Breaker, chooses: sunder}
  - {actor: Killer, never_chooses: sunder}
