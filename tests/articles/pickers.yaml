name: Pickers
description: Four mages give their spells 100, 92 and 48, and pick among them in four ways.

archetypes:
  sure:
    actions:
      cast:
        inputs:
          missile: {if: option.using.magic_missile, then: 100}
          splash: {if: option.using.acid_splash, then: 92}
          frost: {if: option.using.ray_of_frost, then: 48}
  banded: {extends: sure, actions: {cast: {pick: {within: 10%}}}}
  weighing: {extends: sure, actions: {cast: {pick: weighted}}}
  # A picker works among actions as it does among one action's options.
  shortlisting:
    pick: {top: 2}
    actions:
      missile: {do: cast, using: magic_missile, base: 100}
      splash: {do: cast, using: acid_splash, base: 20}
      frost: {do: cast, using: ray_of_frost, base: 19}

creatures:
  mage:
    hit_dice: 1d4
    speed: 0
    abilities: {int: 16}
    caster: {level: 1, ability: int}
    spells: {magic_missile: 1, acid_splash: 1, ray_of_frost: 1}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

map: 5x4
sides:
  tower:
    - {name: Sure, creature: mage, at: [0, 0], archetype: sure}
    - {name: Banded, creature: mage, at: [0, 1], archetype: banded}
    - {name: Weighing, creature: mage, at: [0, 2], archetype: weighing}
    - {name: Shortlisting, creature: mage, at: [0, 3], archetype: shortlisting}
  posts:
    - {creature: post, at: [3, 1]}
max_rounds: 1

# Each span is about three standard errors either way.
expect:
  - {actor: Sure, using: magic_missile, fights: 100}

  # 92 is within 10% of 100, and 48 is not.
  - {actor: Banded, using: magic_missile, fights: 1000, share: [45%, 55%]}
  - {actor: Banded, using: acid_splash, fights: 1000, share: [45%, 55%]}
  - {event: cast, actor: Banded, spell: ray_of_frost, times: 0, fights: 200}

  # Out of 240: 41.7%, 38.3% and 20%.
  - {actor: Weighing, using: magic_missile, fights: 1000, share: [37%, 46.5%]}
  - {actor: Weighing, using: acid_splash, fights: 1000, share: [33.5%, 43%]}
  - {actor: Weighing, using: ray_of_frost, fights: 1000, share: [16%, 24%]}

  # The two best are even, however far apart.
  - {actor: Shortlisting, chooses: missile, fights: 1000, share: [45%, 55%]}
  - {actor: Shortlisting, chooses: splash, fights: 1000, share: [45%, 55%]}
  - {actor: Shortlisting, never_chooses: frost, fights: 200}
