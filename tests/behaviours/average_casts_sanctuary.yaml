# A healer with no way to do harm takes sanctuary.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {sanctuary: 1, cure_light_wounds: 3}
map: 10x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
    - {name: Guard, creature: bugbear, at: [4, 0]}
  foes:
    - {name: Orc, creature: orc, at: [9, 2], count: 3}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {event: effect, target: Mage, effect: sanctuary, active: true, fights: 5}
