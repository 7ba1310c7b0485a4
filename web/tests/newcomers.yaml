# Combatants who join, split, vanish, change sides, grow and are swallowed.
name: Newcomers
spells:
  call_hounds:
    level: 2
    affects: place
    range: close
    effects: [{ summon: hound, count: 2, rounds: 2 }]
  command: { level: 2, affects: target, range: close, effects: [{ control: true, rounds: 2 }] }
  swell: { level: 1, effects: [{ grow: 1, rounds: 3 }] }
specials:
  gulp:
    affects: target
    range: 10
    effects: [{ swallow: { ac: 10, cut: 1, room: 2 } }]
  divide: { uses: 1, effects: [{ split: true }] }
creatures:
  hound: { hit_dice: 2d8, hp: 12, archetype: idle }
  caller:
    hit_dice: 5d8
    hp: 40
    caster: { level: 5, ability: wis }
    spells: { call_hounds: 1, command: 1, swell: 1 }
  guard: { hit_dice: 4d10, hp: 40, weapons: [dagger] }
  toad: { size: huge, hit_dice: 8d8, hp: 80, specials: [gulp] }
  ooze: { hit_dice: 4d8, hp: 40, specials: [divide] }
map: 14x7
sides:
  grove:
    - { name: Caller, creature: caller, at: [0, 1], archetype: idle }
    - { name: Titan, creature: caller, at: [0, 5], archetype: idle }
    - { name: Morsel, creature: guard, at: [7, 4], archetype: idle }
  marsh:
    - { name: Toad, creature: toad, at: [8, 3], archetype: idle }
    - { name: Ooze, creature: ooze, at: [11, 0], archetype: idle }
    - { name: Thrall, creature: guard, at: [5, 0], archetype: idle }
script:
  initiative: [Caller, Titan, Toad, Morsel, Ooze, Thrall]
  rolls: { Morsel: [15] }
  orders:
    Caller:
      1: [cast: { spell: call_hounds, at: [3, 2] }]
      2: [cast: { spell: command, target: Thrall }]
    Titan: { 1: [cast: swell], 2: [move: [3, 5]] }
    Toad: { 1: [use_special: { special: gulp, target: Morsel }], 2: [move: [10, 3]] }
    Morsel: { 3: [attack: Toad] }
    Ooze: { 1: [use_special: divide] }
max_rounds: 5
