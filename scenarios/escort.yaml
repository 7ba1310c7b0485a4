name: The escort
description: A lady shelters in an alley with one guard. Goblins make a show across the square, while others creep up on her.
archetypes:
  assassin:
    extends: average
    actions:
      attack: &mark {inputs: {mark: {if: target.tagged.vip, then: 20}}}
      charge: *mark
      approach: {inputs: {mark: {if: target.tagged.vip, then: 5}}}
      shoot: null
  bystander:
    actions: {total_defense: {base: 1}}
map: |
  ###.................
  ###.......##........
  ###.......##........
  ....................
  ###.................
  ###.................
  ....................
sides:
  court:
    - {name: Lady, creature: expert_1, at: [1, 3], tags: [vip], archetype: bystander}
    - {name: Brand, creature: fighter_2, at: [5, 3], archetype: bodyguard, params: {leash: 5}}
  killers:
    - {creature: goblin, count: 2, at: [14, 4], archetype: assassin}
    - {creature: goblin, count: 2, at: [0, 6], archetype: assassin, arrives: round >= 2}
triggers:
  - {name: the_lady_falls, when: lady.is_beaten, end: killers}
