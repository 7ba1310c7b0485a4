name: Which kind of attack
description: Size and a feat favour a trip. Strength and a spellcasting target favour a grapple.

archetypes:
  wrestler:
    actions:
      attack: {base: 20}
      trip:
        inputs:
          bigger: {if: self.size > target.size, then: 12}
          trained: {if: self.feat.improved_trip, then: 12}
      grapple:
        using: grab
        inputs:
          far_stronger: {if: self.str - target.str >= 6, then: 11}
          caster: {if: target.is_caster, then: 11}

creatures:
  soldier: {hit_dice: 2d10, weapons: [flail], archetype: wrestler}
  tripper: {extends: soldier, feats: [improved_trip]}
  strongman: {extends: soldier, abilities: {str: 18}}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}
  small_post: {extends: post, size: small}
  mage: {extends: post, abilities: {int: 12}, caster: {level: 1, ability: int}, spells: {magic_missile: 1}}

map: |
  ..#..#..#..
sides:
  ring:
    - {name: Over, creature: tripper, at: [0, 0]}
    - {name: Level, creature: tripper, at: [3, 0]}
    - {name: Hugger, creature: strongman, at: [6, 0]}
    - {name: Hitter, creature: strongman, at: [9, 0]}
  posts:
    - {creature: small_post, at: [1, 0]}
    - {creature: post, at: [4, 0]}
    - {name: Mage, creature: mage, at: [7, 0]}
    - {creature: post, at: [10, 0]}
max_rounds: 1

expect:
  - {actor: Over, chooses: trip, scores: {attack: 20, trip: 24, grapple: 0}}
  - {actor: Level, chooses: attack, scores: {trip: 12}}
  - {actor: Hugger, chooses: grapple, target: Mage, scores: {trip: 0, grapple: 22}}
  - {actor: Hitter, chooses: attack, scores: {grapple: 11}}
