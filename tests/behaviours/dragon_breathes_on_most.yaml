# It turns its back on the nearest foe to catch three.
map: 30x6
sides:
  tested:
    - {name: Dragon, creature: young_red_dragon, at: [14, 2]}
  foes:
    - {name: Loner, creature: zombie, at: [12, 2], archetype: idle}
    - {name: Left, creature: zombie, at: [21, 1], archetype: idle}
    - {name: Middle, creature: zombie, at: [21, 2], archetype: idle}
    - {name: Right, creature: zombie, at: [21, 3], archetype: idle}
max_rounds: 1
script:
  initiative: [Dragon]
expect:
  - {actor: Dragon, chooses: breathe}
  - {event: save, actor: Left, save: ref}
  - {event: save, actor: Middle, save: ref}
  - {event: save, actor: Right, save: ref}
  - {event: save, actor: Loner, times: 0}
