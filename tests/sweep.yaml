# The fights of tests/suite/sweep.rs. SUBJECT is the creature that is tried, or the `caster` with one spell.

# Every scenario has these keys, unless it has its own.
common:
  map: &field
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
    - "........................"
  max_rounds: 8
  creatures:
    caster: {hit_dice: 17d4, hp: 120, abilities: {int: 24}, caster: {level: 17, ability: int}}
    soldier: {hit_dice: 2d8, hp: 60, base_attack: 6, abilities: {str: 14}, armor: [chain_shirt], weapons: [longsword]}

# Each creature fights this once. LEVEL is its challenge rating.
against_its_match:
  scenario:
    max_rounds: 100
    sides:
      subject: [{creature: SUBJECT, at: [1, 1]}]
      party: [{creature: fighter_LEVEL, at: [18, 5]}, {creature: wizard_LEVEL, at: [21, 6]}]

# A spell or special is tried in the situations that are `for` it, or else in turn in those that have no `for`.
situations:
  beside_an_ally:
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, at: [9, 2], hp: 20}]
        foes: [{creature: soldier, count: 3, at: [16, 4]}]
