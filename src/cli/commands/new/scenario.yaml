# A scenario: a map, and the sides that fight on it.
#
#   skirmish run FILE      tells one fight; add --explain to see each decision
#   skirmish batch FILE    plays a thousand, and gives the odds
#   skirmish check FILE    finds errors and likely mistakes
#   skirmish test FILE     plays the `expect` list below
#
# `skirmish schema --help` says how to get completion and help in your editor.
name: my_scenario
description: Two guards hold a gap in a wall against three raiders.

# . floor   # wall   ~ difficult ground   _ pit   > exit
# Keep the `|`, and make the rows equally long. For open floor, write `map: 20x12`.
map: |
  .....#........
  .....#...~~...
  .........~~...
  ..............
  .....#........
  >....#........

# `at` is [x, y] from the top left, from 0. `skirmish list creatures` gives the names.
sides:
  town:
    - {name: Mara, creature: guard, at: [4, 2]}
    - {name: Odo, creature: cleric_1, at: [3, 3]}
  raiders:
    # `count` fills the nearest free squares. They are called Orc 1 and Orc 2.
    - {creature: orc, count: 2, at: [12, 3]}
    # `archetype` is a way of fighting; see `skirmish list archetypes`.
    - {creature: goblin, at: [13, 0], archetype: skirmisher, arrives: round >= 2}

# Creatures of your own. `extends` starts from another, and changes only what you write.
# `skirmish show creature fighter_1 --format yaml` prints one in full.
creatures:
  guard:
    extends: fighter_1
    hp: 14
    items: {potion_of_cure_light_wounds: 1}

# The fight is a draw after so many rounds.
max_rounds: 50

# What should happen.
expect:
  - {description: The town wins more often than not, winner: town, win_rate: {min: 50%}, fights: 200}
