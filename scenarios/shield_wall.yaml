name: The shield wall
description: Two fighters meet bugbears at the mouth of a passage, with an unarmored priest and his cures at their backs.
creatures:
  field_priest:
    extends: cleric_1
    armor: []
    weapons: [heavy_mace]
    spells: {cure_light_wounds: 2, bless: null, cause_fear: null}
    items: {wand_of_cure_light_wounds: 1}
map: |
  ....####............
  ....####............
  ....................
  ....................
  ....####............
  ....####............
sides:
  party:
    - {name: Brand, creature: fighter_2, at: [7, 2]}
    - {name: Mara, creature: fighter_2, at: [7, 3]}
    - {name: Oswin, creature: field_priest, at: [6, 2], archetype: healer}
  raiders:
    - {creature: bugbear, count: 3, at: [17, 3]}
