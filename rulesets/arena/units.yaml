# `base_attack` adds to every attack roll, and AC is 10 and its bonuses.
creatures:
  warden:
    description: Holds the front, and shields those beside it.
    hit_dice: 3d10
    hp: 60
    speed: 15
    base_attack: 4
    bonuses: {ac: 5, type: armor}
    base_saves: {grit: 5}
    weapons: [hammer]
    specials: [shield_slam, rally, riposte]
  stalker:
    description: Runs past arrows to cut down the weak.
    hit_dice: 3d10
    hp: 40
    speed: 25
    base_attack: 6
    bonuses: {ac: 3, type: armor}
    defences: {ward: 2}
    skills: {agility: 6}
    weapons: [knives]
    specials: [gash, sidestep, second_wind]
  ranger:
    description: Shoots from afar, and slows whoever comes.
    hit_dice: 3d10
    hp: 36
    speed: 20
    base_attack: 5
    bonuses: {ac: 2, type: armor}
    skills: {agility: 4}
    weapons: [bow]
    specials: [piercing_shot, snare]
  pyromancer:
    description: Burns groups, until its mana runs low.
    hit_dice: 3d10
    hp: 34
    speed: 20
    base_attack: 4
    defences: {ward: 4}
    resistances: {flame: 3}
    resources: {mana: 8}
    weapons: [staff]
    specials: [firebolt, inferno, rekindle]
  mender:
    description: Heals and shields its allies, and chills their foes.
    hit_dice: 3d10
    hp: 36
    speed: 20
    base_attack: 4
    bonuses: {ac: 1, type: armor}
    defences: {ward: 4}
    base_saves: {grit: 2}
    resources: {mana: 8}
    weapons: [staff]
    specials: [mend, barrier, frostbolt]
  tinker:
    description: Sends drones to fight for it.
    hit_dice: 3d10
    hp: 48
    speed: 20
    base_attack: 4
    bonuses: {ac: 3, type: armor}
    base_saves: {grit: 3}
    resources: {mana: 5}
    weapons: [spanner]
    specials: [deploy, repulse]

  drone:
    description: A tinker's machine, which blows up when it is destroyed.
    type: machine
    hit_dice: 1d10
    hp: 8
    speed: 20
    base_attack: 3
    natural_weapons: [pincers]
    specials: [self_destruct]
