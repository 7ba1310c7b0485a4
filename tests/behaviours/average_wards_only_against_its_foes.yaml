# Wards against the summoned and against plants do nothing to animals, so the priest casts neither.
creatures:
  priest:
    hit_dice: 9d8
    abilities: {str: 16, wis: 18}
    base_attack: 6
    caster: {level: 9, ability: wis}
    weapons: [heavy_mace]
    spells: {protection_from_evil: 1, antiplant_shell: 1}
map: 14x5
sides:
  tested: [{name: Priest, creature: priest, at: [0, 2]}]
  foes: [{creature: black_bear, at: [13, 2], count: 3}]
max_rounds: 2
script:
  initiative: [Priest]
expect:
  - {event: cast, actor: Priest, times: 0, fights: 5}
