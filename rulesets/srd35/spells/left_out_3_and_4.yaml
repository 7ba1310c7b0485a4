# Open Game Content: see ../LICENSE.md.
spells:
  animate_dead: {left_out: the engine cannot make a creature out of a corpse}
  arcane_eye: {left_out: it has no bearing on a fight}
  arcane_sight: {left_out: it has no bearing on a fight}
  clairaudience_clairvoyance: {left_out: it has no bearing on a fight}
  create_food_and_water: {left_out: it has no bearing on a fight}
  detect_scrying: {left_out: it has no bearing on a fight}
  diminish_plants: {left_out: the map has no undergrowth}
  discern_lies: {left_out: it has no bearing on a fight}
  divination: {left_out: it has no bearing on a fight}
  explosive_runes: {left_out: it has no bearing on a fight}
  fire_trap: {left_out: it has no bearing on a fight}
  gentle_repose: {left_out: it has no bearing on a fight}
  giant_vermin: {left_out: the map has no ordinary vermin to enlarge}
  glibness: {left_out: it has no bearing on a fight}
  glyph_of_warding: {left_out: it has no bearing on a fight}
  hallucinatory_terrain: {left_out: it has no bearing on a fight}
  heal_mount: {left_out: it has no bearing on a fight}
  helping_hand: {left_out: it has no bearing on a fight}
  illusory_script: {left_out: it has no bearing on a fight}
  illusory_wall: {left_out: it has no bearing on a fight}
  imbue_with_spell_ability: {left_out: it has no bearing on a fight}
  lesser_planar_ally: {left_out: it has no bearing on a fight}
  locate_creature: {left_out: it has no bearing on a fight}
  major_image: {left_out: it has no bearing on a fight}
  meld_into_stone: {left_out: it has no bearing on a fight}
  minor_creation: {left_out: it has no bearing on a fight}
  mnemonic_enhancer: {left_out: it has no bearing on a fight}
  modify_memory: {left_out: it has no bearing on a fight}
  nondetection: {left_out: it has no bearing on a fight}
  phantom_steed: {left_out: it has no bearing on a fight}
  plant_growth: {left_out: the map has no undergrowth}
  reincarnate: {left_out: it has no bearing on a fight}
  rusting_grasp: {left_out: the engine cannot wear armor down by points}
  scrying: {left_out: it has no bearing on a fight}
  secret_page: {left_out: it has no bearing on a fight}
  secure_shelter: {left_out: it has no bearing on a fight}
  sepia_snake_sigil: {left_out: it has no bearing on a fight}
  shrink_item: {left_out: it has no bearing on a fight}
  snare: {left_out: the engine has no hidden traps}
  speak_with_dead: {left_out: it has no bearing on a fight}
  speak_with_plants: {left_out: it has no bearing on a fight}
  stone_shape: {left_out: it has no bearing on a fight}
  tiny_hut: {left_out: the engine has no fog that can be seen through from one side}
  tongues: {left_out: it has no bearing on a fight}
  water_breathing: {left_out: it has no bearing on a fight}
  water_walk: {left_out: it has no bearing on a fight}
  wind_wall: {left_out: a zone cannot stop gases and breath}
  zone_of_silence: {left_out: it has no bearing on a fight}
