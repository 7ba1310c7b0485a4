# Open Game Content: see LICENSE.md.
#
# Damage is for a Medium wielder. A weapon is for one hand, and threatens x2 on a 20, unless it says.
weapons:
  # Simple
  gauntlet: {damage: 1d3, type: bludgeoning, grip: light}
  dagger: {damage: 1d4, type: [piercing, slashing], threat: 19, grip: light, thrown: 10}
  punching_dagger: {damage: 1d4, type: piercing, multiplier: 3, grip: light}
  spiked_gauntlet: {damage: 1d4, type: piercing, grip: light}
  light_mace: {damage: 1d6, type: bludgeoning, grip: light}
  sickle: {damage: 1d6, type: slashing, grip: light, trip: true}
  club: {damage: 1d6, type: bludgeoning, thrown: 10}
  heavy_mace: {damage: 1d8, type: bludgeoning}
  morningstar: {damage: 1d8, type: [bludgeoning, piercing]}
  shortspear: {damage: 1d6, type: piercing, thrown: 20}
  longspear: {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, reach: long}
  quarterstaff: {damage: 1d6, type: bludgeoning, grip: two_handed, double: {damage: 1d6}}
  spear: {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, thrown: 20}
  heavy_crossbow:
    {damage: 1d10, type: piercing, threat: 19, grip: two_handed, projectile: 120, strength: 0,
     reload: full_round, usable_prone: true, tags: [crossbow]}
  light_crossbow:
    {damage: 1d8, type: piercing, threat: 19, grip: two_handed, projectile: 80, strength: 0,
     reload: move, usable_prone: true, tags: [crossbow]}
  dart: {damage: 1d4, type: piercing, grip: light, thrown: 20, melee: false}
  javelin: {damage: 1d6, type: piercing, thrown: 30, melee: false}
  sling: {damage: 1d4, type: bludgeoning, projectile: 50, reload: move}

  # Martial
  throwing_axe: {damage: 1d6, type: slashing, grip: light, thrown: 10}
  light_hammer: {damage: 1d4, type: bludgeoning, grip: light, thrown: 20}
  handaxe: {damage: 1d6, type: slashing, multiplier: 3, grip: light}
  kukri: {damage: 1d4, type: slashing, threat: 18, grip: light}
  light_pick: {damage: 1d4, type: piercing, multiplier: 4, grip: light}
  sap: {damage: 1d6, type: bludgeoning, grip: light, nonlethal: true}
  light_shield_bash: {damage: 1d3, type: bludgeoning, grip: light, tags: [shield_bash]}
  armor_spikes: {damage: 1d6, type: piercing, grip: light}
  light_spiked_shield_bash: {damage: 1d4, type: piercing, grip: light, tags: [shield_bash]}
  short_sword: {damage: 1d6, type: piercing, threat: 19, grip: light}
  battleaxe: {damage: 1d8, type: slashing, multiplier: 3}
  flail: {damage: 1d8, type: bludgeoning, trip: true, bonuses: {disarm: 2}}
  longsword: {damage: 1d8, type: slashing, threat: 19}
  heavy_pick: {damage: 1d6, type: piercing, multiplier: 4}
  rapier: {damage: 1d6, type: piercing, threat: 18, finesse: true}
  scimitar: {damage: 1d6, type: slashing, threat: 18}
  heavy_shield_bash: {damage: 1d4, type: bludgeoning, tags: [shield_bash]}
  heavy_spiked_shield_bash: {damage: 1d6, type: piercing, tags: [shield_bash]}
  trident: {damage: 1d8, type: piercing, thrown: 10}
  warhammer: {damage: 1d8, type: bludgeoning, multiplier: 3}
  falchion: {damage: 2d4, type: slashing, threat: 18, grip: two_handed}
  glaive: {damage: 1d10, type: slashing, multiplier: 3, grip: two_handed, reach: long}
  greataxe: {damage: 1d12, type: slashing, multiplier: 3, grip: two_handed}
  greatclub: {damage: 1d10, type: bludgeoning, grip: two_handed}
  heavy_flail:
    {damage: 1d10, type: bludgeoning, threat: 19, grip: two_handed, trip: true,
     bonuses: {disarm: 2}}
  greatsword: {damage: 2d6, type: slashing, threat: 19, grip: two_handed}
  guisarme: {damage: 2d4, type: slashing, multiplier: 3, grip: two_handed, reach: long, trip: true}
  halberd: {damage: 1d10, type: [piercing, slashing], multiplier: 3, grip: two_handed, trip: true}
  lance: {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, reach: long}
  ranseur:
    {damage: 2d4, type: piercing, multiplier: 3, grip: two_handed, reach: long,
     bonuses: {disarm: 2}}
  scythe: {damage: 2d4, type: [piercing, slashing], multiplier: 4, grip: two_handed, trip: true}
  longbow:
    {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, projectile: 100,
     max_strength: 0, tags: [bow]}
  composite_longbow:
    {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, projectile: 110,
     strength_rating: 0, tags: [bow, longbow]}
  shortbow:
    {damage: 1d6, type: piercing, multiplier: 3, grip: two_handed, projectile: 60,
     max_strength: 0, tags: [bow]}
  composite_shortbow:
    {damage: 1d6, type: piercing, multiplier: 3, grip: two_handed, projectile: 70,
     strength_rating: 0, tags: [bow, shortbow]}

  # Exotic
  kama: {damage: 1d6, type: slashing, grip: light, trip: true}
  nunchaku: {damage: 1d6, type: bludgeoning, grip: light, bonuses: {disarm: 2}}
  sai: {damage: 1d4, type: bludgeoning, grip: light, thrown: 10, bonuses: {disarm: 4}}
  siangham: {damage: 1d6, type: piercing, grip: light}
  bastard_sword: {damage: 1d10, type: slashing, threat: 19}
  dwarven_waraxe: {damage: 1d10, type: slashing, multiplier: 3}
  whip:
    {damage: 1d3, type: slashing, reach: 15, threatens: false, switches: [lash], nonlethal: true, trip: true,
     finesse: true, bonuses: {disarm: 2}}
  orc_double_axe:
    {damage: 1d8, type: slashing, multiplier: 3, grip: two_handed, double: {damage: 1d8}}
  spiked_chain:
    {damage: 2d4, type: piercing, grip: two_handed, reach: both, trip: true, finesse: true,
     bonuses: {disarm: 2}}
  dire_flail:
    {damage: 1d8, type: bludgeoning, grip: two_handed, double: {damage: 1d8}, trip: true,
     bonuses: {disarm: 2}}
  gnome_hooked_hammer:
    {damage: 1d8, type: [bludgeoning, piercing], multiplier: 3, grip: two_handed,
     double: {damage: 1d6, multiplier: 4}, trip: true}
  two_bladed_sword:
    {damage: 1d8, type: slashing, threat: 19, grip: two_handed, double: {damage: 1d8}}
  dwarven_urgrosh:
    {damage: 1d8, type: [slashing, piercing], multiplier: 3, grip: two_handed,
     double: {damage: 1d6}}
  bolas:
    {damage: 1d4, type: bludgeoning, thrown: 10, melee: false, nonlethal: true,
     description: Tripping with them at range is not modelled.}
  hand_crossbow:
    {damage: 1d4, type: piercing, threat: 19, projectile: 30, strength: 0, reload: move,
     usable_prone: true, tags: [crossbow]}
  repeating_heavy_crossbow:
    {damage: 1d10, type: piercing, threat: 19, grip: two_handed, projectile: 120, strength: 0, reload: full_round, magazine: 5,
     usable_prone: true, tags: [crossbow]}
  repeating_light_crossbow:
    {damage: 1d8, type: piercing, threat: 19, grip: two_handed, projectile: 80, strength: 0, reload: full_round, magazine: 5,
     usable_prone: true, tags: [crossbow]}
  shuriken:
    {damage: 1d2, type: piercing, grip: light, thrown: 10, melee: false, usable_prone: true,
     switches: [quick_draw]}

  # Natural weapons. A creature's entry usually gives its own `damage` and `count`.
  arm: {natural: true, damage: 1d4, type: bludgeoning}
  bite: {natural: true, damage: 1d6, type: [piercing, slashing, bludgeoning]}
  butt: {natural: true, damage: 1d4, type: bludgeoning}
  claw: {natural: true, damage: 1d4, type: [slashing, piercing], holds: true}
  foreclaw: {natural: true, damage: 1d3, type: [slashing, piercing]}
  gore: {natural: true, damage: 1d6, type: piercing}
  head_butt: {natural: true, damage: 1d6, type: bludgeoning}
  hoof: {natural: true, damage: 1d4, type: bludgeoning}
  horn: {natural: true, damage: 1d6, type: piercing}
  incorporeal_touch:
    {natural: true, damage: 1d4, touch: true, strength: 0,
     description: That armor made of force counts against it is not modelled.}
  pincer: {natural: true, damage: 1d4, type: [slashing, piercing]}
  quill: {natural: true, damage: 1d4, type: piercing}
  ram: {natural: true, damage: 1d4, type: bludgeoning}
  slam: {natural: true, damage: 1d4, type: bludgeoning, holds: true}
  stamp: {natural: true, damage: 1d4, type: bludgeoning}
  sting: {natural: true, damage: 1d4, type: piercing}
  tail_slap: {natural: true, damage: 1d6, type: bludgeoning}
  talon: {natural: true, damage: 1d4, type: [piercing, slashing]}
  tendril: {natural: true, damage: 1d4, type: bludgeoning}
  tentacle: {natural: true, damage: 1d4, type: bludgeoning}
  touch: {natural: true, damage: none, touch: true, strength: 0}
  tusk: {natural: true, damage: 1d6, type: piercing}
  wing: {natural: true, damage: 1d4, type: bludgeoning}
