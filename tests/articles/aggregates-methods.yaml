name: Aggregates
description: The inputs 12, 3 and 6 combined in every way, nested, and with the final score normalized.

archetypes:
  reckoner:
    actions:
      sum:
        do: total_defense
        inputs: &three
          a: {value: self.hp}
          b: {value: self.hit_dice}
          c: {value: self.str}
      difference: {do: total_defense, combine: subtract, inputs: *three}
      product: {do: total_defense, combine: multiply, inputs: *three}
      quotient: {do: total_defense, combine: divide, inputs: *three}
      mean: {do: total_defense, combine: average, inputs: *three}
      least: {do: total_defense, combine: min, inputs: *three}
      most: {do: total_defense, combine: max, inputs: *three}
      scaled: {do: total_defense, inputs: *three, normalize: {max: 28}}
      nested:
        do: total_defense
        combine: multiply
        inputs:
          a: {value: self.hp}
          rest:
            combine: add
            inputs:
              b: {value: self.hit_dice}
              middle: {combine: average, inputs: *three}

creatures:
  subject: {hit_dice: 3d8, hp: 12, abilities: {str: 6}}

map: 5x1
sides:
  west:
    - {name: Reckoner, creature: subject, at: [0, 0], archetype: reckoner}
  east:
    - {creature: subject, at: [4, 0], archetype: idle}
max_rounds: 1

expect:
  - actor: Reckoner
    chooses: product
    scores:
      sum: 21
      difference: 3
      product: 216
      quotient: 0.666666667
      mean: 7
      least: 3
      most: 12
      scaled: 0.75      # 21 / 28
      nested: 120       # 12 x (3 + 7)
