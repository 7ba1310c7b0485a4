name: Normalizers and curves
description: One action for each way to shape an input, read at 5 hit points out of 20.

curves:
  desperation: {points: [[0, 1], [0.5, 0.2], [1, 0]]}

archetypes:
  scaling:
    inputs:
      hp: {value: self.hp}
    actions:
      clamped: {do: total_defense, inputs: {x: {use: hp, normalize: clamp}}}
      over_max: {do: total_defense, inputs: {x: {use: hp, normalize: {max: 50}}}}
      along_range: {do: total_defense, inputs: {x: {use: hp, normalize: {range: [2, 12]}}}}
      below_range: {do: total_defense, inputs: {x: {use: hp, normalize: {range: [6, 12]}}}}
      above_range: {do: total_defense, inputs: {x: {use: hp, normalize: {range: [1, 3]}}}}
      enough: {do: total_defense, inputs: {x: {use: hp, normalize: {at_least: 5}}}}
      too_few: {do: total_defense, inputs: {x: {use: hp, normalize: {at_least: 6}}}}
      few_enough: {do: total_defense, inputs: {x: {use: hp, normalize: {at_most: 5}}}}
      too_many: {do: total_defense, inputs: {x: {use: hp, normalize: {at_most: 4}}}}
      inside: {do: total_defense, inputs: {x: {use: hp, normalize: {in_range: [5, 9]}}}}
      outside: {do: total_defense, inputs: {x: {use: hp, normalize: {in_range: [1, 4]}}}}
      any: {do: total_defense, inputs: {x: {use: hp, normalize: boolean}}}
  curving:
    inputs:
      health: {value: self.hp, normalize: {max: self.max_hp}}
    actions:
      linear:
        do: total_defense
        inputs: {x: {use: health, curve: {type: linear, slope: -2, y_shift: 1}}}
      polynomial:
        do: total_defense
        inputs: {x: {use: health, curve: {type: polynomial, exponent: 2, x_shift: 1}}}
      logistic: {do: total_defense, inputs: {x: {use: health, curve: {type: logistic, exponent: 1}}}}
      logit: {do: total_defense, inputs: {x: {use: health, curve: {type: logit}}}}
      normal: {do: total_defense, inputs: {x: {use: health, curve: {type: normal, exponent: 1}}}}
      sine: {do: total_defense, inputs: {x: {use: health, curve: {type: sine, slope: 0.5}}}}
      drawn: {do: total_defense, inputs: {x: {use: health, curve: desperation}}}

creatures:
  subject: {hit_dice: 1d10, hp: 20}

map: 5x1
sides:
  west:
    - {name: Scaler, creature: subject, at: [0, 0], hp: 5, archetype: scaling}
  east:
    - {name: Curver, creature: subject, at: [4, 0], hp: 5, archetype: curving}
max_rounds: 1

expect:
  - actor: Scaler
    scores:
      clamped: 1
      over_max: 0.1         # 5 / 50
      along_range: 0.3      # (5 - 2) / (12 - 2)
      below_range: 0
      above_range: 1
      enough: 1
      too_few: 0
      few_enough: 1
      too_many: 0
      inside: 1
      outside: 0
      any: 1
  - actor: Curver
    chooses: sine
    scores:
      linear: 0.5                     # 1 - 2 x 0.25
      polynomial: 0.5625              # (0.25 - 1)^2
      logistic: [0.075858, 0.075859]  # 1 / (1 + e^2.5)
      logit: [0.280277, 0.280278]     # 0.5 + ln(1/3) / 5
      normal: [0.153354, 0.153355]    # e^-1.875
      sine: 0.75                      # 0.5 + 0.25 sin(pi/2)
      drawn: 0.6                      # halfway from 1 to 0.2
