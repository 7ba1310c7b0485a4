# What an archetype can read of how the fight stands. Each action scores one input.
# An attack bonus 1 above the creature's level is taken to hit half of the time, so a might is half a blow.
spells:
  zap: {level: 1, affects: target, range: 100, effects: [damage: 21]}
creatures:
  soldier: {hit_dice: 1d8, hp: 25, base_attack: 2, weapons: [longsword: {damage: 8}, longbow: {damage: 4}], archetype: idle}
  brute: {extends: soldier, hp: 100, weapons: [longsword: {damage: 18}]}
  mage: {extends: soldier, hp: 9, weapons: [longsword: {damage: 6}], caster: {level: 1, ability: int}, spells: {zap: 1}}
archetypes:
  probe:
    actions:
      might: {do: end_turn, inputs: {it: {value: self.might}}}
      in_melee: {do: end_turn, inputs: {it: {value: self.might_in_melee}}}
      at_range: {do: end_turn, inputs: {it: {value: self.might_at_range}}}
      ours: {do: end_turn, inputs: {it: {value: allies.strength}}}
      theirs: {do: end_turn, inputs: {it: {value: enemies.strength}}}
      our_shots: {do: end_turn, inputs: {it: {value: allies.might_at_range}}}
      their_shots: {do: end_turn, inputs: {it: {value: enemies.might_at_range}}}
      brute_threat: {do: approach, requires: target.tagged.chief, inputs: {it: {value: target.threat, weight: 54}}}
      mage_threat: {do: approach, requires: target.tagged.mage, inputs: {it: {value: target.threat, weight: 54}}}
      mage_might: {do: approach, requires: target.tagged.mage, inputs: {it: {value: target.might}}}
      dazed_might: {do: approach, requires: target.is.dazed, inputs: {it: {value: target.might}}}
      blind_might: {do: follow, requires: target.is.blinded, inputs: {it: {value: target.might}}}
      ally_threat: {do: follow, base: 1, inputs: {it: {value: target.threat}}}
map: 20x8
sides:
  tested:
    - {name: Probe, creature: soldier, at: [0, 0], archetype: probe}
    - {creature: soldier, at: [0, 4], hp: 8, conditions: [blinded]}
    - {creature: soldier, at: [0, 7], hp: -5}
  foes:
    - {creature: brute, at: [15, 0], tags: [chief]}
    - {creature: brute, at: [15, 3], conditions: [dazed]}
    - {creature: mage, at: [15, 6]}
max_rounds: 1
script: {initiative: [Probe]}
expect:
  - description: The sword is worth 4 and the bow 2
    actor: Probe
    scores: {might: [3.99, 4.01], in_melee: [3.99, 4.01], at_range: [1.99, 2.01]}
  - description: The blind keep half of their might, and the dazed a quarter
    actor: Probe
    scores: {blind_might: [1.99, 2.01], dazed_might: [2.24, 2.26]}
  - description: The mage's three best rounds are its spell and two blows, 21 + 3 + 3
    actor: Probe
    scores: {mage_might: [8.99, 9.01]}
  - description: Its side has the roots of 4 x 25 and 2 x 8, and the other those of 9 x 100, 2.25 x 100 and 9 x 9
    actor: Probe
    scores: {ours: [13.99, 14.01], theirs: [53.99, 54.01]}
  - description: Of those 54 the chief is 30 and the mage 9, and an ally is no threat
    actor: Probe
    scores: {brute_threat: [29.99, 30.01], mage_threat: [8.99, 9.01], ally_threat: 1}
  - description: Its side has a bow and a half, and the other one spell in three rounds
    actor: Probe
    scores: {our_shots: [2.99, 3.01], their_shots: [6.99, 7.01]}
