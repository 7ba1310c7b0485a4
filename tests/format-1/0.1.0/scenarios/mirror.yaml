name: Mirror match
description: Five swordsmen against five, on bare ground. Only their tactics can differ.
include: [line_troops.yaml]
map: 20x11
sides:
  west:
    - {creature: swordsman, count: 5, at: [6, 5]}
  east:
    - {creature: swordsman, count: 5, at: [13, 5], archetype: mindless}
