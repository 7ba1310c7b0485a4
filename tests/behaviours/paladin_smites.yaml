# It smites when it is about to strike an evil foe, and not at a wolf.
creatures:
  paladin: {hit_dice: 4d10, base_attack: 4, abilities: {str: 14, cha: 16}, weapons: [longsword], specials: [smite_evil]}
map: ["....", "####", "...."]
sides:
  tested:
    - {name: Near, creature: paladin, at: [0, 0]}
    - {name: Hunter, creature: paladin, at: [0, 2]}
  foes:
    - {name: Bugbear, creature: bugbear, at: [1, 0], archetype: idle}
    - {name: Wolf, creature: wolf, at: [1, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Bugbear, Wolf, Near, Hunter]
  rolls: {Near: [1]}
expect:
  - {event: use_special, actor: Near, special: smite_evil}
  - {event: use_special, actor: Hunter, times: 0}
