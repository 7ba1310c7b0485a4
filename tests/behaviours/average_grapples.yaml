# Grappling scores more against a foe who is far weaker, and against a caster. Against one who is
# both, it beats the sword.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  wrestler: {extends: soldier, abilities: {str: 18}, feats: [improved_grapple]}
  weakling: {extends: soldier, abilities: {str: 8}}
  strong_mage: {extends: wrestler, caster: {level: 4, ability: int}, spells: {daze: 1}}
  weak_mage: {extends: strong_mage, abilities: {str: 8}, feats: []}
map: |
  ..
  ##
  ..
  ##
  ..
  ##
  ..
sides:
  tested:
    - {name: First, creature: wrestler, at: [0, 0]}
    - {name: Second, creature: wrestler, at: [0, 2]}
    - {name: Third, creature: wrestler, at: [0, 4]}
    - {name: Fourth, creature: wrestler, at: [0, 6]}
  foes:
    - {name: Strong, creature: wrestler, at: [1, 0], archetype: idle}
    - {name: Weak, creature: weakling, at: [1, 2], archetype: idle}
    - {name: Strong mage, creature: strong_mage, at: [1, 4], archetype: idle}
    - {name: Weak mage, creature: weak_mage, at: [1, 6], archetype: idle}
max_rounds: 1
script:
  initiative: [Strong, Weak, Strong mage, Weak mage, First, Second, Third, Fourth]
# The touch, +8 against 10, hits 0.95. The check of +12 wins half against +12, and 345 of 400 against +3.
# Each score is -14 + 0.4 * 22 + 26 * the odds, with 10 more against the weak and 12 against a caster.
expect:
  - {actor: First, chooses: attack, scores: {grapple: [7.14, 7.16]}}
  - {actor: Second, scores: {grapple: [26.09, 26.11]}}
  - {actor: Third, scores: {grapple: [19.14, 19.16]}}
  - {actor: Fourth, chooses: grapple, target: Weak mage}
