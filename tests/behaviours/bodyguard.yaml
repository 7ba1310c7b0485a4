# A bodyguard goes back to the vip, stands before her, and readies rather than go out to a foe.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
map: 16x3
sides:
  court:
    - {name: Lady, creature: soldier, at: [0, 1], tags: [vip], archetype: idle}
    - {name: Guard, creature: soldier, at: [5, 1], archetype: bodyguard}
  foes:
    - {name: Foe, creature: soldier, at: [12, 1], archetype: idle}
max_rounds: 3
script:
  initiative: [Foe, Guard]
expect:
  - {actor: Guard, chooses: follow, target: Lady}
  - {event: move, actor: Guard, to: [1, {min: 0}]}
  - {actor: Guard, round: 2, chooses: stand_guard}
  - {event: attack, times: 0}
