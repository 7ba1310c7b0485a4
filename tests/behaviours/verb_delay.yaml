# `delay` puts a turn off until after its target's, here so that a mate can get into a flank first.
creatures:
  soldier: {hit_dice: 1d8, hp: 100, weapons: [longsword], archetype: idle}
archetypes:
  patient:
    actions:
      delay: {requires: target.is_ally and not self.flanks, base: 20}
      attack: {base: 10}
map: 10x3
sides:
  tested:
    - {name: Rogue, creature: soldier, at: [2, 1], archetype: patient}
    - {name: Mate, creature: soldier, at: [8, 1]}
  foes:
    - {name: Foe, creature: soldier, at: [3, 1]}
max_rounds: 2
script:
  initiative: [Rogue, Foe, Mate]
  orders: {Mate: {1: [move: [4, 1]]}}
expect:
  - {actor: Rogue, chooses: delay, target: Mate}
  - {actor: Rogue, round: 1, decision: 2, chooses: attack}
  - {event: attack, actor: Rogue, modifiers: {name: flanking}, times: 2}
  - {event: delay, times: 1}
