# Rule: a full-round action can be started with one standard action and finished with the next.
# Expected: an ogre zombie (Str 23, 35% a try) tries to break out of a web.
creatures:
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {web: 1}}
map: 16x4
max_rounds: 8
sides:
  a: [{name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Zombie, creature: ogre_zombie, at: [12, 1]}]
script:
  initiative: [Mage]
  rolls: {Zombie: [1]}
  orders: {Mage: {1: [cast: {spell: web, at: [12, 1]}]}}
expect:
  - {event: condition, condition: stuck, active: true}
  - {event: check, actor: Zombie, check: break_free}
