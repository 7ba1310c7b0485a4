# The orders give each kind of event, whatever the other dice do. Then the scout decides for itself.
format: 1
name: The drill
description: Uses most keys of a scenario.
ruleset: ruleset
include: [archetypes.yaml]
map: |
  ........#>
  ..........
  ..........
  ~_........
max_rounds: 20
surprised: [targets]
sides:
  drillers:
    - {name: Ada, creature: knight, at: [1, 1], conditions: [prone]}
    - {name: Wyn, creature: witch, at: [2, 2], hp: 150, spells: [ward: {caster_level: 2}]}
    - {name: Page, creature: rat, at: [0, 2], hp: -1, surprised: true}
    - {name: Scout, creature: scout, at: [5, 3], arrives: round >= 14}
  targets:
    - {name: Post, creature: post, at: [2, 1], conditions: [rattled: {rounds: 1, source: Ada}]}
    - {name: Bones, creature: bones, at: [9, 1], archetype: still}
    - {creature: rat, count: 2, at: [0, 0]}
script:
  initiative: [Ada, Wyn, Post]
  rolls: {Wyn: [15, 15, 1]}
  orders:
    Ada:
      1: [stand_up, stabilize: Page]
      2: [attack: Rat 1, attack: Rat 2]
      3: [coup_de_grace: Rat 1]
      4: [trip: Post]
      5: [disarm: Post]
      6: [aid_another: {ally: Wyn, enemy: Post}]
      7: [aid_another: {ally: Wyn, enemy: Post, using: aid_defense}]
      8: [bull_rush: {target: Post, follow: false}]
      9: [move: [[1, 0], [0, 0]]]
      10: [charge: {target: Post, using: sword}]
      11: [draw_weapon: arbalest, attack: {target: Post, defensively: true}]
      12: [load: arbalest, total_defense]
      13: [grapple: Post]
    Wyn:
      1: [cast: {spell: hex, targets: [Post, Bones]}]
      2: [use_special: rebuke]
      3: [cast: {spell: ward, defensively: true}]
      9: [fetch: tonic, use_item: tonic]
      10: [cast: {spell: mire, at: [7, 3]}]
      11: [cast: {spell: mire, at: [7, 3]}, end_turn]
      12: [cast: {spell: jolt, hold: true}]
      13: [stand_up]
    Post:
      6: [stand_up, pick_up]
    Bones:
      15: [move: [9, 0]]
triggers:
  - {name: wakes, when: round >= 14 and sides.drillers.standing > 0, who: [Scout], archetype: subtle}
  - {when: post.hp < 400, who: Post, conditions: [dazzled]}
  - {name: dusk, when: round > 15, end: drillers}
expect:
  - {description: The drill is won, winner: drillers, win_rate: {min: 50%}, fights: 4, seed: 1}
  - {event: stand_up, actor: Ada, round: 1, times: 1}
  - {actor: Scout, round: 14, decision: 1, scores: {survive: {max: 100}}, share: [0%, 100%], fights: 2}
  - {actor: Scout, never_chooses: flee}
