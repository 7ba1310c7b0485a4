# Of two foes as near, it touches the one in metal.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
  woodsman: {extends: soldier, armor: [hide], weapons: [club]}
map: 16x8
sides:
  tested:
    - {name: Rust, creature: rust_monster, at: [5, 3]}
  foes:
    - {name: Knight, creature: soldier, at: [9, 3], archetype: idle}
    - {name: Woodsman, creature: woodsman, at: [1, 3], archetype: idle}
max_rounds: 3
script:
  initiative: [Rust]
expect:
  - {event: attack, actor: Rust, using: antennae, target: Knight, round: 1, fights: 10}
  - {event: lose_gear, actor: Knight, using: chainmail}
