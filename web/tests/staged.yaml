# A short fight with one of each thing that a replay has to draw.
name: Staged
creatures:
  scout:
    hit_dice: 4d10
    abilities: { str: 16, dex: 14 }
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
    items: { potion_of_cure_light_wounds: 2 }
  mage:
    hit_dice: 9d4
    abilities: { int: 18 }
    caster: { level: 9, ability: int }
    spells: { web: 1, magic_missile: 4 }
map: |
  ..............
  ..............
  >...~~........
  ......#.._....
  ..............
sides:
  town:
    - { name: Scout, creature: scout, at: [8, 0], hp: 12 }
    - { name: Mage, creature: mage, at: [0, 4] }
    - { name: Runner, creature: scout, at: [2, 2] }
  raiders:
    - { name: Brute, creature: ogre, at: [10, 0], hp: 14 }
    - { name: Latecomer, creature: kobold, at: [3, 0], arrives: round >= 2 }
script:
  initiative: [Brute, Scout, Mage, Runner]
  rolls: { Brute: [1, 1] }
  orders:
    Brute: { 1: [end_turn] }
    Scout:
      1: [move: [[8, 1], [7, 1], [6, 1], [5, 1]]]
      2: [use_item: potion_of_cure_light_wounds]
    Mage: { 1: [cast: { spell: web, at: [12, 1] }] }
    Runner: { 1: [move: [0, 2]] }
