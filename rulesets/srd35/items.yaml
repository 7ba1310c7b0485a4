# Open Game Content: see LICENSE.md.
items:
  potion_of_cure_light_wounds: {potion: cure_light_wounds}
