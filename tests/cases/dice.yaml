# Attack rolls, criticals and damage.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
    dummy: {hit_dice: 1d10, hp: 100, archetype: idle}
  map: 2x1
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    dummies: [{name: Dummy, creature: dummy, at: [1, 0]}]
  max_rounds: 1
  script:
    initiative: [Dummy, Hero]
    orders: {Hero: {1: [attack: Dummy]}}

cases:
  - name: A natural 1 misses whatever the bonus
    scenario:
      creatures: {hero: {bonuses: {attack: 30}}}
      script: {rolls: {Hero: [1]}}
    expect: [{event: attack, roll: 1, bonus: 30, ac: 10, hit: false}]
    never: [{event: damage}]
