# Rule: a double weapon used with both ends is a one-handed and a light weapon for Power Attack.
# Expected: the first end deals 1d8+4 with 4 points (Str 10).
creatures:
  twirler:
    {hit_dice: 4d10, base_attack: 4, weapons: [two_bladed_sword], off_hand: two_bladed_sword,
     feats: [power_attack, two_weapon_fighting]}
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 4x3
max_rounds: 1
sides:
  a: [{name: Twirler, creature: twirler, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [1, 1]}]
script:
  initiative: [Twirler]
  rolls: {Twirler: [17, 17]}
  orders: {Twirler: {1: [full_attack: {target: Dummy, power_attack: 4}]}}
expect:
  - {event: attack, actor: Twirler, hit: true, times: 2}
  - {event: damage, parts: {dice: 1d8+4}}
