# One of each way to be out of plain sight: aloft, underground, invisible, hidden and among images.
name: Unseen
spells:
  fade: { level: 2, effects: [{ switches: [invisible], rounds: 3 }] }
  doubles: { level: 2, effects: [{ decoys: 3, rounds: 10 }] }
creatures:
  kite: { hit_dice: 4d8, hp: 40, fly: 60, switches: [hovers], weapons: [shortbow] }
  mole: { hit_dice: 4d8, hp: 40, burrow: 30, weapons: [dagger] }
  mage:
    hit_dice: 5d4
    hp: 30
    caster: { level: 5, ability: int }
    spells: { fade: 1, doubles: 1 }
  guard: { hit_dice: 4d10, hp: 60, base_attack: 4, weapons: [shortbow] }
map: 12x6
sides:
  circus:
    - { name: Kite, creature: kite, at: [0, 0] }
    - { name: Mole, creature: mole, at: [0, 5] }
    - { name: Shade, creature: mage, at: [1, 3] }
    - { name: Juggler, creature: mage, at: [3, 2] }
  watch:
    - { name: Guard, creature: guard, at: [8, 2], archetype: idle }
    - { name: Sentry, creature: guard, at: [6, 0], archetype: idle }
script:
  initiative: [Kite, Mole, Shade, Juggler, Guard, Sentry]
  rolls: { Guard: [15, 15, 15], Sentry: [1, 1, 1] }
  orders:
    Kite: { 1: [move: { to: [3, 0], height: 20 }], 2: [move: { to: [6, 0], height: 20 }] }
    Mole: { 1: [move: { to: [3, 5], height: -5 }], 2: [end_turn] }
    Shade: { 1: [cast: fade, move: [4, 4]], 2: [end_turn], 3: [end_turn], 4: [end_turn] }
    Juggler: { 1: [cast: doubles], 2: [end_turn], 3: [end_turn], 4: [end_turn] }
    Guard: { 1: [attack: Juggler], 2: [attack: Juggler] }
max_rounds: 4
