# Both have a sword and javelins, and a foe 20 feet off. The average one closes; the skirmisher
# throws and gives ground.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  javelineer: {extends: soldier, weapons: [longsword, javelin: {count: 3}]}
map: |
  ..............
  ##############
  ..............
sides:
  tested:
    - {name: Skirmisher, creature: javelineer, at: [8, 0], archetype: skirmisher}
    - {name: Average, creature: javelineer, at: [8, 2]}
  foes:
    - {name: Foe A, creature: soldier, at: [12, 0], archetype: idle}
    - {name: Foe B, creature: soldier, at: [12, 2], archetype: idle}
max_rounds: 2
script:
  initiative: [Foe A, Foe B, Skirmisher, Average]
expect:
  - {event: attack, actor: Skirmisher, using: javelin, ranged: true}
  - {event: move, actor: Skirmisher, to: [{max: 7}, 0]}
  - {event: attack, actor: Average, using: longsword}
