# Open Game Content: see ../LICENSE.md.
#
# The spells of levels 0 to 2 that cannot be played, and why.
spells:
  alter_self: {left_out: the engine has no change of form that keeps ability scores}
  animate_rope: {left_out: "the engine has no loose objects, such as a rope to throw"}
  bless_weapon: {left_out: the engine cannot confirm critical hits without a roll}
  calm_emotions: {left_out: the engine cannot suppress an effect for a time}
  death_knell: {left_out: the engine has no bonus to caster level}
  enthrall: {left_out: the engine has no contest of Charisma for hecklers}
  feather_fall: {left_out: the engine cannot cast a spell out of turn}
  flame_blade: {left_out: the engine cannot give a creature a weapon during a fight}
  goodberry: {left_out: the engine cannot make items during a fight}
  lesser_restoration: {left_out: the engine has no casting time of three rounds}
  levitate: {left_out: the engine has no movement that is only up and down}
  magic_stone: {left_out: the engine cannot give a creature a weapon during a fight}
  protection_from_arrows: {left_out: the engine has no damage reduction against ranged weapons alone}
  shield_other: {left_out: the engine cannot pass part of one creature's damage to another}
  shillelagh: {left_out: the engine cannot change one weapon's dice during a fight}
  soften_earth_and_stone: {left_out: "the engine has no kinds of ground, and no area that is counted in squares"}
  spectral_hand: {left_out: the engine cannot deliver a touch spell from afar}

  alarm: {left_out: it has no bearing on a fight}
  animal_messenger: {left_out: it has no bearing on a fight}
  arcane_lock: {left_out: it has no bearing on a fight}
  arcane_mark: {left_out: it has no bearing on a fight}
  augury: {left_out: it has no bearing on a fight}
  bless_water: {left_out: it has no bearing on a fight}
  comprehend_languages: {left_out: it has no bearing on a fight}
  continual_flame: {left_out: it has no bearing on a fight}
  create_water: {left_out: it has no bearing on a fight}
  curse_water: {left_out: it has no bearing on a fight}
  dancing_lights: {left_out: it has no bearing on a fight}
  darkvision: {left_out: it has no bearing on a fight}
  deathwatch: {left_out: it has no bearing on a fight}
  detect_animals_or_plants: {left_out: it has no bearing on a fight}
  detect_chaos: {left_out: it has no bearing on a fight}
  detect_evil: {left_out: it has no bearing on a fight}
  detect_good: {left_out: it has no bearing on a fight}
  detect_law: {left_out: it has no bearing on a fight}
  detect_magic: {left_out: it has no bearing on a fight}
  detect_poison: {left_out: it has no bearing on a fight}
  detect_secret_doors: {left_out: it has no bearing on a fight}
  detect_snares_and_pits: {left_out: it has no bearing on a fight}
  detect_thoughts: {left_out: it has no bearing on a fight}
  detect_undead: {left_out: it has no bearing on a fight}
  disguise_self: {left_out: it has no bearing on a fight}
  endure_elements: {left_out: it has no bearing on a fight}
  erase: {left_out: it has no bearing on a fight}
  find_traps: {left_out: it has no bearing on a fight}
  floating_disk: {left_out: it has no bearing on a fight}
  ghost_sound: {left_out: it has no bearing on a fight}
  hold_portal: {left_out: it has no bearing on a fight}
  identify: {left_out: it has no bearing on a fight}
  jump: {left_out: it has no bearing on a fight}
  knock: {left_out: it has no bearing on a fight}
  know_direction: {left_out: it has no bearing on a fight}
  light: {left_out: it has no bearing on a fight}
  locate_object: {left_out: it has no bearing on a fight}
  mage_hand: {left_out: it has no bearing on a fight}
  magic_aura: {left_out: it has no bearing on a fight}
  magic_mouth: {left_out: it has no bearing on a fight}
  make_whole: {left_out: it has no bearing on a fight}
  mending: {left_out: it has no bearing on a fight}
  message: {left_out: it has no bearing on a fight}
  minor_image: {left_out: it has no bearing on a fight}
  misdirection: {left_out: it has no bearing on a fight}
  mount: {left_out: it has no bearing on a fight}
  obscure_object: {left_out: it has no bearing on a fight}
  open_close: {left_out: it has no bearing on a fight}
  pass_without_trace: {left_out: it has no bearing on a fight}
  phantom_trap: {left_out: it has no bearing on a fight}
  prestidigitation: {left_out: it has no bearing on a fight}
  purify_food_and_drink: {left_out: it has no bearing on a fight}
  read_magic: {left_out: it has no bearing on a fight}
  rope_trick: {left_out: it has no bearing on a fight}
  silent_image: {left_out: it has no bearing on a fight}
  speak_with_animals: {left_out: it has no bearing on a fight}
  status: {left_out: it has no bearing on a fight}
  summon_instrument: {left_out: it has no bearing on a fight}
  tree_shape: {left_out: it has no bearing on a fight}
  undetectable_alignment: {left_out: it has no bearing on a fight}
  unseen_servant: {left_out: it has no bearing on a fight}
  ventriloquism: {left_out: it has no bearing on a fight}
  whispering_wind: {left_out: it has no bearing on a fight}
  wood_shape: {left_out: it has no bearing on a fight}
  zone_of_truth: {left_out: it has no bearing on a fight}
