# Arena: a small tactics game to copy and change. `docs/own-game.md` is its guide.
# This file has the rule constants, and the names of all that a unit is measured by.

# Only the engine's defaults and stock archetypes lie under it. Keep this line in a copy.
ruleset: engine

rules:
  # Three action points a turn. A move or a weapon attack takes one, and an ability its `action`.
  actions: 3
  standard_actions: 3
  flanking_bonus: 2

  resources:
    mana: {description: Pays for the stronger abilities., regains: 1}
    # One that refills each turn is an action slot.
    quick: {description: One ability a turn that takes no action point., amount: 1, regains: 1}
    reaction: {description: One answer to an enemy between turns., amount: 1, regains: 1}

  # A weapon rolls a d20 against AC, and a bolt against ward. The victim rolls a save or a skill.
  defences:
    ward: {description: Turns aside bolts., base: 10}
  saves:
    grit: {description: Withstands blasts and blows.}
  skills:
    agility: {description: Slips out of traps.}

  # Of several bonuses of one type to one number, only the best counts.
  bonus_types: [boon]
  damage_types: [steel, flame, frost, blight, untyped]

types:
  machine: {description: Neither bleeds nor heals., immunities: [bleeding, healing]}
