# Gives each kind of event that abilities add.
rules:
  resources: {mana: {amount: 5}}
weapons:
  stick: {damage: 1, type: bludgeoning, hit_points: 1}
  cleaver: {damage: 20, type: slashing}
  stalk: {damage: 1, type: bludgeoning, natural: true, count: 2, hit_points: 1}
spells:
  ward: {level: 1, action: free, effects: [bonuses: {ac: 1}]}
  unward: {level: 1, action: free, effects: [dispel: 0]}
specials:
  refill: {action: free, costs: {mana: 2}, effects: [restore: {mana: 1}]}
  swell: {action: free, effects: [{grow: 1, rounds: 1}]}
  double: {action: free, effects: [decoys: 50]}
  hum: {effects: [{bonuses: {ac: 1}, concentration: true}]}
  fade: {action: free, effects: [{switches: [invisible], rounds: 1}]}
  gulp: {action: free, affects: target, range: 100, effects: [{swallow: {room: 1}, rounds: 1}]}
  charm: {action: free, affects: target, range: 100, effects: [{control: true, rounds: 1}]}
  fence: {action: free, affects: {wall: 5}, range: 100, effects: [zone: {solid: true, hit_points: 1}]}
  blade: {action: free, affects: place, range: 100, effects: [{summon: blade, directed: true, rounds: 3}]}
  crowd: {action: free, affects: place, range: 200, effects: [{summon: mote, count: 100, rounds: 1}]}
  echo: {trigger: damaged, affects: self, effects: [damage: 1]}
  pinch: {action: free, effects: [damage: 1]}
  sprout: {trigger: severed, affects: self, effects: [regrow: {stalk: 1}]}
creatures:
  mote: {hit_dice: 1d4, archetype: idle}
  blade: {hit_dice: 1d8, base_attack: 1, weapons: [cleaver], bonuses: {attack: 50}, archetype: mindless}
  dummy: {hit_dice: 1d8, hp: 200, archetype: idle}
  mage:
    extends: dummy
    caster: {level: 1, ability: int}
    abilities: {int: 12}
    spells: [ward, unward]
    specials: [refill, swell, hum, fade, gulp, charm, fence, blade, crowd, echo, pinch]
  brute:
    extends: dummy
    weapons: [cleaver]
    bonuses: {attack: 50, overrun: 50}
    switches: [improved_sunder]
  plant: {extends: dummy, natural_weapons: [stalk], specials: [sprout], switches: [no_opportunities]}
  guard: {extends: dummy, weapons: [stick], specials: [double, fade], switches: [no_opportunities]}
  frail: {extends: dummy, hp: 1}
map: 30x14
sides:
  a:
    - {name: Mage, creature: mage, at: [1, 8]}
    - {name: Brute, creature: brute, at: [2, 1]}
  b:
    - {name: Plant, creature: plant, at: [3, 1]}
    - {name: Guard, creature: guard, at: [3, 2]}
    - {name: Morsel, creature: dummy, at: [8, 5]}
    - {name: Thrall, creature: dummy, at: [9, 5]}
    - {creature: frail, count: 2, at: [6, 12]}
script:
  initiative: [Mage, Brute, Guard]
  orders:
    Mage:
      1:
        - use_special: refill
        - cast: ward
        - cast: unward
        - use_special: pinch
        - use_special: {special: charm, target: Thrall}
        - use_special: {special: fence, at: [1, 1], to: [1, 1]}
        - use_special: {special: blade, at: [5, 12]}
        - use_special: hum
      2: [concentrate]
      3: [use_special: swell, use_special: {special: gulp, target: Morsel}]
      9: [use_special: {special: crowd, at: [22, 7]}]
    Brute:
      1: [sunder: Plant]
      2: [sunder: Guard]
      3: [sunder: [1, 1]]
      4: [feint: Guard]
      5: [attack: Guard]
      8: [overrun: Plant]
    Guard:
      4: [use_special: double]
      8: [use_special: fade, move: [3, 5]]
max_rounds: 9
