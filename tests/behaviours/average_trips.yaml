# With Improved Trip and a smaller foe it trips. Without the feat, or against a bigger foe, it
# strikes.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  tripper: {extends: soldier, feats: [improved_trip]}
  small_soldier: {extends: soldier, size: small}
  large_soldier: {extends: soldier, size: large}
map: |
  ....
  ....
  ####
  ....
  ....
  ####
  ....
  ....
sides:
  tested:
    - {name: Bigger, creature: tripper, at: [0, 0]}
    - {name: Untrained, creature: soldier, at: [0, 3]}
    - {name: Smaller, creature: tripper, at: [0, 6]}
  foes:
    - {name: Small A, creature: small_soldier, at: [1, 0], archetype: idle}
    - {name: Small B, creature: small_soldier, at: [1, 3], archetype: idle}
    - {name: Large, creature: large_soldier, at: [1, 6], archetype: idle}
max_rounds: 1
script:
  initiative: [Small A, Small B, Large, Bigger, Untrained, Smaller]
expect:
  # The touch, +6 against 11, hits 0.8. The check, +6 against -2, wins 334 of 400. So the odds are 0.668.
  # The score is -12 + 8 + 32 + 0.668 * (12 + 2 * the sword's damage), which is 5.72 to a fallen foe.
  # The threat removed adds 3 * (0.668 * 5.72 of its 22 hit points) * its might of 3.3, which is 1.72.
  - {actor: Bigger, chooses: trip, target: Small A, scores: {trip: [45.37, 45.39]}}
  - {event: trip, actor: Bigger}
  - {actor: Untrained, chooses: attack}
  - {actor: Smaller, chooses: attack}
