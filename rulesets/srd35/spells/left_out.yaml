# Open Game Content: see ../LICENSE.md.
#
# The spells that cannot be played, and why.
spells:
  alter_self: {left_out: the engine has no change of form that keeps ability scores}
  animal_trance: {left_out: "a pool of Hit Dice takes the weakest first, and cannot take the nearest"}
  animate_rope: {left_out: "the engine has no loose objects, such as a rope to throw"}
  antimagic_field: {left_out: the engine cannot suppress magic}
  bless_weapon: {left_out: the engine cannot confirm critical hits without a roll}
  clenched_fist: {left_out: the engine has no cover that follows one foe and can be attacked}
  crushing_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  death_knell: {left_out: the engine has no bonus to caster level}
  dimensional_lock: {left_out: the engine cannot bar teleporting into an area}
  diminish_plants: {left_out: the map has no undergrowth}
  enthrall: {left_out: the engine has no contest of Charisma for hecklers}
  feather_fall: {left_out: the engine cannot cast a spell out of turn}
  flame_blade: {left_out: the engine cannot give a creature a weapon during a fight}
  forbiddance: {left_out: a zone cannot bar teleporting and summoning}
  forcecage: {left_out: the engine has no walls between squares and no bars that only some weapons pass}
  forceful_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  freedom: {left_out: the engine has no effect that ends a grapple or reaches one who is untouchable}
  giant_vermin: {left_out: the map has no ordinary vermin to enlarge}
  goodberry: {left_out: the engine cannot make items during a fight}
  grasping_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  greater_shadow_conjuration: {left_out: the engine has no save to disbelieve another spell and no share of its effect}
  greater_shadow_evocation: {left_out: the engine has no save to disbelieve another spell and no share of its effect}
  interposing_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  irresistible_dance: {left_out: the engine cannot take away a shield's bonus or make one who stands still provoke attacks}
  mages_disjunction: {left_out: the engine cannot take the magic from an item}
  mages_faithful_hound: {left_out: what is summoned cannot ready an attack or be bound to stay near its caster}
  mages_lucubration: {left_out: a spent spell cannot be given back}
  magic_jar: {left_out: the engine cannot put one creature's mind in another's body}
  magic_stone: {left_out: the engine cannot give a creature a weapon during a fight}
  prismatic_sphere: {left_out: the engine has no barrier of layers that other spells take down in order}
  prismatic_wall: {left_out: the engine has no barrier of layers that other spells take down in order}
  project_image: {left_out: the engine cannot cast a spell from another place than its caster}
  repel_metal_or_stone: {left_out: the engine has no zone that pushes along a fixed line}
  reduce_animal: {left_out: the stock AI sees no use in it}
  repel_wood: {left_out: the engine cannot move creatures by what their gear is made of}
  repulsion: {left_out: the engine cannot forbid moving toward one creature}
  rusting_grasp: {left_out: the engine cannot wear armor down by points}
  shades: {left_out: the engine has no save to disbelieve another spell and no share of its effect}
  shapechange: {left_out: the engine cannot give a form's special abilities}
  shillelagh: {left_out: the engine cannot change one weapon's dice during a fight}
  snare: {left_out: the engine has no hidden traps}
  song_of_discord: {left_out: one who is compelled to attack uses only weapons and never spells}
  spectral_hand: {left_out: the engine cannot deliver a touch spell from afar}
  spell_turning: {left_out: the engine cannot count the levels of the spells that are turned or turn a part of one}
  spider_climb: {left_out: the stock AI sees no use in it}
  storm_of_vengeance: {left_out: the engine has no zone that changes from round to round}
  telekinetic_sphere: {left_out: the engine cannot carry a creature about from afar}
  teleport: {left_out: the engine cannot put a creature off target}
  time_stop: {left_out: the engine has no extra turns}
  tiny_hut: {left_out: the engine has no fog that can be seen through from one side}
  transmute_metal_to_wood: {left_out: the engine cannot weaken one weapon or one suit of armor}
  wall_of_iron: {left_out: the engine has no wall that can be tipped over}
  wall_of_thorns: {left_out: damage cannot depend on its subject's Armor Class}
  warp_wood: {left_out: "a weapon has no size as an object, and cannot be given a penalty of its own"}

  alarm: {left_out: it has no bearing on a fight}
  analyze_dweomer: {left_out: it has no bearing on a fight}
  animal_messenger: {left_out: it has no bearing on a fight}
  animate_dead: {left_out: it has no bearing on a fight}
  antipathy: {left_out: it has no bearing on a fight}
  arcane_eye: {left_out: it has no bearing on a fight}
  arcane_lock: {left_out: it has no bearing on a fight}
  arcane_mark: {left_out: it has no bearing on a fight}
  arcane_sight: {left_out: it has no bearing on a fight}
  astral_projection: {left_out: it has no bearing on a fight}
  atonement: {left_out: it has no bearing on a fight}
  augury: {left_out: it has no bearing on a fight}
  awaken: {left_out: it has no bearing on a fight}
  binding: {left_out: it has no bearing on a fight}
  bless_water: {left_out: it has no bearing on a fight}
  break_enchantment: {left_out: it has no bearing on a fight}
  clairaudience_clairvoyance: {left_out: it has no bearing on a fight}
  clone: {left_out: it has no bearing on a fight}
  commune: {left_out: it has no bearing on a fight}
  commune_with_nature: {left_out: it has no bearing on a fight}
  comprehend_languages: {left_out: it has no bearing on a fight}
  contact_other_plane: {left_out: it has no bearing on a fight}
  contingency: {left_out: it has no bearing on a fight}
  continual_flame: {left_out: it has no bearing on a fight}
  control_water: {left_out: it has no bearing on a fight}
  control_weather: {left_out: it has no bearing on a fight}
  control_winds: {left_out: it has no bearing on a fight}
  create_food_and_water: {left_out: it has no bearing on a fight}
  create_greater_undead: {left_out: it has no bearing on a fight}
  create_undead: {left_out: it has no bearing on a fight}
  create_water: {left_out: it has no bearing on a fight}
  curse_water: {left_out: it has no bearing on a fight}
  dancing_lights: {left_out: it has no bearing on a fight}
  darkvision: {left_out: it has no bearing on a fight}
  deathwatch: {left_out: it has no bearing on a fight}
  demand: {left_out: it has no bearing on a fight}
  detect_animals_or_plants: {left_out: it has no bearing on a fight}
  detect_chaos: {left_out: it has no bearing on a fight}
  detect_evil: {left_out: it has no bearing on a fight}
  detect_good: {left_out: it has no bearing on a fight}
  detect_law: {left_out: it has no bearing on a fight}
  detect_magic: {left_out: it has no bearing on a fight}
  detect_poison: {left_out: it has no bearing on a fight}
  detect_scrying: {left_out: it has no bearing on a fight}
  detect_secret_doors: {left_out: it has no bearing on a fight}
  detect_snares_and_pits: {left_out: it has no bearing on a fight}
  detect_thoughts: {left_out: it has no bearing on a fight}
  detect_undead: {left_out: it has no bearing on a fight}
  discern_lies: {left_out: it has no bearing on a fight}
  discern_location: {left_out: it has no bearing on a fight}
  disguise_self: {left_out: it has no bearing on a fight}
  divination: {left_out: it has no bearing on a fight}
  dream: {left_out: it has no bearing on a fight}
  elemental_swarm: {left_out: it has no bearing on a fight}
  endure_elements: {left_out: it has no bearing on a fight}
  erase: {left_out: it has no bearing on a fight}
  explosive_runes: {left_out: it has no bearing on a fight}
  fabricate: {left_out: it has no bearing on a fight}
  false_vision: {left_out: it has no bearing on a fight}
  find_the_path: {left_out: it has no bearing on a fight}
  find_traps: {left_out: it has no bearing on a fight}
  fire_trap: {left_out: it has no bearing on a fight}
  floating_disk: {left_out: it has no bearing on a fight}
  geas_quest: {left_out: it has no bearing on a fight}
  gentle_repose: {left_out: it has no bearing on a fight}
  ghost_sound: {left_out: it has no bearing on a fight}
  glibness: {left_out: it has no bearing on a fight}
  glyph_of_warding: {left_out: it has no bearing on a fight}
  greater_arcane_sight: {left_out: it has no bearing on a fight}
  greater_glyph_of_warding: {left_out: it has no bearing on a fight}
  greater_planar_ally: {left_out: it has no bearing on a fight}
  greater_planar_binding: {left_out: it has no bearing on a fight}
  greater_prying_eyes: {left_out: it has no bearing on a fight}
  greater_restoration: {left_out: it has no bearing on a fight}
  greater_scrying: {left_out: it has no bearing on a fight}
  guards_and_wards: {left_out: it has no bearing on a fight}
  hallow: {left_out: it has no bearing on a fight}
  hallucinatory_terrain: {left_out: it has no bearing on a fight}
  heal_mount: {left_out: it has no bearing on a fight}
  helping_hand: {left_out: it has no bearing on a fight}
  heroes_feast: {left_out: it has no bearing on a fight}
  hold_portal: {left_out: it has no bearing on a fight}
  identify: {left_out: it has no bearing on a fight}
  illusory_script: {left_out: it has no bearing on a fight}
  illusory_wall: {left_out: it has no bearing on a fight}
  imbue_with_spell_ability: {left_out: it has no bearing on a fight}
  instant_summons: {left_out: it has no bearing on a fight}
  ironwood: {left_out: it has no bearing on a fight}
  jump: {left_out: it has no bearing on a fight}
  knock: {left_out: it has no bearing on a fight}
  know_direction: {left_out: it has no bearing on a fight}
  legend_lore: {left_out: it has no bearing on a fight}
  lesser_planar_ally: {left_out: it has no bearing on a fight}
  lesser_planar_binding: {left_out: it has no bearing on a fight}
  lesser_restoration: {left_out: it takes three rounds to cast}
  light: {left_out: it has no bearing on a fight}
  limited_wish: {left_out: it has no bearing on a fight}
  liveoak: {left_out: it has no bearing on a fight}
  locate_creature: {left_out: it has no bearing on a fight}
  locate_object: {left_out: it has no bearing on a fight}
  mage_hand: {left_out: it has no bearing on a fight}
  mages_magnificent_mansion: {left_out: it has no bearing on a fight}
  mages_private_sanctum: {left_out: it has no bearing on a fight}
  magic_aura: {left_out: it has no bearing on a fight}
  magic_mouth: {left_out: it has no bearing on a fight}
  major_creation: {left_out: it has no bearing on a fight}
  major_image: {left_out: it has no bearing on a fight}
  make_whole: {left_out: it has no bearing on a fight}
  mark_of_justice: {left_out: it has no bearing on a fight}
  meld_into_stone: {left_out: it has no bearing on a fight}
  mending: {left_out: it has no bearing on a fight}
  message: {left_out: it has no bearing on a fight}
  minor_creation: {left_out: it has no bearing on a fight}
  minor_image: {left_out: it has no bearing on a fight}
  miracle: {left_out: it has no bearing on a fight}
  mirage_arcana: {left_out: it has no bearing on a fight}
  misdirection: {left_out: it has no bearing on a fight}
  mnemonic_enhancer: {left_out: it has no bearing on a fight}
  modify_memory: {left_out: it has no bearing on a fight}
  mount: {left_out: it has no bearing on a fight}
  move_earth: {left_out: it has no bearing on a fight}
  nightmare: {left_out: it has no bearing on a fight}
  nondetection: {left_out: it has no bearing on a fight}
  obscure_object: {left_out: it has no bearing on a fight}
  open_close: {left_out: it has no bearing on a fight}
  pass_without_trace: {left_out: it has no bearing on a fight}
  passwall: {left_out: it has no bearing on a fight}
  permanency: {left_out: it has no bearing on a fight}
  permanent_image: {left_out: it has no bearing on a fight}
  persistent_image: {left_out: it has no bearing on a fight}
  phantom_steed: {left_out: it has no bearing on a fight}
  phantom_trap: {left_out: it has no bearing on a fight}
  phase_door: {left_out: it has no bearing on a fight}
  planar_ally: {left_out: it has no bearing on a fight}
  planar_binding: {left_out: it has no bearing on a fight}
  prestidigitation: {left_out: it has no bearing on a fight}
  programmed_image: {left_out: it has no bearing on a fight}
  prying_eyes: {left_out: it has no bearing on a fight}
  purify_food_and_drink: {left_out: it has no bearing on a fight}
  raise_dead: {left_out: it has no bearing on a fight}
  read_magic: {left_out: it has no bearing on a fight}
  refuge: {left_out: it has no bearing on a fight}
  regenerate: {left_out: it takes three rounds to cast}
  reincarnate: {left_out: it has no bearing on a fight}
  restoration: {left_out: it takes three rounds to cast}
  resurrection: {left_out: it has no bearing on a fight}
  rope_trick: {left_out: it has no bearing on a fight}
  screen: {left_out: it has no bearing on a fight}
  scrying: {left_out: it has no bearing on a fight}
  secret_chest: {left_out: it has no bearing on a fight}
  secret_page: {left_out: it has no bearing on a fight}
  secure_shelter: {left_out: it has no bearing on a fight}
  seeming: {left_out: it has no bearing on a fight}
  sending: {left_out: it has no bearing on a fight}
  sepia_snake_sigil: {left_out: it has no bearing on a fight}
  sequester: {left_out: it has no bearing on a fight}
  shadow_walk: {left_out: it has no bearing on a fight}
  shrink_item: {left_out: it has no bearing on a fight}
  silent_image: {left_out: it has no bearing on a fight}
  simulacrum: {left_out: it has no bearing on a fight}
  soul_bind: {left_out: it has no bearing on a fight}
  speak_with_animals: {left_out: it has no bearing on a fight}
  speak_with_dead: {left_out: it has no bearing on a fight}
  speak_with_plants: {left_out: it has no bearing on a fight}
  spellstaff: {left_out: it has no bearing on a fight}
  status: {left_out: it has no bearing on a fight}
  stone_shape: {left_out: it has no bearing on a fight}
  stone_tell: {left_out: it has no bearing on a fight}
  summon_instrument: {left_out: it has no bearing on a fight}
  symbol_of_death: {left_out: it has no bearing on a fight}
  symbol_of_fear: {left_out: it has no bearing on a fight}
  symbol_of_insanity: {left_out: it has no bearing on a fight}
  symbol_of_pain: {left_out: it has no bearing on a fight}
  symbol_of_persuasion: {left_out: it has no bearing on a fight}
  symbol_of_sleep: {left_out: it has no bearing on a fight}
  symbol_of_stunning: {left_out: it has no bearing on a fight}
  symbol_of_weakness: {left_out: it has no bearing on a fight}
  sympathetic_vibration: {left_out: it has no bearing on a fight}
  sympathy: {left_out: it has no bearing on a fight}
  telepathic_bond: {left_out: it has no bearing on a fight}
  teleport_object: {left_out: it has no bearing on a fight}
  teleportation_circle: {left_out: it has no bearing on a fight}
  tongues: {left_out: it has no bearing on a fight}
  transport_via_plants: {left_out: it has no bearing on a fight}
  tree_shape: {left_out: it has no bearing on a fight}
  tree_stride: {left_out: it has no bearing on a fight}
  true_resurrection: {left_out: it has no bearing on a fight}
  undetectable_alignment: {left_out: it has no bearing on a fight}
  unhallow: {left_out: it has no bearing on a fight}
  unseen_servant: {left_out: it has no bearing on a fight}
  veil: {left_out: it has no bearing on a fight}
  ventriloquism: {left_out: it has no bearing on a fight}
  vision: {left_out: it has no bearing on a fight}
  water_breathing: {left_out: it has no bearing on a fight}
  water_walk: {left_out: it has no bearing on a fight}
  whispering_wind: {left_out: it has no bearing on a fight}
  wind_walk: {left_out: it has no bearing on a fight}
  wish: {left_out: it has no bearing on a fight}
  wood_shape: {left_out: it has no bearing on a fight}
  word_of_recall: {left_out: it has no bearing on a fight}
  zone_of_silence: {left_out: it has no bearing on a fight}
  zone_of_truth: {left_out: it has no bearing on a fight}
