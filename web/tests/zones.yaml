# A wall, a fog and a mire, paid for with mana, under rules that have no ability scores.
name: Zones
ruleset: engine
rules:
  saves: { grit: {}, wits: {} }
  resources: { mana: {} }
specials:
  ice_wall:
    costs: { mana: 3 }
    affects: { wall: 25 }
    range: 60
    effects: [{ zone: { solid: true, height: 10 }, rounds: 2 }]
  mist:
    costs: { mana: 2 }
    affects: { burst: 10 }
    range: 60
    effects: [{ zone: { fog: true }, rounds: 5 }]
  mire:
    costs: { mana: 1 }
    affects: { burst: 5 }
    range: 60
    effects: [{ zone: difficult, rounds: 5 }]
  meditate: { effects: [{ restore: { mana: 4 } }] }
creatures:
  witch:
    hit_dice: 5d6
    base_saves: { grit: 1, wits: 4 }
    resources: { mana: 10 }
    specials: [ice_wall, mist, mire, meditate]
  thug: { hit_dice: 3d8 }
map: 13x6
sides:
  coven:
    - { name: Witch, creature: witch, at: [0, 2], archetype: idle }
    - { name: Crone, creature: witch, at: [0, 4], archetype: idle }
  gang: [{ name: Thug, creature: thug, at: [9, 2], archetype: idle }]
script:
  initiative: [Crone, Witch]
  orders:
    Crone: { 1: [use_special: { special: mist, at: [9, 3] }] }
    Witch:
      1: [use_special: { special: ice_wall, at: [5, 0], to: [5, 4] }]
      2: [use_special: { special: mire, at: [3, 1] }]
      3: [use_special: meditate]
max_rounds: 4
