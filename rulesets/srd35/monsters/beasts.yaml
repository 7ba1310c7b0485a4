# Open Game Content: see ../LICENSE.md.
#
# Magical beasts, from the weakest up.
conditions:
  has_breathed:
    description: Has breathed with its dragon's head this turn.

specials:
  chimera_heads:
    description: Notes that its dragon's head has breathed in place of biting.
    trigger: attack
    requires: moment.using.breath
    affects: self
    effects: [{condition: has_breathed, rounds: 1}]
  chimera_maul:
    description: With the rest of a turn in which one head breathes, the other two and the claws finish its full attack.
    action: move
    affects: target
    range: 5
    requires: self.is.has_breathed
    only: [enemies]
    effects:
      - then: {effects: [strike: lion_head]}
      - then: {effects: [strike: gore]}
      - &claws {then: {effects: [strike: claw]}}
      - *claws

creatures:
  worg:
    description: A cunning, malicious wolf, whose bite trips.
    challenge_rating: 2
    type: magical_beast
    tags: [evil]
    hit_dice: 4d10
    speed: 50
    abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 2
    natural_weapons: [bite: {on_hit: [trip]}]
    skills: {listen: 4}
    specials: [trip]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  hippogriff:
    description: A fast flier, half horse and half eagle.
    challenge_rating: 2
    size: large
    type: magical_beast
    hit_dice: 3d10
    speed: 50
    fly: 100
    reach: 5
    abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 4
    natural_weapons: [claw: {damage: 1d4, count: 2}, bite: {damage: 1d8}]
    feats: [dodge]
    skills: {listen: 3}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  cockatrice:
    description: A scrawny fowl whose peck turns flesh to stone.
    challenge_rating: 3
    size: small
    type: magical_beast
    hit_dice: 5d10
    speed: 20
    fly: 60
    abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 9}
    base_attack: 5
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_weapons: [bite: {damage: 1d4, on_hit: [petrifying_bite]}]
    feats: [dodge, weapon_finesse]
    skills: {listen: 6}
    specials: [petrifying_bite: {except: [cockatrice]}]

  owlbear:
    description: A beaked bear that grabs whatever it claws.
    challenge_rating: 4
    size: large
    type: magical_beast
    hit_dice: 5d10
    reach: 5
    abilities: {str: 21, dex: 12, con: 21, int: 2, wis: 12}
    base_attack: 5
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d6, count: 2, on_hit: [improved_grab]}, bite: {damage: 1d8}]
    skills: {listen: 7}
    specials: [improved_grab]
    senses: {scent: 30}

  griffon:
    description: Half lion and half eagle, it pounces from far off.
    challenge_rating: 4
    size: large
    type: magical_beast
    hit_dice: 7d10
    fly: 80
    reach: 5
    abilities: {str: 18, dex: 15, con: 16, int: 5, wis: 13, cha: 8}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 6
    natural_weapons:
      - bite: {damage: 2d6}
      - claw: {damage: 1d4, count: 2}
      - rake: {damage: 1d6}
    feats: [iron_will, multiattack, weapon_focus: bite]
    skills: {listen: 5}
    specials: [pounce]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  manticore:
    description: A winged lion with a man's face, which throws volleys of spikes from its tail.
    challenge_rating: 5
    size: large
    type: magical_beast
    tags: [evil, lawful]
    hit_dice: 6d10
    fly: 50
    reach: 5
    abilities: {str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 6
    natural_weapons:
      - claw: {damage: 2d4, count: 2}
      - bite: {damage: 1d8}
      - spike:
          damage: 1d8
          threat: 19
          primary: true
          strength: 0.5
          projectile: 185    # so that 180 feet is within the first increment
          max_range: 180
          apart: 30
          count: 6
          ammunition: 24
          switches: [all_at_once, unhasted]
    feats: [flyby_attack, multiattack, weapon_focus: spike]
    skills: {listen: 4}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  winter_wolf:
    description: A white wolf that breathes frost, and whose bite chills and trips.
    challenge_rating: 5
    size: large
    type: magical_beast
    tags: [cold, evil]
    hit_dice: 6d10
    speed: 50
    reach: 5
    abilities: {str: 18, dex: 13, con: 16, int: 9, wis: 13}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 5
    natural_weapons: [bite: {damage: 1d8, extra_damage: {cold: 1d6}, on_hit: [trip]}]
    feats: [improved_initiative]
    skills: {listen: 5}
    specials: [trip, cold_breath: {affects: {cone: 15}, effects: [{damage: 4d6, type: cold}]}]
    senses: {scent: 30}
    immunities: [cold]
    vulnerabilities: [fire]
    bonuses: {stability: 4, name: four legs}

  girallon:
    description: A four-armed ape that rends.
    challenge_rating: 6
    size: large
    type: magical_beast
    hit_dice: 7d10
    speed: 40
    climb: 40
    abilities: {str: 22, dex: 17, con: 14, int: 2, wis: 12, cha: 7}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 4
    natural_weapons: [claw: {damage: 1d4, count: 4, on_hit: [rend]}, bite: {damage: 1d8}]
    feats: [iron_will, toughness, toughness]
    specials: [rend: {effects: [{damage: 2d4, strength: 1.5, type: slashing, physical: true}]}]    # 2d4+9, as in its stat block
    senses: {scent: 30}

  chimera:
    description: A flier with the heads of a lion, a goat and a red dragon.
    challenge_rating: 7
    size: large
    type: magical_beast
    tags: [chaotic, evil]
    hit_dice: 9d10
    fly: 50
    reach: 5
    abilities: {str: 19, dex: 13, con: 17, int: 4, wis: 13}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 9
    natural_weapons:
      - bite: {damage: 2d6}
      - bite: {damage: 1d8, primary: true, tags: [lion_head]}
      - gore: {damage: 1d8, primary: true}
      - claw: {damage: 1d6, count: 2}
    feats: [hover, iron_will, multiattack]
    skills: {listen: 8}
    specials: [chimera_heads, chimera_maul, fire_breath: {affects: {cone: 20}, effects: [{damage: 3d8, type: fire}]}]
    actions:
      maul: {do: use_special, using: chimera_maul, base: 100}
      breathe_and_maul:    # better than the bite that it gives up
        do: use_special
        using: breath
        requires: self.nearest_enemy <= 5 and turn.actions_left == 2 and option.feet_moved == 0 and option.expected_damage > 8 and option.friendly_harm == 0
        base: 100
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  black_chimera:
    extends: chimera
    description: A chimera with the head of a black dragon.
    specials: [chimera_heads, chimera_maul, acid_breath: {affects: {line: 40}, effects: [{damage: 3d8, type: acid}]}]

  blue_chimera:
    extends: chimera
    description: A chimera with the head of a blue dragon.
    specials: [chimera_heads, chimera_maul, lightning_breath: {affects: {line: 40}, effects: [{damage: 3d8, type: electricity}]}]

  green_chimera:
    extends: chimera
    description: A chimera with the head of a green dragon.
    specials: [chimera_heads, chimera_maul, corrosive_breath: {affects: {cone: 20}, effects: [{damage: 3d8, type: acid}]}]

  white_chimera:
    extends: chimera
    description: A chimera with the head of a white dragon.
    specials: [chimera_heads, chimera_maul, cold_breath: {affects: {cone: 20}, effects: [{damage: 3d8, type: cold}]}]
