name: Triggers
description: A tremor fells the champion, his first wound rouses him, and the duel is stopped in round 4.

archetypes:
  patient:
    actions:
      stand_up: {base: 2}
      total_defense: {base: 1}
  roused:
    actions:
      attack: {base: 5}
  # One missile does 2 to 5 damage, and never misses.
  needling:
    actions:
      cast: {base: 1, requires: round == 3}

creatures:
  champion: {hit_dice: 2d10, hp: 50, weapons: [longsword], archetype: patient}
  mage:
    hit_dice: 1d4
    hp: 100
    speed: 0
    abilities: {int: 16}
    caster: {level: 1, ability: int}
    spells: {magic_missile: 1}
    archetype: needling

map: 5x1
sides:
  keep:
    - {name: Grak, creature: champion, at: [0, 0]}
  tower:
    - {name: Mage, creature: mage, at: [4, 0]}
script:
  initiative: [Mage, Grak]
triggers:
  - {name: tremor, when: round >= 2, who: Grak, conditions: [prone]}
  - {name: first_blood, when: grak.hp < 50, who: Grak, archetype: roused}
  - {name: halt, when: round >= 4 and sides.keep.standing == 1, end: tower}

expect:
  - description: A trigger fires once, though its condition goes on holding.
    event: trigger
    trigger: tremor
    times: 1
  - {event: condition, target: Grak, condition: prone, active: true, round: 2}
  - {actor: Grak, round: 1, chooses: total_defense}
  - {actor: Grak, round: 2, chooses: stand_up}
  - {event: trigger, trigger: first_blood, round: 3}
  - {event: attack, actor: Grak, round: 3, opportunity: false, times: 1}
  - {event: end, round: 4, winner: tower}
  - {winner: tower, win_rate: 100%, fights: 50}
