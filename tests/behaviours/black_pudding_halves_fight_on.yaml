# Once a blade has split it, both halves attack.
creatures:
  bones: {extends: skeleton, hp: 300, size: huge}
map: 16x8
sides:
  tested:
    - {name: Bones, creature: bones, at: [0, 0]}
  foes:
    - {name: Pudding, creature: black_pudding, at: [3, 0]}
max_rounds: 3
script:
  initiative: [Bones]
  rolls: {Bones: [15]}
  orders: {Bones: {1: [attack: Pudding]}}
expect:
  - {event: summon, actor: Pudding, split: true}
  - {event: attack, actor: Pudding}
  - {event: attack, actor: Black Pudding 1}
