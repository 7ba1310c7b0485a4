# `ready` holds a blow for a foe's coming, or a shot for its casting, as `cues` says.
spells:
  zap: {level: 1, affects: target, range: 100, effects: [damage: 1]}
creatures:
  soldier: {hit_dice: 1d8, hp: 100, weapons: [longsword], archetype: idle}
  archer: {extends: soldier, weapons: [longbow]}
  mage: {extends: soldier, caster: {level: 1, ability: int}, spells: {zap: 1}}
archetypes:
  waits_for_coming: {actions: {ready: {base: 1, cues: [coming]}}}
  waits_for_casting: {actions: {ready: {base: 1, cues: [casting]}}}
map: 16x7
sides:
  tested:
    - {name: Sentry, creature: soldier, at: [0, 0], archetype: waits_for_coming}
    - {name: Sniper, creature: archer, at: [0, 6], archetype: waits_for_casting}
    - {name: Lookout, creature: archer, at: [0, 4], archetype: waits_for_coming}
    - {name: Heckler, creature: soldier, at: [0, 2], archetype: waits_for_casting}
  foes:
    - {name: Raider, creature: soldier, at: [6, 0]}
    - {name: Mage, creature: mage, at: [10, 6]}
max_rounds: 1
script:
  initiative: [Sentry, Sniper, Lookout, Heckler, Raider, Mage]
  orders:
    Raider: {1: [move: [1, 0]]}
    Mage: {1: [cast: {spell: zap, target: Sentry}]}
expect:
  - {actor: Sentry, chooses: ready, using: longsword}
  - {event: attack, actor: Sentry, target: Raider, opportunity: false, times: 1}
  - {actor: Sniper, chooses: ready, using: longbow, target: Mage}
  - {event: attack, actor: Sniper, target: Mage, times: 1}
  - {description: All are within bowshot already, actor: Lookout, never_chooses: ready}
  - {description: No caster is within a sword's reach, actor: Heckler, never_chooses: ready}
