# Both are badly hurt and carry a potion. The average one drinks; the berserker charges through an
# ogre's reach.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
    items: {potion_of_cure_light_wounds: 1}
map: |
  ........
  ........
  ########
  ........
  ........
sides:
  tested:
    - {name: Berserker, creature: soldier, at: [0, 0], hp: 8, archetype: berserker}
    - {name: Average, creature: soldier, at: [0, 3], hp: 8}
  foes:
    - {name: Ogre A, creature: ogre, at: [6, 0], archetype: idle}
    - {name: Ogre B, creature: ogre, at: [6, 3], archetype: idle}
max_rounds: 1
script:
  initiative: [Ogre A, Ogre B, Berserker, Average]
expect:
  - {actor: Berserker, chooses: charge}
  - {event: attack, actor: Ogre A, target: Berserker, opportunity: true}
  - {event: use_item, actor: Average}
