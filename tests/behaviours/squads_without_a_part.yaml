# With no vip, door, minion or cure, and the whole pack in reach, each goes for its foe as `average` would.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
map: |
  .......
  #######
  .......
  #######
  .......
  #######
  .......
  #######
  .......
sides:
  tested:
    - {name: Bodyguard, creature: soldier, at: [0, 0], archetype: bodyguard}
    - {name: Pack, creature: soldier, at: [0, 2], archetype: pack}
    - {name: Healer, creature: soldier, at: [0, 4], archetype: healer}
    - {name: Sentry, creature: soldier, at: [0, 6], archetype: sentry}
    - {name: Boss, creature: soldier, at: [0, 8], archetype: boss}
  foes:
    - {creature: soldier, at: [4, 0], archetype: idle}
    - {creature: soldier, at: [4, 2], archetype: idle}
    - {creature: soldier, at: [4, 4], archetype: idle}
    - {creature: soldier, at: [4, 6], archetype: idle}
    - {creature: soldier, at: [4, 8], archetype: idle}
max_rounds: 1
expect:
  - {event: attack, actor: Bodyguard}
  - {event: attack, actor: Pack}
  - {event: attack, actor: Healer}
  - {event: attack, actor: Sentry}
  - {event: attack, actor: Boss}
