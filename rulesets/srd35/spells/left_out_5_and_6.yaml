# Open Game Content: see ../LICENSE.md.
#
# The spells of levels 5 and 6 that cannot be played, and why.
spells:
  analyze_dweomer: {left_out: it has no bearing on a fight}
  atonement: {left_out: it has no bearing on a fight}
  awaken: {left_out: it has no bearing on a fight}
  break_enchantment: {left_out: it has no bearing on a fight}
  commune: {left_out: it has no bearing on a fight}
  commune_with_nature: {left_out: it has no bearing on a fight}
  contact_other_plane: {left_out: it has no bearing on a fight}
  contingency: {left_out: it has no bearing on a fight}
  control_water: {left_out: it has no bearing on a fight}
  control_winds: {left_out: it has no bearing on a fight}
  create_undead: {left_out: it has no bearing on a fight}
  dream: {left_out: it has no bearing on a fight}
  fabricate: {left_out: it has no bearing on a fight}
  false_vision: {left_out: it has no bearing on a fight}
  find_the_path: {left_out: it has no bearing on a fight}
  geas_quest: {left_out: it has no bearing on a fight}
  greater_glyph_of_warding: {left_out: it has no bearing on a fight}
  guards_and_wards: {left_out: it has no bearing on a fight}
  hallow: {left_out: it has no bearing on a fight}
  heroes_feast: {left_out: it has no bearing on a fight}
  ironwood: {left_out: it has no bearing on a fight}
  legend_lore: {left_out: it has no bearing on a fight}
  lesser_planar_binding: {left_out: it has no bearing on a fight}
  liveoak: {left_out: it has no bearing on a fight}
  mages_private_sanctum: {left_out: it has no bearing on a fight}
  major_creation: {left_out: it has no bearing on a fight}
  mark_of_justice: {left_out: it has no bearing on a fight}
  mirage_arcana: {left_out: it has no bearing on a fight}
  move_earth: {left_out: it has no bearing on a fight}
  nightmare: {left_out: it has no bearing on a fight}
  passwall: {left_out: it has no bearing on a fight}
  permanency: {left_out: it has no bearing on a fight}
  permanent_image: {left_out: it has no bearing on a fight}
  persistent_image: {left_out: it has no bearing on a fight}
  planar_ally: {left_out: it has no bearing on a fight}
  planar_binding: {left_out: it has no bearing on a fight}
  programmed_image: {left_out: it has no bearing on a fight}
  prying_eyes: {left_out: it has no bearing on a fight}
  raise_dead: {left_out: it has no bearing on a fight}
  secret_chest: {left_out: it has no bearing on a fight}
  seeming: {left_out: it has no bearing on a fight}
  sending: {left_out: it has no bearing on a fight}
  shadow_walk: {left_out: it has no bearing on a fight}
  spellstaff: {left_out: it has no bearing on a fight}
  stone_tell: {left_out: it has no bearing on a fight}
  symbol_of_fear: {left_out: it has no bearing on a fight}
  symbol_of_pain: {left_out: it has no bearing on a fight}
  symbol_of_persuasion: {left_out: it has no bearing on a fight}
  symbol_of_sleep: {left_out: it has no bearing on a fight}
  sympathetic_vibration: {left_out: it has no bearing on a fight}
  telepathic_bond: {left_out: it has no bearing on a fight}
  transport_via_plants: {left_out: it has no bearing on a fight}
  tree_stride: {left_out: it has no bearing on a fight}
  unhallow: {left_out: it has no bearing on a fight}
  veil: {left_out: it has no bearing on a fight}
  wind_walk: {left_out: it has no bearing on a fight}
  word_of_recall: {left_out: it has no bearing on a fight}

  antilife_shell: {left_out: the engine has no barrier that moves with its caster}
  antimagic_field: {left_out: the engine cannot suppress magic}
  forbiddance: {left_out: a zone cannot bar teleporting and summoning}
  forceful_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  interposing_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  mages_faithful_hound: {left_out: what is summoned cannot ready an attack or be bound to stay near its caster}
  mages_lucubration: {left_out: a spent spell cannot be given back}
  magic_jar: {left_out: the engine cannot put one creature's mind in another's body}
  repel_wood: {left_out: the engine cannot move creatures by what their gear is made of}
  repulsion: {left_out: the engine cannot forbid moving toward one creature}
  wall_of_thorns: {left_out: damage cannot depend on its subject's Armor Class}
