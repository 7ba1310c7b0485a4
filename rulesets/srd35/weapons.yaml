# Open Game Content: see LICENSE.md.
#
# Damage is for a Medium wielder. A weapon is for one hand, and threatens x2 on a 20, unless it says.
# Hit points are for a Medium weapon too. One with a metal head on a wooden haft has both tags, and breaks as wood.
weapons:
  # Simple
  gauntlet: {damage: 1d3, type: bludgeoning, grip: light, tags: [metal]}
  dagger:
    {damage: 1d4, type: [piercing, slashing], threat: 19, grip: light, thrown: 10,
     hardness: 10, hit_points: 2, tags: [metal]}
  punching_dagger: {damage: 1d4, type: piercing, multiplier: 3, grip: light, hardness: 10, hit_points: 2, tags: [metal]}
  spiked_gauntlet: {damage: 1d4, type: piercing, grip: light, tags: [metal]}
  light_mace: {damage: 1d6, type: bludgeoning, grip: light, hardness: 10, hit_points: 10, tags: [metal]}
  sickle: {damage: 1d6, type: slashing, grip: light, trip: true, hardness: 10, hit_points: 2, tags: [metal]}
  club: {damage: 1d6, type: bludgeoning, thrown: 10, hardness: 5, hit_points: 5, tags: [wood]}
  heavy_mace: {damage: 1d8, type: bludgeoning, hardness: 10, hit_points: 20, tags: [metal]}
  morningstar: {damage: 1d8, type: [bludgeoning, piercing], hardness: 5, hit_points: 5, tags: [metal, wood]}
  shortspear: {damage: 1d6, type: piercing, thrown: 20, hardness: 5, hit_points: 5, tags: [metal, wood]}
  longspear:
    {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, reach: long,
     hardness: 5, hit_points: 10, tags: [braced, metal, wood]}
  quarterstaff:
    {damage: 1d6, type: bludgeoning, grip: two_handed, double: {damage: 1d6}, hardness: 5, hit_points: 10, tags: [monk_weapon, wood]}
  spear:
    {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, thrown: 20,
     hardness: 5, hit_points: 10, tags: [braced, metal, wood]}
  heavy_crossbow:
    {damage: 1d10, type: piercing, threat: 19, grip: two_handed, projectile: 120, strength: 0, reload: full_round, usable_prone: true,
     hardness: 5, hit_points: 5, tags: [crossbow, wood]}
  light_crossbow:
    {damage: 1d8, type: piercing, threat: 19, grip: two_handed, projectile: 80, strength: 0, reload: move, usable_prone: true,
     hardness: 5, hit_points: 5, tags: [crossbow, wood]}
  dart:
    {damage: 1d4, type: piercing, grip: light, thrown: 20, melee: false,
     hardness: 5, hit_points: 2, tags: [metal, wood]}
  javelin: {damage: 1d6, type: piercing, thrown: 30, melee: false, hardness: 5, hit_points: 5, tags: [metal, wood]}
  sling: {damage: 1d4, type: bludgeoning, projectile: 50, reload: move, hardness: 5, hit_points: 5}

  # Martial
  throwing_axe: {damage: 1d6, type: slashing, grip: light, thrown: 10, hardness: 5, hit_points: 2, tags: [metal, wood]}
  light_hammer:
    {damage: 1d4, type: bludgeoning, grip: light, thrown: 20, hardness: 5, hit_points: 2, tags: [metal, wood]}
  handaxe: {damage: 1d6, type: slashing, multiplier: 3, grip: light, hardness: 5, hit_points: 2, tags: [metal, wood]}
  kukri: {damage: 1d4, type: slashing, threat: 18, grip: light, hardness: 10, hit_points: 2, tags: [metal]}
  light_pick: {damage: 1d4, type: piercing, multiplier: 4, grip: light, hardness: 5, hit_points: 2, tags: [metal, wood]}
  sap: {damage: 1d6, type: bludgeoning, grip: light, nonlethal: true, hardness: 5, hit_points: 2}
  light_shield_bash: {damage: 1d3, type: bludgeoning, grip: light, tags: [shield_bash]}
  armor_spikes: {damage: 1d6, type: piercing, grip: light, tags: [metal]}
  light_spiked_shield_bash: {damage: 1d4, type: piercing, grip: light, tags: [shield_bash]}
  short_sword: {damage: 1d6, type: piercing, threat: 19, grip: light, hardness: 10, hit_points: 2, tags: [metal]}
  battleaxe: {damage: 1d8, type: slashing, multiplier: 3, hardness: 5, hit_points: 5, tags: [metal, wood]}
  flail:
    {damage: 1d8, type: bludgeoning, trip: true, bonuses: {disarm: 2}, hardness: 5, hit_points: 5, tags: [metal, wood]}
  longsword: {damage: 1d8, type: slashing, threat: 19, hardness: 10, hit_points: 5, tags: [metal]}
  heavy_pick: {damage: 1d6, type: piercing, multiplier: 4, hardness: 5, hit_points: 5, tags: [metal, wood]}
  rapier: {damage: 1d6, type: piercing, threat: 18, finesse: true, hardness: 10, hit_points: 5, tags: [metal]}
  scimitar: {damage: 1d6, type: slashing, threat: 18, hardness: 10, hit_points: 5, tags: [metal]}
  heavy_shield_bash: {damage: 1d4, type: bludgeoning, tags: [shield_bash]}
  heavy_spiked_shield_bash: {damage: 1d6, type: piercing, tags: [shield_bash]}
  trident: {damage: 1d8, type: piercing, thrown: 10, hardness: 5, hit_points: 5, tags: [braced, metal, wood]}
  warhammer: {damage: 1d8, type: bludgeoning, multiplier: 3, hardness: 5, hit_points: 5, tags: [metal, wood]}
  falchion: {damage: 2d4, type: slashing, threat: 18, grip: two_handed, hardness: 10, hit_points: 10, tags: [metal]}
  glaive:
    {damage: 1d10, type: slashing, multiplier: 3, grip: two_handed, reach: long,
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  greataxe:
    {damage: 1d12, type: slashing, multiplier: 3, grip: two_handed, hardness: 5, hit_points: 10, tags: [metal, wood]}
  greatclub: {damage: 1d10, type: bludgeoning, grip: two_handed, hardness: 5, hit_points: 10, tags: [wood]}
  heavy_flail:
    {damage: 1d10, type: bludgeoning, threat: 19, grip: two_handed, trip: true, bonuses: {disarm: 2},
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  greatsword: {damage: 2d6, type: slashing, threat: 19, grip: two_handed, hardness: 10, hit_points: 10, tags: [metal]}
  guisarme:
    {damage: 2d4, type: slashing, multiplier: 3, grip: two_handed, reach: long, trip: true,
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  halberd:
    {damage: 1d10, type: [piercing, slashing], multiplier: 3, grip: two_handed, trip: true,
     hardness: 5, hit_points: 10, tags: [braced, metal, wood]}
  lance:
    {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, reach: long,
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  ranseur:
    {damage: 2d4, type: piercing, multiplier: 3, grip: two_handed, reach: long, bonuses: {disarm: 2},
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  scythe:
    {damage: 2d4, type: [piercing, slashing], multiplier: 4, grip: two_handed, trip: true,
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  longbow:
    {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, projectile: 100, max_strength: 0,
     hardness: 5, hit_points: 5, tags: [bow, wood]}
  composite_longbow:
    {damage: 1d8, type: piercing, multiplier: 3, grip: two_handed, projectile: 110, strength_rating: 0,
     hardness: 5, hit_points: 5, tags: [bow, longbow, wood]}
  shortbow:
    {damage: 1d6, type: piercing, multiplier: 3, grip: two_handed, projectile: 60, max_strength: 0,
     hardness: 5, hit_points: 5, tags: [bow, wood]}
  composite_shortbow:
    {damage: 1d6, type: piercing, multiplier: 3, grip: two_handed, projectile: 70, strength_rating: 0,
     hardness: 5, hit_points: 5, tags: [bow, shortbow, wood]}

  # Exotic
  kama: {damage: 1d6, type: slashing, grip: light, trip: true, hardness: 5, hit_points: 2, tags: [monk_weapon, metal, wood]}
  nunchaku:
    {damage: 1d6, type: bludgeoning, grip: light, bonuses: {disarm: 2}, hardness: 5, hit_points: 2, tags: [monk_weapon, wood]}
  sai:
    {damage: 1d4, type: bludgeoning, grip: light, thrown: 10, bonuses: {disarm: 4},
     hardness: 10, hit_points: 10, tags: [monk_weapon, metal]}
  siangham: {damage: 1d6, type: piercing, grip: light, hardness: 5, hit_points: 2, tags: [monk_weapon, metal, wood]}
  bastard_sword: {damage: 1d10, type: slashing, threat: 19, hardness: 10, hit_points: 5, tags: [metal]}
  dwarven_waraxe: {damage: 1d10, type: slashing, multiplier: 3, hardness: 5, hit_points: 5, tags: [metal, wood]}
  whip:
    {damage: 1d3, type: slashing, reach: 15, threatens: false, switches: [lash], nonlethal: true, trip: true, finesse: true, bonuses: {disarm: 2},
     hardness: 2, hit_points: 5}
  orc_double_axe:
    {damage: 1d8, type: slashing, multiplier: 3, grip: two_handed, double: {damage: 1d8},
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  spiked_chain:
    {damage: 2d4, type: piercing, grip: two_handed, reach: both, trip: true, finesse: true, bonuses: {disarm: 2},
     hardness: 10, hit_points: 10, tags: [metal]}
  dire_flail:
    {damage: 1d8, type: bludgeoning, grip: two_handed, double: {damage: 1d8}, trip: true, bonuses: {disarm: 2},
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  gnome_hooked_hammer:
    {damage: 1d8, type: [bludgeoning, piercing], multiplier: 3, grip: two_handed, double: {damage: 1d6, multiplier: 4}, trip: true,
     hardness: 5, hit_points: 10, tags: [metal, wood]}
  two_bladed_sword:
    {damage: 1d8, type: slashing, threat: 19, grip: two_handed, double: {damage: 1d8},
     hardness: 10, hit_points: 10, tags: [metal]}
  dwarven_urgrosh:
    {damage: 1d8, type: [slashing, piercing], multiplier: 3, grip: two_handed, double: {damage: 1d6},
     hardness: 5, hit_points: 10, tags: [braced, metal, wood]}
  bolas:
    {damage: 1d4, type: bludgeoning, thrown: 10, melee: false, nonlethal: true,
     hardness: 5, hit_points: 5, description: One with the special `bolas_trip` can trip with them.}
  hand_crossbow:
    {damage: 1d4, type: piercing, threat: 19, projectile: 30, strength: 0, reload: move, usable_prone: true,
     hardness: 5, hit_points: 5, tags: [crossbow, wood]}
  repeating_heavy_crossbow:
    {damage: 1d10, type: piercing, threat: 19, grip: two_handed, projectile: 120, strength: 0, reload: full_round, magazine: 5, usable_prone: true,
     hardness: 5, hit_points: 5, tags: [crossbow, wood]}
  repeating_light_crossbow:
    {damage: 1d8, type: piercing, threat: 19, grip: two_handed, projectile: 80, strength: 0, reload: full_round, magazine: 5, usable_prone: true,
     hardness: 5, hit_points: 5, tags: [crossbow, wood]}
  net:
    {damage: none, touch: true, thrown: 10, max_range: 10, melee: false, count: 1, on_hit: [net_entangles],
     hardness: 0, hit_points: 5, description: Its owner lists the special `net_entangles` too.}
  shuriken:
    {damage: 1d2, type: piercing, grip: light, thrown: 10, melee: false, usable_prone: true, switches: [quick_draw],
     hardness: 10, hit_points: 2, tags: [monk_weapon, metal]}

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
  incorporeal_touch: {natural: true, damage: 1d4, touch: true, strength: 0}
  pincer: {natural: true, damage: 1d4, type: [slashing, piercing]}
  quill: {natural: true, damage: 1d4, type: piercing}
  rake:
    {natural: true, damage: 1d4, type: [slashing, piercing], count: 2, strength: 0.5, switches: [rake]}
  ram: {natural: true, damage: 1d4, type: bludgeoning}
  slam: {natural: true, damage: 1d4, type: bludgeoning, holds: true}
  spike: {natural: true, damage: 1d4, type: piercing}
  stamp: {natural: true, damage: 1d4, type: bludgeoning}
  sting: {natural: true, damage: 1d4, type: piercing}
  tail_slap: {natural: true, damage: 1d6, type: bludgeoning}
  talon: {natural: true, damage: 1d4, type: [piercing, slashing]}
  tendril: {natural: true, damage: 1d4, type: bludgeoning}
  tentacle: {natural: true, damage: 1d4, type: bludgeoning}
  touch: {natural: true, damage: none, touch: true, strength: 0}
  tusk: {natural: true, damage: 1d6, type: piercing}
  wing: {natural: true, damage: 1d4, type: bludgeoning}
