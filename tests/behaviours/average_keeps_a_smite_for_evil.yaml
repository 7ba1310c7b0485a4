# A bonus against the evil is worth nothing against a bear.
specials:
  smite_evil:
    action: free
    uses: 1
    effects:
      - bonuses: {melee_attack: "max(cha_mod, 0)", melee_damage: hit_dice, against: evil}
        rounds: 1
creatures:
  knight: {extends: fighter_5, abilities: {cha: 16}, items: null, specials: [smite_evil]}
map: 20x5
sides:
  party: [{name: Knight, creature: knight, at: [0, 2]}]
  foes: [{creature: brown_bear, at: [2, 2]}]
script: {initiative: [Knight]}
expect:
  - {event: use_special, special: smite_evil, times: 0, fights: 50}
